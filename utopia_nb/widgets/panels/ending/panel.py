"""The button that ends the story, and the questions that the epilogue asks."""

from pydantic import PositiveInt

from utopia_nb.story.solo.ending import unasked
from utopia_nb.story.templating import render
from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen
from utopia_nb.widgets.ui_state import PanelState


class EndingState(PanelState, name="ending"):
    """How many of the questions show."""

    questions: PositiveInt = 6


@part("opening", order=80, shown=lambda screen: screen.session.calendar.ended)
def ending(screen: Screen) -> str:
    """A question about each open thread and each of the cast. Taking one puts it in the story."""
    ends = unasked(screen.play, screen.session.history.private_people)
    most = screen.ui.of(EndingState).questions
    return render(
        "widgets/panels/ending/questions.html",
        ends=ends[:most],
        left=len(ends[most:]),
        more={"ending.questions": most * 3},
    )


def _can_end(screen: Screen) -> bool:
    calendar = screen.session.calendar
    return calendar.chapter > calendar.first and not calendar.ended


@part("opening", order=99, shown=_can_end)
def end_here(_: Screen) -> str:
    """The way to an epilogue from any campaign."""
    return render("widgets/panels/ending/end_here.html")
