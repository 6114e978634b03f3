"""The HTML book and the printable sheet: each one file, with no scripts and no requests."""

from typing import Any, NamedTuple

from markupsafe import Markup

from utopia_nb.core.content.entries import sections_of
from utopia_nb.core.rules.hooks import Hook
from utopia_nb.publish.book.contents import BookContents
from utopia_nb.publish.book.diagram import diagram
from utopia_nb.publish.notebook.pictures import cell_html
from utopia_nb.publish.notices import notice
from utopia_nb.publish.work import Writing
from utopia_nb.story.charts.line_charts import charts_html
from utopia_nb.story.templating import environment


class Section(NamedTuple):
    """A part of the book after the story, with a line in the contents."""

    id: str
    title: str
    html: Markup


sections: Hook[[BookContents], Section | None] = Hook()
"""Join with `@sections.at(order)`: cast 10, network 20, charts 25, sheet 30."""


def _render(template: str, reading: BookContents, **values: Any) -> Markup:
    session = reading.session
    context = {"reading": reading, "state": session.history.state, "game": session.game, **values}
    return Markup(environment.get_template(template).render(context, cell_html=cell_html))


def book(reading: BookContents) -> Writing:
    """Cover, contents, chapters and sections."""
    chapters = []
    for done, chapter in reading.chapters():
        chapters.append((chapter, _render("publish/book/chapter.html", reading, chapter=chapter)))
        yield done
    extras = [section for section in sections(reading) if section]
    return _file("publish/book/book.html", reading, chapters=chapters, sections=extras)


def sheet_page(reading: BookContents) -> Writing:
    """Each character's sheet, a page each."""
    yield 1
    return _file("publish/book/sheet-page.html", reading, sheets=_sheets(reading))


def _file(template: str, reading: BookContents, **values: Any) -> bytes:
    html = _render(template, reading, notice=notice(reading), **values)
    return html.encode(errors="xmlcharrefreplace")


@sections.at(10)
def _cast(reading: BookContents) -> Section | None:
    cast = reading.cast()
    return (
        Section("cast", "Cast", _render("publish/book/cast.html", reading, cast=cast))
        if cast
        else None
    )


@sections.at(20)
def _network(reading: BookContents) -> Section | None:
    drawn = diagram(reading.graph)
    if not drawn.edges:
        return None
    return Section(
        "network", "Network", _render("publish/book/network.html", reading, diagram=drawn)
    )


@sections.at(25)
def _charts(reading: BookContents) -> Section | None:
    charts = reading.mechanics and charts_html(reading.session)
    return Section("charts", "Charts", charts) if charts else None


@sections.at(30)
def _sheet(reading: BookContents) -> Section | None:
    sheets = _sheets(reading)
    return Section("sheet", "Sheet", sheets) if sheets else None


def _sheets(reading: BookContents) -> Markup:
    """A game's sheet is its template `sheets/GAME.html`."""
    session = reading.session
    game, models = session.game, sections_of(session.game.name)
    helpers = {
        "mine": lambda play, kind: play.mine(game.model(kind)),
        "entries": lambda section: session.content.all(models[section]),
        "entry": lambda section, name: session.content.get(models[section], name),
    }
    return Markup("").join(
        _render("publish/book/sheet.html", reading, name=name, play=play, **helpers)
        for name, play in reading.plays
    )
