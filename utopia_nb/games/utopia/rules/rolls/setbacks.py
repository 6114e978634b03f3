"""Failed tasks, and trying them again."""

from dataclasses import replace

from utopia_nb.core.ids import fingerprint
from utopia_nb.core.state.records import Record
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.rolls.checks import RETRY, Check, task_key


class Setback(Record):
    """A failed task. It cannot be tried again that week, and has advantage afterwards."""

    kind = "setback"
    id_from_words = True
    week: int


def setback_of(play: UtopiaPlay, check: Check) -> Setback | None:
    """The character's earlier failure at this task."""
    return play.state.find(Setback, _setback_id(play, check))


def as_retry(play: UtopiaPlay, check: Check) -> Check:
    """Refuse a task that failed this week, and give advantage to one that failed before."""
    setback = setback_of(play, check)
    if setback and setback.week == play.chapter:
        what = repr(check.task) if check.task else check.action
        other = "" if check.task else ", or say what different thing you are trying"
        play.require(False, f"{what} has already failed this week. Try again next week{other}.")
    elif setback:
        return replace(check, advantages=[*check.advantages, RETRY])
    return check


def _setback_id(play: UtopiaPlay, check: Check) -> str | None:
    """An id that can be looked up directly, however many tasks have failed."""
    if check.planned and check.remembered and not (check.repeatable or "unopposed" in check.tags):
        return f"setback-{fingerprint(play.who, task_key(check))}"
    return None


def remember(play: UtopiaPlay, check: Check, *, success: bool) -> None:
    """A failure is everyone's in the scene, so a companion cannot simply roll again."""
    for character in play.scene:
        with play.acting(character), play.skippable_on_resume():
            task_id = _setback_id(play, check)
            if task_id and not success:
                play.create(Setback, id=task_id, week=play.chapter)
            elif setback := play.state.find(Setback, task_id):
                play.remove(setback)
