"""Named calls: the same call made again returns what was recorded, and writes nothing."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from utopia_nb.core.errors import PlayError
from utopia_nb.core.ids import fingerprint
from utopia_nb.core.names import best_called, spelling
from utopia_nb.core.rules.rule import Rule
from utopia_nb.core.runs.current import run_of
from utopia_nb.core.runs.recorded import recorded
from utopia_nb.core.runs.run import Run
from utopia_nb.core.session import Session
from utopia_nb.core.state.history import Action, History
from utopia_nb.core.state.mentions import with_mentions
from utopia_nb.core.state.prose import ProseEntry, named_entry
from utopia_nb.core.state.records import CAMPAIGN, Calendar, Protagonist

_NO_ARGUMENTS = fingerprint({}, [])
_BEFORE_A_NUMBER = re.compile(r"(?:^\s*-|(?<=\d)[\s_\-]+)(?=\d)")


def call_key(rule: Rule, chapter: int, who: str | None, label: object = "") -> str:
    """What a call is known by."""
    return fingerprint(chapter, None if "shared" in rule.tags else who, rule.name, label)


def spelt(name: object) -> list[str]:
    """A name without its case, spacing and hyphens, save those that part or negate numbers."""
    return [spelling(part) for part in _BEFORE_A_NUMBER.split(str(name))]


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
    names = _names(history, (history.renamed, cast))
    found = best_called(str(name), names, lambda each: each) if name else []
    return [bearer for each in found for bearer in names[each]]


@lru_cache(maxsize=1)
def _names(history: History, _version: object) -> dict[str, list[str]]:
    characters, names = set(), dict[str, list[str]]()
    for fact in (dated.fact for action in history.actions.values() for dated in action.facts):
        if fact.get("kind") == Protagonist.kind:
            characters.add(fact["id"])
        if fact["id"] in characters and "name" in fact.get("fields", ()):
            name = history.state.wordings.as_written(str(fact["fields"]["name"]))
            bearers = names.setdefault(spelling(name), [])
            bearers += {fact["id"]}.difference(bearers)
    return names


@dataclass
class Call:
    """A Python call of a rule. A round is known `under` its fight's id."""

    rule: Rule
    chapter: int
    args: dict[str, Any]
    who: str | None = None
    key: object = None
    force: bool = False
    dice: Sequence[int] = ()
    under: str = ""

    @cached_property
    def printed(self) -> str:
        """The fingerprint of its arguments."""
        return fingerprint(self.args, list(self.dice))

    @property
    def counts_up(self) -> bool:
        """Whether the same call again, in the same run, is another action."""
        return self.key is None and "once" not in self.rule.tags

    def keys(self, actor: str | None) -> tuple[str, str]:
        """What it is known by, and what format 1 knew it by, which ran its parts together."""
        known_by = self.rule.positional[: 1 + ("pair" in self.rule.tags)]
        first = [str(self.args.get(name, "")) for name in known_by]
        keyed = self.key is not None
        parts = [self.under, keyed, *map(spelt, [self.key] if keyed else first)]
        joined = spelling(self.under + (f"key:{self.key}" if keyed else "/to/".join(first)))
        new, old = (call_key(self.rule, self.chapter, actor, each) for each in (parts, joined))
        return (old if "once" in self.rule.tags else new), old


def play_call(session: Session, run: Run, call: Call) -> Action:
    """Play a call, unless the save already holds it. Call it inside `run.calling`."""
    rule, chapter, who, history = call.rule, call.chapter, call.who, session.history
    # A name may have passed to someone else since the call was played.
    for bearer in _bearers(session, who):
        if action := _recorded_action(history, run, call, bearer):
            return _answered(history, run, call, bearer, action)
    actor = character_id(session, who, chapter)
    if action := _recorded_action(history, run, call, actor) or _withheld(
        history, run, call, actor
    ):
        return _answered(history, run, call, actor, action)
    _check_unchanged(session, call, actor)
    if call.under and call.under not in history.state.records:
        raise PlayError(f"That is over or undone, so {rule.name} cannot be played in it.")
    if actor and actor not in history.state.records:
        raise PlayError(f"{who} is no longer in the campaign: their arrival was undone.")
    names = [character.name for character in session.present(chapter)]
    if len(names) > 1 and not who and "shared" not in rule.tags:
        raise PlayError(f"Say who does this, with who=: {', '.join(names)}.")
    key, printed = same = call.keys(actor)[0], call.printed
    marks: dict[str, Any] = {"call": key, "print": printed, "force": call.force}
    marks["nth"] = run.counts[same] + 1
    action = session.play(rule, call.args, chapter, actor, dice=call.dice, **marks)
    run.counts[same] += call.counts_up
    return action


def _answered(history: History, run: Run, call: Call, actor: str | None, action: Action) -> Action:
    """Take the run on to a recorded action. A click may have begun or closed the chapter."""
    run.counts[call.keys(actor)[0], call.printed] += call.counts_up
    if "once" in call.rule.tags:
        run.reach(recorded(history).positions[action.id])
    else:
        run.reach_action(history, action)
    return action


def _recorded_action(history: History, run: Run, call: Call, actor: str | None) -> Action | None:
    """The n-th call of a run is the n-th action. One from format 1 answers all its repeats."""
    (key, old_key), printed, calls = call.keys(actor), call.printed, recorded(history).calls
    if "once" in call.rule.tags:
        return _once(history, run, call, calls.get(key, {}))
    if old := calls.get(old_key, {}).get(printed):
        return history.actions.get(old[-1])
    same, made = calls.get(key, {}).get(printed, []), run.counts[key, printed]
    return history.actions.get(same[made]) if made < len(same) else None


