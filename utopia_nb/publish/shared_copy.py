"""A copy fit to share: no private entries, erased words, undone actions or local paths.

Every step keeps its id and its call fingerprints, so the copy opens, compares and plays on.
"""

import re
from collections.abc import Callable
from pathlib import Path

from utopia_nb.core.cast import member
from utopia_nb.core.history import Action, History
from utopia_nb.core.mentions import current_name
from utopia_nb.core.prose import MENTION, Entry
from utopia_nb.core.session import Session
from utopia_nb.core.storage.save import Step
from utopia_nb.publish.copies import Copy
from utopia_nb.publish.wordings import forget_wordings, with_strings

Scrub = Callable[[str], str]


def path_scrubber(folder: Path) -> Scrub:
    """A function that turns the campaign's folder into `.` and the home folder into `~`."""
    places = {
        spelling: short
        for place, short in ((Path.home(), "~"), (folder, "."))
        for spelling in (str(place), place.as_posix(), str(place).replace("\\", "\\\\"))
        if place != place.parent
    }
    spellings = "|".join(map(re.escape, sorted(places, key=len, reverse=True))) or "(?!)"
    pattern = re.compile(rf"(?<![\w.])(?:{spellings})(?![\w-])")
    return lambda text: pattern.sub(lambda found: places[found[0]], text)


def cleaned(session: Session) -> Copy:
    """The campaign as others may see it."""
    copy, scrub = Copy.of(session), path_scrubber(session.save.path.parent)
    history = copy.folded()
    copy.packs = {pack: scrub(text) for pack, text in copy.packs.items()}
    standing = [action for action in history.actions.values() if not action.undone]
    rename = forget_wordings(standing, session.content)
    _forget_secrets(standing)
    _forget_undone(copy.steps, history)
    _forget_prompts(copy.steps, history)
    _keep_last_packs(copy)
    _keep_last_prose(copy.steps, history, scrub)
    for step in copy.steps:
        for part in step.keys() & {"answers", "prompt"}:
            step[part] = with_strings(step[part], rename)
        for part in step.keys() & {"args", "facts", "answers", "prompt", "name"}:
            step[part] = with_strings(step[part], scrub)
    copy.header["cleaned"] = len(copy.steps)
    return copy


def _action_id(step: Step) -> str:
    return str(step.get("action", step["id"]))


def _forget_secrets(actions: list[Action]) -> None:
    """Blank each secret that the player typed on a card. A rolled one is only a table's row."""
    typed = set()
    for action in actions:
        args = action.opening["args"]
        if isinstance(args.get("secret"), str):
            typed.add(args["secret"].strip())
            args["secret"] = ""
        for fields in (dated.fact.get("fields", {}) for dated in action.facts):
            if "secret" in fields and str(fields["secret"]) in typed:
                fields["secret"] = ""


def _forget_undone(steps: list[Step], history: History) -> None:
    """Empty each undone action. Its last undo becomes a reroll's, which cannot be redone."""
    rerolled: dict[str, bool] = {}
    for step in reversed(steps):
        action = history.actions.get(_action_id(step))
        if not action or not action.undone:
            continue
        if step["step"] == "undo" and action.id not in rerolled:
            rerolled[action.id] = bool(step.get("reroll"))
            step["reroll"] = True
        elif step["step"] in ("play", "answer"):
            step["facts"] = []
            step.pop("answers", None)
            if step["step"] == "play":
                step["args"] = {}
            if not rerolled[action.id]:
                step.pop("rolls", None)  # Never drawn is the same as drawn and handed back.


def _forget_prompts(steps: list[Step], history: History) -> None:
    """A question once answered is never read again, and may quote erased words."""
    waiting = history.waiting and history.waiting.asked
    for step in steps:
        if step.get("prompt") is not waiting:
            step.pop("prompt", None)


def _keep_last_packs(copy: Copy) -> None:
    """The packs in use as they are now, without earlier drafts or dropped packs."""
    for step in copy.steps:
        step.pop("packs", None)
        if "pack" in step.get("args", ()):  # As it was typed, it may be a whole path.
            step["args"]["pack"] = Path(str(step["args"]["pack"])).name
    first = next((step for step in copy.steps if step["step"] == "play"), None)
    if first and copy.packs:
        first["packs"] = copy.packs


def _keep_last_prose(steps: list[Step], history: History, scrub: Scrub) -> None:
    """An entry's first step writes what may be shown of it, and the later ones nothing."""
    unwritten = dict(history.prose.entries)
    for step in steps:
        if step["step"] == "write":
            entry = unwritten.pop(step["entry"], None)
            text = scrub(_public_text(entry, history)) if entry else ""
            step.update(at=0, cut=0, text=text)
            if not text:
                step.pop("name", None)


def _public_text(entry: Entry, history: History) -> str:
    state = history.state
    if entry.private or (entry.about and not member(state, entry.about)):
        return ""

    def renamed(mention: re.Match[str]) -> str:
        name = re.sub(r"[\[\]|\n]", "", current_name(state, mention)) or "?"
        return f"@[{name}]({mention['id']})"

    return MENTION.sub(renamed, entry.text)
