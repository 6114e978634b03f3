"""The HTML book and the printable sheet: each one file, with no scripts and no requests."""

from collections.abc import Iterator
from functools import partial
from pkgutil import resolve_name

from markupsafe import Markup

from utopia_nb.core.state.pictures import MAPS
from utopia_nb.publish.book.cast import heroes_fates, unsettled
from utopia_nb.publish.book.contents import OWN_CONTENT, BookChapter, BookContents
from utopia_nb.publish.book.diagram import diagram
from utopia_nb.publish.book.opening import opening_of
from utopia_nb.publish.book.readings import Reading, marked_note, reading_of
from utopia_nb.publish.book.sections import Section, sections
from utopia_nb.publish.notebook.pictures import cell_html
from utopia_nb.publish.work import Writing
from utopia_nb.story.charts.line_charts import charts_html
from utopia_nb.story.diary.pages import pages_of
from utopia_nb.story.pictures.showing import cover_html, figure_html, gallery_html, portrait_html
from utopia_nb.story.templating import render


def book(contents: BookContents) -> Writing:
    """Cover, heroes, city, chapters, epilogue and the sections after it."""
    chapters, epilogue = [], None
    for done, each in contents.chapters():
        if each.number == contents.epilogue:
            epilogue = each
        else:
            reading = _first_reading(each) if contents.mechanics else "story"
            values = {"chapter": each, "reading": reading, "story": _story(contents, each)}
            chapters.append((each, reading, render("publish/book/chapter.html", **values)))
        yield done
    back = [_epilogue(contents, epilogue), *filter(None, sections(contents))]
    return _file(
        "publish/book/book.html",
        contents,
        book=contents,
        cover=cover_html(contents.session, "book"),
        front=list(_front(contents)),
        preface=map(cell_html, contents.own_cells.texts(0)),
        chapters=chapters,
        back={each.id: each for each in back}.values(),
        own_content=OWN_CONTENT,
    )


def _first_reading(chapter: BookChapter) -> Reading:
    """A chapter with none of the player's words is left out of the prose."""
    written = chapter.title or chapter.plan or chapter.own_cells
    return "story" if written or "story" in map(reading_of, chapter.passages) else "play"


def _story(contents: BookContents, chapter: BookChapter) -> Markup:
    return render(
        "publish/book/story.html",
        chapter=chapter,
        game=contents.session.game.name,
        prose=contents.prose,
        cell=cell_html,
        figure=partial(figure_html, contents.session, where="book"),
        reading_of=reading_of,
        marked_note=marked_note,
    )


def _front(contents: BookContents) -> Iterator[Section]:
    session, opening = contents.session, opening_of(contents.session)
    if heroes := opening.heroes:
        portrait = partial(portrait_html, session, where="book")
        html = render(
            "publish/book/heroes.html", heroes=heroes, portrait=portrait, prose=contents.prose
        )
        yield Section("heroes", "The heroes" if heroes[1:] else "The hero", html)
    maps = gallery_html(session, MAPS, "book")
    if opening.about_city or opening.landmarks or maps:
        html = render("publish/book/city.html", opening=opening, maps=maps)
        yield Section("city", opening.city or "The city", html)
    if pages := [(p, gallery_html(session, p.id, "book")) for p in pages_of(session.history)]:
        yield Section(
            "notes", "Notes", render("publish/book/notes.html", pages=pages, prose=contents.prose)
        )


def _epilogue(contents: BookContents, chapter: BookChapter | None) -> Section:
    session = contents.session
    html = render(
        "publish/book/epilogue.html",
        chapter=chapter,
        story=chapter and _story(contents, chapter),
        fates=heroes_fates(session),
        threads=unsettled(session),
        ended=session.calendar.ended,
    )
    return Section("epilogue", "Epilogue", html)


def sheet_page(contents: BookContents) -> Writing:
    """Each character's sheet, a page each."""
    yield 1
    date = f"{contents.session.game.unit} {contents.session.calendar.chapter}"
    return _file(
        "publish/book/sheet-page.html",
        contents,
        date=date,
        own_content="",
        sheets=_sheets(contents),
    )


def _file(template: str, contents: BookContents, **values: object) -> bytes:
    title, game = contents.own_cells.title, contents.session.game
    html = render(template, title=title, credit=game.credit, notice=game.notice, **values)
    return html.encode(errors="xmlcharrefreplace")


@sections.at(10)
def _cast(contents: BookContents) -> Section | None:
    cast, unit = contents.cast(), contents.session.game.unit
    portrait = partial(portrait_html, contents.session, where="book")
    html = render(
        "publish/book/cast.html", cast=cast, unit=unit, prose=contents.prose, portrait=portrait
    )
    return Section("cast", "Cast and fates", html) if cast else None


@sections.at(20)
def _network(contents: BookContents) -> Section | None:
    drawn = diagram(contents.graph)
    html = render("publish/book/network.html", diagram=drawn, mechanics=contents.mechanics)
    return Section("network", "Network", html, "numbers") if drawn.edges else None


@sections.at(25)
def _charts(contents: BookContents) -> Section | None:
    charts = contents.mechanics and charts_html(contents.session)
    return Section("charts", "Charts", charts, "numbers") if charts else None


@sections.at(30)
def _sheet(contents: BookContents) -> Section | None:
    sheets = contents.mechanics and _sheets(contents)
    return Section("sheet", "Sheet", sheets, "numbers") if sheets else None


def _sheets(contents: BookContents) -> Markup:
    """Each character's name, over whatever their game prints."""
    session, cards = contents.session, contents.session.game.printed_sheet
    return Markup().join(
        render(
            "publish/book/sheet.html",
            name=name,
            portrait=portrait_html(session, play.who, "book"),
            cards=cards and resolve_name(cards)(play),
        )
        for name, play in contents.plays
    )
