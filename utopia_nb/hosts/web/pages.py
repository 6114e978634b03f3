"""What the site shows at an address. An address is a notebook's path, as it is in Jupyter."""

import re
from dataclasses import dataclass
from pathlib import Path

from markupsafe import Markup

from utopia_nb.core.errors import PlayError, shorten
from utopia_nb.core.session import Session
from utopia_nb.hosts.web.library import SiteFolder, SiteLibrary
from utopia_nb.installed import find_game
from utopia_nb.publish.library.examples import ExampleStore, is_example
from utopia_nb.publish.library.pairing import Pairing
from utopia_nb.story.markup import markdown
from utopia_nb.widgets.panels.learning.course import NOTEBOOKS, LessonScript
from utopia_nb.widgets.view import View

LIBRARY = "start.ipynb"
_ONLY_IN_JUPYTER = re.compile(
    r"\*No buttons\?.*|^Next: .*|This page is a \*notebook.*?\.", re.MULTILINE
)


@dataclass
class Page:
    """Views, and the text around them."""

    kind: str
    title: str
    sections: list[View | Markup]


def page_at(address: str, folder: SiteFolder) -> Page:
    """The library, a lesson or a campaign."""
    if address == LIBRARY:
        return Page("library", "", [SiteLibrary(folder)])
    for script in folder.scripts():
        if address == folder.lesson_address(script.name):
            return _lesson(script, folder)
    notebook = folder.path / address
    pairing = Pairing(notebook.parent) if notebook.is_relative_to(folder.path) else None
    if not pairing or not (save := pairing.saves.get(notebook)):
        raise PlayError(
            f"This browser has no campaign called {shorten(Path(address).stem)} here. It may have"
            " been renamed or put away. One from another device comes in by Open a file."
        )
    title = next(each.title for each in pairing.notebooks if each.path == notebook)
    return Page("campaign", title, [_campaign(save)])


def _campaign(save: Path) -> View:
    from utopia_nb.widgets.panels.learning.sandbox import screen_class  # Slow to import.

    session = Session(ExampleStore(save) if is_example(save) else save, find_game)
    screen = screen_class(session)(session, "chapter", focus=True)
    if is_example(save):
        screen.go_to(session.calendar.first)
    return screen


def _lesson(script: LessonScript, folder: SiteFolder) -> Page:
    """Its notebook's text, with the practice and the questions where their cells are."""
    from utopia_nb.widgets.panels.learning.quiz import Quiz  # Slow to import.
    from utopia_nb.widgets.panels.learning.sandbox import SAVE, SandboxScreen, reset

    notebooks = folder.path / NOTEBOOKS
    if not (save := script.sandbox(notebooks) / SAVE).exists():
        reset(script, save)
    sections: list[View | Markup] = []
    for kind, source in folder.cells_of(script):
        if kind == "markdown":
            sections.append(markdown(_ONLY_IN_JUPYTER.sub("", source)))
        elif source.endswith(".quiz"):
            sections.append(Quiz(script, notebooks, folder.scripts()))
        else:
            sections.append(SandboxScreen(Session(save, find_game), "chapter"))
    return Page("lesson", script.title, sections)