def _once(history: History, run: Run, call: Call, prints: dict[str, list[str]]) -> Action | None:
    """The beginning or close that stood when the call was first made, or else the one it played."""
    index, seen = recorded(history), run.seen(history)
    ids = sorted((each for ids in prints.values() for each in ids), key=index.positions.__getitem__)
    actions = [history.actions[each] for each in ids if each in history.actions]
    for action in actions:
        if index.stood(action.id, seen) and _agrees(call, action):
            return action
    same = [each for each in actions if each.opening.get("print") == call.printed]
    earlier = [each for each in same if index.positions[each.id] <= seen]
    later = [each for each in actions if not each.undone and _agrees(call, each)]
    return next(iter(earlier[-1:] + same + later), None)


def _agrees(call: Call, action: Action) -> bool:
    """Whether a call asks for nothing but what was played. It may leave out a click's answers."""
    printed, played = action.opening.get("print"), action.opening["args"]
    if printed in (call.printed, None):
        return True
    if printed == _NO_ARGUMENTS:
        played = {name: played.get(name) for name in call.args}
    return not call.dice and call.args == played


def _withheld(history: History, run: Run, call: Call, actor: str | None) -> Action | None:
    """In a shared copy, the next action that might be this call's, and whose arguments are gone.

    In the chapter being played, only the author's own code is answered so. A reader's plays.
    """
    index, calendar = recorded(history), history.state.find(Calendar, CAMPAIGN)
    is_authors = run.bookmarker and run.bookmarker.found
    if not index.withheld or not (is_authors or (calendar and call.chapter < calendar.chapter)):
        return None
    same = call.keys(actor)[0], call.printed
    for made in (None, run.counts[same]):  # One from format 1 is claimed for every repeat.
        if (*same, made) in index.claimed:
            return history.actions[index.claimed[*same, made]]
    who = None if "shared" in call.rule.tags else actor
    waiting, seen = index.withheld.get((call.rule.name, call.chapter), []), run.seen(history)
    actions = [
        history.actions[each] for each in waiting if who in (None, history.actions[each].who)
    ]
    later = (each for each in actions if index.positions[each.id] > seen)
    action = next(later, actions[0] if actions else None)
    if action:
        waiting.remove(action.id)
        index.claimed[*same, run.counts[same] if "nth" in action.opening else None] = action.id
    return action


def _check_unchanged(session: Session, call: Call, actor: str | None) -> None:
    history, calls = session.history, recorded(session.history).calls
    others = (
        history.actions.get(each)
        for key in call.keys(actor)
        for printed, ids in calls.get(key, {}).items()
        if printed != call.printed
        for each in ids
    )
    if any(action and not action.undone for action in others):
        again = "; to play it a second time, add key='again' or any other name"
        raise PlayError(
            f"This {call.rule.name} call was already played in {session.game.unit} {call.chapter},"
            " with other arguments. To change it, put them back and call .undo() on it first"
            f"{'' if 'once' in call.rule.tags else again}."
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
    marks: dict[str, Any] = {"permanent": permanent}
    if "once" in rule.tags:
        marks |= {"call": call_key(rule, chapter, who), "print": _NO_ARGUMENTS}
    return session.play(rule, args, chapter, who, dice=dice, force=force, **marks)


def write_call(
    session: Session,
    chapter: int | None,
    name: str,
    text: str,
    *,
    who: str | None,
    private: bool,
    notes: Callable[[], str] | None = None,
    place: Callable[[], dict[str, str]] = dict,
) -> ProseEntry:
    """Write a named entry, unless it has been given this text before.

    Notes on someone have no chapter, and `notes` finds their entry's id. `place` says which block a
    new entry stands `before` or `after`.
    """
    if not isinstance(name, str) or not isinstance(text, str):
        raise PlayError('Give the entry a name and its text: write("opening", "Rain again.").')
    run, new_text, new_flag = run_of(session), fingerprint(text), f"private={private}"
    with run.calling(session, "write", chapter, name, new_text, str(who)):
        chapter, name = chapter or session.calendar.chapter, "notes" if notes else name
        history, actor = session.history, character_id(session, who, chapter)
        own = None if actor == character_id(session, None, chapter) else actor
        entry_id = notes() if notes else _entry_id(history, chapter, name, own, new_text)
        entry, index = history.prose.entries.get(entry_id), recorded(history)
        text = with_mentions(history.state, text)
        if entry is None:
            marks = {"name": name, "private": private, "given": [new_text, new_flag], **place()}
            return session.write(entry_id, chapter, actor, text, **marks)
        # Leaving `private` out never exposes an entry; only the widget does that.
        hide = private and new_flag not in entry.given
        if entry_id in index.withheld_entries or (new_text in entry.given and not hide):
            for given in (new_text, new_flag) if private else (new_text,):
                run.reach(index.given.get((entry_id, given), 0))
            return entry
        revised = entry.text if new_text in entry.given else text
        return session.write(
            entry_id,
            chapter,
            actor,
            revised,
            private=entry.private or hide,
            given=[new_text, new_flag],
        )


def _entry_id(history: History, chapter: int, name: str, who: str | None, text: str) -> str:
    """The id of a named entry. Format 1 gave "1-12", "11-2" and "112" the same one."""
    plain, exact = named_entry(chapter, name, who), fingerprint(chapter, spelt(name), who)
    entries, index = history.prose.entries, recorded(history)
    if exact in entries or plain not in entries:
        return exact if exact in entries or len(spelt(name)) > 1 else plain
    given_at = index.given.get((plain, text))
    in_format_1 = given_at is not None and "nth" not in history.steps[given_at - 1]
    is_its_own = spelt(entries[plain].name or name) == spelt(name)
    return plain if is_its_own or in_format_1 else exact
