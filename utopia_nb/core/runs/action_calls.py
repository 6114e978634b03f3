"""Python calls on an action that has been played: choose, undo, redo, reroll and restart."""

from typing import Literal

from utopia_nb.core.errors import PlayError
from utopia_nb.core.ids import fingerprint
from utopia_nb.core.names import fold
from utopia_nb.core.runs.current import run_of
from utopia_nb.core.runs.recorded import recorded
from utopia_nb.core.session import Session
from utopia_nb.core.state.history import Action
from utopia_nb.core.state.records import Step


def action_of(session: Session, action_id: str) -> Action:
    """An action as it is now."""
    if action_id not in session.history.actions:
        raise PlayError("The save was replaced and no longer holds this action. Run its cell.")
    return session.history.actions[action_id]


def choose_call(
    session: Session, action_id: str, answered: int, option: str, *, dice: list[int], force: bool
) -> None:
    """Answer the prompt that follows `answered` others, unless the save holds its answer."""
    run = run_of(session)
    with run.calling(session, "choose", action_id, answered, option, dice, force):
        history, action = session.history, action_of(session, action_id)
        index = recorded(history)
        seen = max(run.seen(history, action_id), index.positions[action_id])
        stood = index.stood(action_id, seen)
        if answered < len(action.answers):
            position = index.answers[action_id][answered]
            step = history.steps[position - 1]
            if stood and not action.undone:
                _check_same(action, action.answers[answered].option, option, step, dice)
            if stood or position <= seen:
                run.follow(action_id, position)
        elif action.undone or not stood:
            run.note_reading()
            if stood:
                run.follow(action_id, index.changes[action_id][-1].position)
        elif not action.prompt:
            raise PlayError(f"'{action.title}' is finished and has no choice waiting.")
        else:
            session.answer(option, dice=dice, force=force)
            run.rejoin(action_id)


def _check_same(action: Action, stored: str, option: str, step: Step, dice: list[int]) -> None:
    answer = action.wordings.resolved(stored)
    same = (answer, action.wordings.as_written(stored))
    # A shared copy no longer knows what a reworded option was called.
    if fold(option) not in map(fold, same) and not step.get("reworded"):
        raise PlayError(
            f"That choice was already answered with {answer!r}. To answer the next one, chain the"
            f" calls: .choose({answer!r}).choose({option!r}). To change it, undo the action."
        )
    typed = [face for each in step.get("rolls", ()) if each.get("typed") for face in each["faces"]]
    if dice and dice != typed and "nth" in step and step["step"] == "answer":
        raise PlayError(
            "That choice was already answered, with other dice. To change them, undo the action."
        )


def undo_or_redo_call(session: Session, action_id: str, kind: Literal["undo", "redo"]) -> None:
    """Take an action back or bring it back, unless that is done or was the call's own doing."""
    run = run_of(session)
    with run.calling(session, kind, action_id):
        history, action, undoing = session.history, action_of(session, action_id), kind == "undo"
        index = recorded(history)
        seen = max(run.seen(history, action_id), index.positions[action_id])
        calls = [c for c in index.changes[action_id] if c.kind == kind and c.by != "click"]
        later = [change for change in calls if change.position > seen]
        is_done = index.stood(action_id, seen) != undoing
        if later and not is_done:
            run.follow(action_id, later[0].position)
        elif not later and calls and calls[-1].by == "format 1 call":  # It answers every repeat.
            run.follow(action_id, calls[-1].position, go_back=True)
        elif is_done:
            run.note_reading()
        elif action.undone == undoing:
            run.follow(action_id, index.changes[action_id][-1].position)
        else:
            (session.undo if undoing else session.redo)(action)
            run.rejoin(action_id)


def replay_call(session: Session, action_id: str, kind: Literal["reroll", "restart"]) -> Action:
    """Play an action again, unless the call has done so. Returns the new action."""
    run, call = run_of(session), fingerprint(action_id, kind)
    with run.calling(session, kind, action_id):
        index = recorded(session.history)
        if call not in index.calls:
            again = session.replay(
                action_of(session, action_id), reroll=kind == "reroll", call=call
            )
            run.rejoin(action_id)
            return again
        again = action_of(session, next(iter(index.calls[call].values()))[0])
        run.follow(action_id, index.positions[again.id])
        run.reach_action(session.history, again)
        return again
