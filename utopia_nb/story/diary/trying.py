"""Trying what the oracle says before it enters the story."""

from utopia_nb.core.errors import PlayError
from utopia_nb.core.session import Session
from utopia_nb.core.state.history import Action, History
from utopia_nb.core.state.records import CAMPAIGN
from utopia_nb.story.diary.arranging import arrange
from utopia_nb.story.diary.chapter import blocks_of


def can_be_tried(action: Action) -> bool:
    """Whether all that an action did was to consult the oracle or draw from its tables."""
    facts = [dated.fact for dated in action.facts if dated.fact["id"] != CAMPAIGN]
    only_answers = all(fact.get("kind") == "oracle" for fact in facts)
    return bool(facts) and only_answers and not action.asked and not action.undone


def line_of(action: Action) -> str:
    """The id of the first line that an action added to the story, if it added any."""
    return next((d.fact["id"] for d in action.facts if d.fact["fact"] == "noted"), "")


def is_tried(history: History, action: Action) -> bool:
    """Whether an action's result has been tried and not kept."""
    return not action.undone and history.arrangement.left_out.get(line_of(action)) == "try"


def try_out(session: Session, action: Action, **marks: object) -> None:
    """Leave a result out of the story until it is kept."""
    if not can_be_tried(action):
        raise PlayError("Only an answer of the oracle's or a roll on a table can be tried.")
    arrange(session, "try", action.chapter, [line_of(action)], {}, **marks)


def keep(session: Session, action: Action, **marks: object) -> None:
    """Add a result that was tried to the end of the story."""
    if not is_tried(session.history, action):
        raise PlayError("That result is not waiting to be kept. It may be in the story already.")
    line, last = line_of(action), blocks_of(session, action.chapter)[-1].id
    place = {} if last == line else {"after": last}
    arrange(session, "show", action.chapter, [line], place, **marks)
