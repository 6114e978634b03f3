"""Python calls that arrange the story. The same call made again writes nothing."""

from collections.abc import Callable

from utopia_nb.core.ids import fingerprint
from utopia_nb.core.runs.current import run_of
from utopia_nb.core.runs.recorded import recorded
from utopia_nb.core.session import Session
from utopia_nb.core.state.records import Step


def story_call(session: Session, append: Callable[[str], None], kind: str, *args: object) -> Step:
    """The step that a call saved. If there is none yet, `append` saves it with the given `call`."""
    run, call = run_of(session), fingerprint(kind, *args)
    with run.calling(session, kind, call):
        made = run.counts[call, ""]
        is_new = made >= len(recorded(session.history).calls.get(call, {}).get("", []))
        if is_new:
            append(call)
        index = recorded(session.history)
        position = index.positions[index.calls[call][""][-1 if is_new else made]]
        if not is_new:
            run.reach(position)
        run.counts[call, ""] += 1
        return session.history.steps[position - 1]
