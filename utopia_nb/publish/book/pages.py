"""The HTML book and the printable sheet: each one file, with no scripts and no requests."""

from pkgutil import resolve_name

from markupsafe import Markup

from utopia_nb.publish.book.contents import BookContents
from utopia_nb.publish.book.diagram import diagram
from utopia_nb.publish.book.sections import Section, sections
from utopia_nb.publish.notebook.pictures import cell_html
from utopia_nb.publish.work import Writing
from utopia_nb.story.charts.line_charts import charts_html
from utopia_nb.story.templating import render


def book(reading: BookContents) -> Writing:
    """Cover, contents, chapters and sections."""
    chapters, game = [], reading.session.game.name
    for done, each in reading.chapters():
        values = {"chapter": each, "game": game, "prose": reading.prose, "cell": cell_html}
        chapters.append((each, render("publish/book/chapter.html", **values)))
        yield done
    return _file(
        "publish/book/book.html",
        reading,
        book=reading,
        preface=map(cell_html, reading.own_cells.texts(0)),
        chapters=chapters,
        sections={each.id: each for each in sections(reading) if each}.values(),
    )


def sheet_page(reading: BookContents) -> Writing:
    """Each character's sheet, a page each."""
    yield 1
    date = f"{reading.session.game.unit} {reading.session.calendar.chapter}"
    return _file("publish/book/sheet-page.html", reading, date=date, sheets=_sheets(reading))


def _file(template: str, reading: BookContents, **values: object) -> bytes:
    title, game = reading.own_cells.title, reading.session.game
    html = render(template, title=title, credit=game.credit, notice=game.notice, **values)
    return html.encode(errors="xmlcharrefreplace")


@sections.at(10)
def _cast(reading: BookContents) -> Section | None:
    cast, unit = reading.cast(), reading.session.game.unit
    html = render("publish/book/cast.html", cast=cast, unit=unit, prose=reading.prose)
    return Section("cast", "Cast", html) if cast else None


@sections.at(20)
def _network(reading: BookContents) -> Section | None:
    drawn = diagram(reading.graph)
    html = render("publish/book/network.html", diagram=drawn, mechanics=reading.mechanics)
    return Section("network", "Network", html) if drawn.edges else None


@sections.at(25)
def _charts(reading: BookContents) -> Section | None:
    charts = reading.mechanics and charts_html(reading.session)
    return Section("charts", "Charts", charts) if charts else None


@sections.at(30)
def _sheet(reading: BookContents) -> Section | None:
    sheets = _sheets(reading)
    return Section("sheet", "Sheet", sheets) if sheets else None


def _sheets(reading: BookContents) -> Markup:
    """Each character's name, over whatever their game prints."""
    cards = reading.session.game.printed_sheet
    return Markup().join(
        render("publish/book/sheet.html", name=name, cards=cards and resolve_name(cards)(play))
        for name, play in reading.plays
    )
