"""Catching a round of a second fight or hack that would only return the first one's."""

from weakref import WeakKeyDictionary

from utopia_nb.core.errors import PlayError
from utopia_nb.core.rules.rule import Rule
from utopia_nb.core.session import Session
from utopia_nb.core.state.history import Action

NUMBERS = (["round"], ["number"])
# The save cannot tell a new call from a re-run. The order in which this kernel made them can.
_latest: WeakKeyDictionary[Session, dict[str, tuple[Action, str]]] = WeakKeyDictionary()
"""By the tag of its rounds: the last call that made a kind of record, and that record's id."""


def check_round(session: Session, rule: Rule, action: Action, *, bare: bool) -> None:
    """Note what a call made. Refuse a `bare` round that is older than the fight last called."""
    latest = _latest.setdefault(session, {})
    for fact in (dated.fact for dated in action.facts if "kind" in dated.fact):
        latest[f"under {fact['kind']}"] = action, fact["id"]
    for tag in rule.tags & latest.keys() if bare and rule.positional[:1] in NUMBERS else ():
        opener, record = latest[tag]
        newer = opener.chapter == action.chapter and opener.order > action.order
        if newer and record in session.history.state.records:
            kind = tag.removeprefix("under ")
            raise PlayError(
                f"That {rule.name} was played in an earlier {kind} of this {session.game.unit}."
                f" For the new one, call it on what began it: second = {session.game.unit}"
                f".{opener.rule}(...), then second.{rule.name}(1)."
            )
