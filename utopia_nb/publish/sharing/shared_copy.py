"""A copy fit to share. Each step is built anew from the fields that others may see.

Steps keep their ids, so the copy compares with the campaign, forks from any chapter and plays on.
"""

from pathlib import Path
from typing import Any

from utopia_nb.core.ids import fingerprint
from utopia_nb.core.session import Session
from utopia_nb.core.state.blocks import STORY_STEPS
from utopia_nb.core.state.history import Action, History
from utopia_nb.core.state.mentions import editable, with_current_names
from utopia_nb.core.state.prose import ProseEntry, page_print
from utopia_nb.core.state.records import Step
from utopia_nb.core.state.state import Fact
from utopia_nb.core.state.wordings import MISSING, wording_id
from utopia_nb.core.text.quotes import texts_in, with_strings, wordings_in
from utopia_nb.core.text.visibility import Visibility
from utopia_nb.publish.saves.copies import Copy
from utopia_nb.publish.sharing.local_paths import Scrub, path_scrubber
from utopia_nb.publish.sharing.shared_pictures import SharedPictures
from utopia_nb.publish.sharing.withholding import UNSHARED, Withholding
from utopia_nb.story.diary.public import is_public

_HEADER = ("kit", "format", "id", "game", "seed", "forked", "migrated")
_EVERY_STEP = ("step", "id", "parent", "nth", "withheld", "reworded")
_BLOCK_IDS = ("block", "before", "after")
_TEXTLESS = {
    "play": ("rule", "chapter", "who", "permanent", "force", "reroll", "replaces", "migrated"),
    "answer": ("action", "force"),
    "undo": ("action", "reroll", "call"),
    "redo": ("action", "call"),
    "write": ("entry", "chapter", "who"),
    **dict.fromkeys(STORY_STEPS, ("chapter", "along")),
}
"""The fields of each kind of step that are copied as they are. None can hold a player's words."""


def cleaned(session: Session) -> Copy:
    """The campaign as others may see it."""
    whole, scrub = Copy.of(session), path_scrubber(session.save.path.parent)
    history = whole.folded()
    rebuilding = _Rebuilding(history, session, scrub)
    rebuilt = map(rebuilding.step, whole.steps)
    steps = [_only(step, _EVERY_STEP) | dict(sorted(step.items())) for step in rebuilt]
    packs = {pack: scrub(text) for pack, text in whole.packs.items()}
    first = next((step for step in steps if step["step"] == "play"), None)
    if first and packs:
        first["packs"] = packs
    return Copy({**_only(whole.header, _HEADER), "cleaned": len(steps)}, steps, packs)


def _only(fields: dict[str, Any], names: tuple[str, ...]) -> dict[str, Any]:
    return {name: fields[name] for name in names if name in fields}


