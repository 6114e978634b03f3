"""Named calls: the same call made again returns what was recorded, and writes nothing."""

from collections.abc import Sequence
from typing import Any

from utopia_nb.core.errors import PlayError
from utopia_nb.core.history import Action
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
    if who:
        return session.look().named(Protagonist, str(who)).id
    return next((character.id for character in session.present(chapter)), None)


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
        actor = character_id(session, who, chapter)
        first = args.get(rule.positional[0], "") if rule.positional else ""
        label = under + (str(first) if key is None else f"key:{key}")
        call, printed = call_key(rule, chapter, actor, label), fingerprint(args, list(dice))
        recorded = session.history.calls.get(call, [])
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
) -> Action:
    """Play a click. What is played once a chapter is recorded as if it had been called too."""
    marks = {}
    if "once" in rule.tags:
        marks = {"call": call_key(rule, chapter, who), "print": fingerprint({}, [])}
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
