"""An open campaign: every change is checked, appended to the save, and only then shown."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import RLock
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

from utopia_nb.core.collector import uncollected
from utopia_nb.core.content.entries import Content
from utopia_nb.core.content.packs import MemoryPacks, PackFolder, used_packs
from utopia_nb.core.errors import PlayError, RefusalError, RuleChangedError, shorten
from utopia_nb.core.ids import new_id
from utopia_nb.core.rules.game import Game
from utopia_nb.core.rules.hooks import Hook
from utopia_nb.core.rules.play import Play
from utopia_nb.core.rules.recorder import Paused, Recorder
from utopia_nb.core.rules.rule import Rule
from utopia_nb.core.state.history import Action, History
from utopia_nb.core.state.prose import ProseEntry, splice_between
from utopia_nb.core.state.records import (
    CAMPAIGN,
    LAST_CHAPTER,
    LONGEST_TEXT,
    Calendar,
    Protagonist,
    Step,
)
from utopia_nb.core.storage.file_store import FileStore
from utopia_nb.core.storage.open_save import OpenSave
from utopia_nb.core.storage.store import Store

_LOCKS: WeakValueDictionary[Path, RLock] = WeakValueDictionary()

saved: Hook[["Session"], None] = Hook()
"""Called after a session has appended to its save and let go of the lock."""


class Preview(NamedTuple):
    """What a rule would do: the first roll it would make, and the rules it would break."""

    forecast: object
    refusals: list[str]


class Session:
    """Plays rules on a save. Methods that change it must be called inside `transaction`."""

    def __init__(
        self,
        source: Path | Store,
        find_game: Callable[[str], Game],
        *,
        ask: bool = True,
        packs: Mapping[str, str] | None = None,
    ) -> None:
        """`packs` are texts by their paths, to use in place of the files beside the save."""
        store = FileStore(source) if isinstance(source, Path) else source
        self.lock = _LOCKS.setdefault(store.path, RLock())
        """Held to read or change this save, as JupyterLab may run a click while a cell runs."""
        with self.lock, uncollected():
            self.save, self.ask = OpenSave(store, lambda: saved(self)), ask
            self.game = find_game(self.history.game)
        self.marks: Step = {}
        """Fields added to the steps that are appended while a Python call is being played."""
        game = self.game
        self.pack_folder = (
            PackFolder(store.path.parent, game) if packs is None else MemoryPacks(packs, game)
        )
        self.refresh()

    @property
    def history(self) -> History:
        """What the save added up to when it was last read."""
        return self.save.history

    @property
    def content(self) -> Content:
        """The game's content, with the campaign's packs."""
        return self.pack_folder.content

    def refresh(self) -> None:
        """Take in whatever has been appended, by this session or another, and edits to packs."""
        with self.lock:
            self.save.refresh()
            self._update_packs()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Hold the lock and be up to date."""
        with self.lock, self.save.transaction():
            self._update_packs()
            yield

    def _update_packs(self) -> None:
        self.pack_folder.update(used_packs(self.history.state), self.history.packs)

    # Reading

    def look(self, who: str | None = None) -> Play:
        """A read-only play for a character; by default, the first."""
        ids = [character.id for character in self.present()]
        return self.game.play(
            self.history.state, self.pack_folder, who if who in ids else next(iter(ids), None)
        )

    def present(self, chapter: int | None = None) -> list[Protagonist]:
        """The characters who have not retired, or who had not before a chapter."""
        return [
            character
            for character in self.history.state.all(Protagonist)
            if character.retired is None or (chapter and character.retired >= chapter)
        ]

    @property
    def calendar(self) -> Calendar:
        """The chapter being played."""
        return self.history.state.find(Calendar, CAMPAIGN) or Calendar(id=CAMPAIGN)

    def preview(self, rule: Rule, args: dict[str, Any], who: str | None) -> Preview:
        """Run a rule as far as its first roll, with dice that are not the campaign's."""
        with self.lock:
            action = self.draft(rule.name, {"args": args}, self.calendar.chapter, who)
            with Recorder(self.history, action, preview=True) as recorder:
                play = self.run(rule, recorder)
        return Preview(play.forecast, play.broken)

    def may_roll(self) -> bool:
        """Whether any answer to the waiting choice could roll dice before the next choice.

        Until it rolls, a rule can go only one way, so trying each answer once settles it.
        """
        action = self.history.waiting
        if action is None or action.prompt is None or action.rule not in self.game.rules:
            return False
        for offer in action.prompt.offers:
            recorder = Recorder(
                self.history, action, answer=offer.name, force=True, suggest=not self.ask
            )
            with self.lock, recorder, suppress(PlayError):
                self.run(self.game.rules[action.rule], recorder)
            if "rolls" in recorder.step:
                return True
        return False

    # Playing

    def play(
        self,
        rule: Rule,
        args: dict[str, Any],
        chapter: int,
        who: str | None,
        *,
        dice: Sequence[int] = (),
        last_roll_only: bool = False,
        **marks: object,
    ) -> Action:
        """Begin an action. `marks` are saved with it: `force`, `call`, `print`, and so on."""
        if self.pack_folder.faults and rule.timing == "action" and not marks.get("force"):
            raise RefusalError(
                f"{self.pack_folder.faults[0]} Until it is mended, its last copy applies."
            )
        edited = {
            p: text
            for p, text in self.pack_folder.texts.items()
            if self.history.packs.get(p) != text
        }
        marks.setdefault("packs", edited)
        opening = {"args": args, **{name: mark for name, mark in marks.items() if mark}}
        action = self.draft(rule.name, opening, chapter, who)
        # Only one choice waits at a time, so an aside takes its suggestions meanwhile.
        waiting = self.history.waiting
        waiting = None if waiting and waiting.id == marks.get("replaces") else waiting
        suggest = not self.ask or bool(waiting)
        with Recorder(
            self.history, action, typed=dice, suggest=suggest, last_roll_only=last_roll_only
        ) as recorder:
            self._check_turn(rule, chapter, waiting)
            self.run(rule, recorder)
        where = {"id": action.id, "rule": rule.name, "chapter": chapter, "who": who}
        self.append("play", {**where, **opening, **recorder.finish()})
        return self.history.actions[action.id]

    def answer(self, option: str, *, dice: Sequence[int] = (), force: bool = False) -> None:
        """Answer the waiting prompt, and play on to the next one or the end."""
        action = self.history.waiting
        if action is None:
            raise PlayError("No choice is waiting.")
        if action.rule not in self.game.rules:
            raise RuleChangedError
        recorder = Recorder(
            self.history, action, answer=option, typed=dice, force=force, suggest=not self.ask
        )
        with recorder:
            try:
                self.run(self.game.rules[action.rule], recorder)
            except PlayError:
                if recorder.diverged:
                    raise RuleChangedError from None
                raise
        self.append("answer", {"action": action.id, **recorder.finish()})

    def undo(self, action: Action | None = None, **marks: object) -> Action:
        """Take back the latest action, keeping the dice that the kit rolled."""
        latest = self._undoable(action)
        self.append("undo", {"action": latest.id, **marks})
        return latest

    def _undoable(self, action: Action | None) -> Action:
        if not self.history.played:
            raise PlayError("There is nothing to undo.")
        latest = action if action and action is self.history.waiting else self.history.played[-1]
        if action not in (None, latest):
            raise PlayError(f"Only the latest action can be undone: undo '{latest.title}' first.")
        return latest

    def redo(self, action: Action | None = None, **marks: object) -> None:
        """Bring back the action that was last undone."""
        if not self.history.undone:
            raise PlayError("There is nothing to redo: playing on ends the chance to.")
        latest = self.history.undone[-1]
        if action not in (None, latest):
            raise PlayError(f"Only the latest undo can be redone: redo '{latest.title}' first.")
        self.append("redo", {"action": latest.id, **marks})

    def replay(self, action: Action | None, *, reroll: bool, call: str = "") -> Action:
        """Play the latest action again in its place, with new dice or the same. It is one step.

        With no `action` named, as from the button beside it, a reroll is of the last roll only.
        """
        old = self._undoable(action or (None if reroll else self.history.waiting))
        if reroll and not old.rolls:
            raise PlayError("That action rolled no dice, so there is nothing to reroll.")
        rule, args = self.game.find(old.rule), old.opening["args"]
        marks: Step = {"replaces": old.id, "reroll": reroll, "call": call}
        marks |= {name: old.opening.get(name) for name in ("force", "typed_in")}
        return self.play(
            rule, args, old.chapter, old.who, last_roll_only=reroll and not action, **marks
        )

    def write(
        self, entry_id: str, chapter: int, who: str | None, text: str, **marks: object
    ) -> ProseEntry:
        """Create or revise an entry. `marks` are saved with it: `name`, `private` and so on."""
        if not isinstance(text, str) or len(text) > LONGEST_TEXT:
            raise PlayError(f"An entry is text of at most {LONGEST_TEXT:,} characters.")
        entry = self.history.prose.entries.get(entry_id)
        where = {} if entry else {"chapter": chapter, "who": who}
        splice = splice_between(entry.text if entry else "", text)
        self.append("write", {"entry": entry_id, **where, **marks, **splice})
        return self.history.prose.entries[entry_id]

    def append(self, kind: str, fields: Step) -> None:
        """Save a step. If it cannot be saved, nothing has changed."""
        self.save.append(kind, {**self.marks, **fields})
        self._update_packs()

    def draft(self, rule: str, opening: Step, chapter: int, who: str | None) -> Action:
        """An action that has not been played yet."""
        order, wordings = self.history.clock + 1, self.history.state.wordings
        return Action(new_id(), rule, chapter, who, opening, order, wordings)

    def run(self, rule: Rule, recorder: Recorder) -> Play:
        """Run a rule until it ends or pauses. Nothing is saved."""
        action = recorder.action
        play = self.game.play(self.history.state, self.pack_folder, action.who, recorder)
        with suppress(Paused):
            if action.opening.get("reroll"):
                play.remark("Rerolled.", "override")
            rule.run(play, action.opening["args"])
        return play

    def _check_turn(self, rule: Rule, chapter: int, waiting: Action | None) -> None:
        unit, calendar = self.game.unit, self.calendar
        if chapter < calendar.chapter:
            raise PlayError(
                f"{unit.title()} {chapter} is closed. Play in {unit} {calendar.chapter}, or undo."
            )
        if chapter > calendar.chapter:
            raise PlayError(
                f"{unit.title()} {chapter} has not come yet. Close {unit} {calendar.chapter} first."
            )
        if waiting and rule.timing != "aside":
            raise PlayError(f"'{waiting.title}' is waiting for a choice. {waiting.prompt}")


def check_chapter(session: Session, number: object) -> None:
    """Refuse a number that no chapter of this campaign has or will have."""
    first, unit = session.calendar.first, session.game.unit.title()
    if type(number) is not int or not first <= number <= LAST_CHAPTER:
        raise PlayError(
            f"{unit}s are numbered from {first} to {LAST_CHAPTER:,}, not {shorten(number)}."
        )