class _Rebuilding:
    """Turns a campaign's steps, in order, into those of its shared copy."""

    def __init__(self, history: History, session: Session, scrub: Scrub) -> None:
        self._history, self._game, self._scrub = history, session.game, scrub
        self._withholding = Withholding(history, session.game, session.content)
        self._last_undo = {
            step.get("replaces", step.get("action")): step
            for step in history.steps
            if step["step"] == "undo" or "replaces" in step
        }
        self._written: set[str] = set()
        self._new_ids: dict[str, str] = {}
        """For entries and records whose ids are fingerprints of something withheld."""
        self._pictures = SharedPictures(history, scrub, self._new_ids)

    def step(self, old: Step) -> Step:
        """The next step."""
        kind = old["step"]
        new = _only(old, _EVERY_STEP + _TEXTLESS.get(kind, ()))
        if "cells" in old:
            new["cells"] = [
                {k: v for k, v in cell.items() if k != "words"} for cell in old["cells"]
            ]
        for name in _only(old, _BLOCK_IDS):
            new[name] = self._new_ids.get(old[name], old[name])
        if "block" in old and all(new.get(name) == old.get(name) for name in _BLOCK_IDS):
            new |= _only(old, ("call",))
        if kind in ("play", "answer"):
            return new | self._advance(old, self._history.actions[old.get("action") or old["id"]])
        if kind == "write":
            return self._write(old, new)
        if kind in ("image", "picture"):
            return self._pictures.step(old, new)
        if kind == "arrange":
            placed = old["positions"].items()
            new["positions"] = {n: at for n, at in placed if n not in self._withholding.records}
            return new | ({"withheld": True} if "call" in old else {})
        if kind == "undo" and self._history.actions[old["action"]].undone:
            # An action that has been emptied cannot be redone.
            return new | ({"reroll": True} if self._last_undo[old["action"]] is old else {})
        return new

    def _advance(self, old: Step, action: Action) -> Step:
        new = self._opening(old, action) if old["step"] == "play" else {}
        if action.undone:
            # Dice that were handed back are as good as never drawn. Rerolled ones stay spent.
            spent = self._last_undo[action.id].get("reroll")
            kept = spent or "replaces" in self._last_undo[action.id]
            return new | {"facts": []} | _only(old, ("rolls",) if kept else ())
        facts = [self._fact(fact, action) for fact in old["facts"]]
        new |= {"facts": [fact for fact in facts if fact]} | _only(old, ("rolls",))
        if "words" in old:
            texts = {n: self._withholding.text(wording_id(action.id, (n,))) for n in old["words"]}
            new["words"] = with_strings(texts, self._scrub)
        if "answers" in old:
            new["answers"] = self._text(old["answers"], action)
            if new["answers"] != old["answers"] or self._is_altered(old["answers"]):
                new["reworded"] = True
        if "prompt" in old:
            new["prompt"] = self._text(old["prompt"], action)
        return new

    def _opening(self, old: Step, action: Action) -> Step:
        """The arguments, and the fingerprints of the call if they tell no more than those do."""
        args = {name: self._argument(action, value, (name,)) for name, value in old["args"].items()}
        if isinstance(args.get("pack"), str):  # As it was typed, it may be a whole path.
            args["pack"] = Path(args["pack"]).name
        if args == old["args"] or ("replaces" in old and "print" not in old):
            return {"args": args} | _only(old, ("call", "print"))
        return {"args": args} | ({"withheld": True} if "call" in old else {})

    def _argument(self, action: Action, value: Any, path: tuple[str, ...]) -> Any:
        rule, withholding = self._game.rules.get(action.rule), self._withholding
        visibility = rule and rule.visibility.get(path[0])
        shared = not action.undone and visibility and visibility not in UNSHARED
        if isinstance(value, str):
            wording = wording_id(action.id, path)
            return self._scrub(withholding.argument(wording, value)) if shared else ""
        if isinstance(value, list):
            return [self._argument(action, each, (*path, str(n))) for n, each in enumerate(value)]
        if isinstance(value, dict):
            keys = {key: withholding.lookup(key) for key in value} if shared else {}
            return {
                today: self._argument(action, value[key], (*path, key))
                for key, today in keys.items()
                if today
            }
        return value

    def _fact(self, old: Fact, action: Action) -> Fact | None:
        withholding, record = self._withholding, old["id"]
        if record in withholding.records:
            return None
        if old["fact"] == "created" and self._game.model(old["kind"]).id_from_words:
            self._rename_if_telling(record, action)
        new = _only(old, ("fact", "who", "kind", "chapter", "now"))
        new["id"], withheld = self._new_ids.get(record, record), [*old.get("withheld", ())]
        for part in (part for part in ("fields", "added") if part in old):
            new[part] = {}
            for name, value in old[part].items():
                shared = self._field(record, name, value, action)
                if shared != value:
                    withheld.append(name)
                if shared is not None or value is None:
                    new[part][name] = shared
        return new | ({"withheld": sorted(set(withheld))} if withheld else {})

    def _field(self, record: str, name: str, value: Any, action: Action) -> Any:
        """A field's value in the copy, or None."""
        visibility = self._withholding.visibility(record, name)
        if visibility in UNSHARED:
            return None
        if visibility is Visibility.KEY:
            return with_strings(value, self._scrub)
        shared = self._text(value, action)
        if visibility is Visibility.SENTENCE and (
            record in self._withholding.lines or (shared == MISSING != value)
        ):
            return ""
        return shared

    def _text(self, value: Any, action: Action) -> Any:
        """The kit's own wording and its references. Format 1 copied names, so it is searched."""
        phrases = self._withholding.phrases if action.opening.get("migrated") else None

        def shared(text: str) -> str:
            return (
                MISSING if phrases and phrases.occur_in(text, action.order) else self._scrub(text)
            )

        return with_strings(value, shared)

    def _is_altered(self, value: Any) -> bool:
        """Whether it quotes a wording that reads otherwise in the copy."""
        first, today = self._history.state.wordings.first_text, self._withholding.text
        return any(today(wording) != first(wording) for wording in wordings_in(value))

    def _rename_if_telling(self, record: str, action: Action) -> None:
        """A fingerprint would confirm a guess at words that the copy does not hold."""
        facts, args = [dated.fact for dated in action.facts], action.opening["args"]
        copied = (self._text(text, action) != text for _, text in texts_in(facts))
        retyped = (self._argument(action, value, (name,)) != value for name, value in args.items())
        if self._is_altered(facts) or any(retyped) or any(copied):
            self._new_ids.setdefault(record, f"{action.id}-{len(self._new_ids)}")

    def _write(self, old: Step, new: Step) -> Step:
        """An entry's first step writes what may be shown of it, and its later ones nothing."""
        entry = self._history.prose.entries[old["entry"]]
        first, text = entry.id not in self._written, ""
        self._written.add(entry.id)
        if first and entry.is_page and is_public(self._history, entry):
            return new | self._page(entry)
        if first and (text := self._scrub(self._public_text(entry))):
            typed = fingerprint(editable(self._history.state, text))
            given = entry.given & {typed, "private=False", "private=True"}
            new |= {"at": 0, "cut": 0, "text": text} | _only(old, ("name",))
            new |= {"given": sorted(given)} if given else {}
            return new | ({"withheld": True} if given != entry.given else {})
        # A rewording has its line's id, which tells nothing.
        if first and entry.id.rpartition(".")[0] not in self._history.actions:
            self._new_ids[entry.id] = old["id"]
        nothing = {"step": "withheld", "id": old["id"], "parent": old["parent"]}
        if place := _only(new, ("before", "after")):
            block = self._new_ids.get(entry.id, entry.id)
            return nothing | {"step": "move", "chapter": entry.chapter, "block": block} | place
        return nothing

    def _page(self, page: ProseEntry) -> Step:
        """A public page as it is today. A fingerprint stays only if it tells nothing more."""
        text, title = self._scrub(self._public_text(page)), self._scrub(page.name)
        aliases = list(map(self._scrub, page.aliases))
        known = {page_print(title, each) for each in (editable(self._history.state, text), None)}
        given = page.given & {*known, fingerprint(aliases), "private=True"}
        fields = {"aliases": aliases, "given": sorted(given), "withheld": given != page.given}
        new = {"at": 0, "cut": 0, "text": text, "name": title}
        return new | {name: value for name, value in fields.items() if value}

    def _public_text(self, entry: ProseEntry) -> str:
        public = is_public(self._history, entry)
        return with_current_names(self._history.state, entry.text) if public else ""
