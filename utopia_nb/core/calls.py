"""Named calls: the same call made again returns what was recorded, and writes nothing."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from utopia_nb.core.errors import PlayError
from utopia_nb.core.history import Action, History
from utopia_nb.core.ids import fingerprint
from utopia_nb.core.mentions import with_mentions
from utopia_nb.core.names import fold
from utopia_nb.core.prose import Entry, named_entry
from utopia_nb.core.records import Protagonist
from utopia_nb.core.rules import Rule
from utopia_nb.core.session import Session


def call_key(rule: Rule, chapter: int, who: str | None, label: object = "") -> str:
    """What a call is known by."""
    return fingerprint(chapter, None if "shared" in rule.tags else who, rule.name, fold(str(label)))


def character_id(session: Session, who: str | None, chapter: int) -> str | None:
    """The character meant by a name or id; by default, the first who is in that chapter."""
    if not who:
        return next((character.id for character in session.present(chapter)), None)
    try:
        return session.look().named(Protagonist, str(who)).id
    except PlayError:
        bearers = _bearers(session, who)
        if len(bearers) != 1:
            raise
        return bearers[0]


def _bearers(session: Session, name: str | None) -> list[str]:
    """Every character who has had a name, even one since renamed or undone."""
    history = session.history
    cast = tuple(character.id for character in history.state.all(Protagonist))
    return _names(history, (history.renamed, cast)).get(fold(str(name)), []) if name else []


@lru_cache(maxsize=1)
def _names(history: History, _version: object) -> dict[str, list[str]]:
    characters, names = set(), dict[str, list[str]]()
    for fact in (dated.fact for action in history.actions.values() for dated in action.facts):
        if fact.get("kind") == Protagonist.kind:
            characters.add(fact["id"])
        if fact["id"] in characters and "name" in fact.get("fields", ()):
            bearers = names.setdefault(fold(str(fact["fields"]["name"])), [])
            bearers += {fact["id"]}.difference(bearers)
    return names


def play_call(
    session: Session,
    rule: Rule,
    chapter: int,
    args: dict[str, Any],
    *,
    who: str | None = None,
    key: object = None,
    force: bool = False,
    dice: Sequence[int] = (),
    under: str = "",
) -> Action:
    """Play a call, unless the save already holds it. A round is known `under` its fight's id."""
    with session.transaction():
        known_by = rule.positional[: 1 + ("pair" in rule.tags)]
        first = "/to/".join(str(args.get(name, "")) for name in known_by)
        label = under + (first if key is None else f"key:{key}")
        calls, printed = session.history.calls, fingerprint(args, list(dice))
        # A name may have passed to someone else since the call was played.
        for bearer in _bearers(session, who):
            for action in reversed(calls.get(call_key(rule, chapter, bearer, label), [])):
                if action.opening.get("print") == printed:
                    return action
        actor = character_id(session, who, chapter)
        call = call_key(rule, chapter, actor, label)
        recorded = calls.get(call, [])
        for action in reversed(recorded):
            if action.opening.get("print") == printed or (
                "once" in rule.tags and not action.undone
            ):
                return action
        if any(not action.undone for action in recorded):
            raise PlayError(
                f"This {rule.name} call was already played in {session.game.unit} {chapter}, with"
                " other arguments. To change it, put them back and call .undo() on it first; to"
                " play it a second time, add key='again' or any other name."
            )
        if under and under not in session.history.state.records:
            raise PlayError(f"That is over or undone, so {rule.name} cannot be played in it.")
        if actor and actor not in session.history.state.records:
            raise PlayError(f"{who} is no longer in the campaign: their arrival was undone.")
        names = [character.name for character in session.present(chapter)]
        if len(names) > 1 and not who and "shared" not in rule.tags:
            raise PlayError(f"Say who does this, with who=: {', '.join(names)}.")
        return session.play(
            rule, args, chapter, actor, dice=dice, force=force, call=call, print=printed
        )


def play_click(
    session: Session,
    rule: Rule,
    chapter: int,
    args: dict[str, Any],
    *,
    who: str | None,
    force: bool = False,
    dice: Sequence[int] = (),
    permanent: bool = False,
) -> Action:
    """Play a click. What is played once a chapter is recorded as if it had been called too.

    Undo passes over one that is `permanent`.
    """
    marks: dict[str, object] = {"permanent": permanent}
    if "once" in rule.tags:
        marks |= {"call": call_key(rule, chapter, who), "print": fingerprint({}, [])}
    return session.play(rule, args, chapter, who, dice=dice, force=force, **marks)


def write_call(
    session: Session,
    chapter: int,
    name: str,
    text: str,
    *,
    who: str | None,
    private: bool,
    entry_id: str = "",
) -> Entry:
    """Write a named entry, unless it has been given this text before."""
    if not isinstance(name, str) or not isinstance(text, str):
        raise PlayError('Give the entry a name and its text: write("opening", "Rain again.").')
    with session.transaction():
        actor = character_id(session, who, chapter)
        own = None if actor == character_id(session, None, chapter) else actor
        entry_id = entry_id or named_entry(chapter, name, own)
        entry = session.history.prose.entries.get(entry_id)
        new_text, new_flag = fingerprint(text), f"private={private}"
        text = with_mentions(session.history.state, text)
        if entry is None:
            marks = {"name": name, "private": private, "given": [new_text, new_flag]}
            return session.write(entry_id, chapter, actor, text, **marks)
        # Leaving `private` out never exposes an entry; only the widget does that.
        hide = private and new_flag not in entry.given
        if new_text in entry.given and not hide:
            return entry
        revised = entry.text if new_text in entry.given else text
        given = [new_text, new_flag]
        return session.write(
            entry_id, chapter, actor, revised, private=entry.private or hide, given=given
        )
