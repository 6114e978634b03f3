"""Any chapter, to read beside the one that is being written."""

from markupsafe import Markup

from utopia_nb.core.state.mentions import plain
from utopia_nb.core.state.prose import ProseEntry, named_entry
from utopia_nb.story.diary.chapter import Line, passages_of, story_of
from utopia_nb.story.pictures.showing import figure_html
from utopia_nb.story.search.excerpts import excerpt
from utopia_nb.story.templating import render
from utopia_nb.widgets.panels.diary.tasks import live_html
from utopia_nb.widgets.panels.pane.lists import Row, backlinks_to, how_many
from utopia_nb.widgets.panels.pane.marking import as_found
from utopia_nb.widgets.panels.pane.state import place
from utopia_nb.widgets.screen import Screen


def _words(screen: Screen, entry: ProseEntry | None) -> str:
    return plain(screen.session.history.state, entry.text, private=True) if entry else ""


def title_and_opening(screen: Screen, number: int) -> tuple[str, str]:
    """A chapter's title and its first passage, both cut short."""
    history, left_out = screen.session.history, screen.session.history.arrangement.left_out
    entries = passages_of(history, number)
    first = next((e for e in entries if e.text and e.id not in left_out), None)
    title = _words(screen, history.prose.entries.get(named_entry(number, "title")))
    return excerpt(title), excerpt(_words(screen, first))


def chapter_row(screen: Screen, number: int) -> Row:
    """A chapter's heading and title, and how it begins."""
    title, opening = title_and_opening(screen, number)
    heading = f"{screen.session.game.unit.title()} {number}{': ' * bool(title)}{title}"
    return Row(f"chapter:{number}", heading, opening)


@place("chapters")
def chapters(screen: Screen, _: str) -> str:
    """The chapters, newest first."""
    numbers = screen.session.calendar.numbers[::-1]
    most, more = how_many(screen, len(numbers), 20)
    rows = [chapter_row(screen, number) for number in numbers[:most]]
    return render("widgets/panels/pane/chapters.html", rows=rows, more=more)


@place("chapter")
def chapter(screen: Screen, which: str) -> str:
    """A whole chapter. A block's or a note's id after a slash is the one to show."""
    session, (digits, _, found) = screen.session, which.partition("/")
    numbers, unit = session.calendar.numbers, session.game.unit
    number = int(digits) if digits.isdecimal() and len(digits) < 9 else 0
    if number not in numbers and not session.history.prose.chapters.get(number):
        return render(
            "widgets/panels/pane/gone.html", what=f"{unit.title()} {digits} has no story."
        )
    story, blocks = story_of(session, number), []
    for block in [*filter(None, [story.plan]), *story.passages]:
        if isinstance(block, Line):
            html: str = _line_html(screen, block, found)
        elif isinstance(block, ProseEntry):
            prose = live_html(session.history.state, block)
            html = (
                render("widgets/panels/pane/passage.html", entry=block, html=prose) if prose else ""
            )
        else:
            html = figure_html(session, block, "live")
        is_found = _holds(block, found) if isinstance(block, Line) else block.id == found
        blocks += [(is_found, as_found(screen, html) if is_found else html)] * bool(html)
    return render(
        "widgets/panels/pane/chapter.html",
        unit=unit,
        heading=chapter_row(screen, number).title,
        blocks=blocks,
        before=number - 1 if number - 1 in numbers else 0,
        after=number + 1 if number + 1 in numbers else 0,
        links=backlinks_to(screen, f"chapter:{number}"),
    )


def _holds(line: Line, note: str) -> bool:
    own = not line.continues and note in (line.id, *(each.id for each in line.notes))
    return own or any(_holds(inner, note) for inner in line.folded)


def _line_html(screen: Screen, line: Line, found: str) -> Markup:
    inner = [_line_html(screen, each, found) for each in line.folded]
    return render(
        "widgets/panels/pane/line.html",
        game=screen.session.game.name,
        line=line,
        inner=inner,
        unfolded=bool(inner) and _holds(line, found),
        found=any(note.id == found for note in line.notes),
    )
