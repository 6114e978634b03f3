"""Offering the browser's copy of a save to a folder that lacks it. See js/browser_copy.js."""

import os
from pathlib import Path
from typing import Any

from markupsafe import Markup

from utopia_nb.core.session import Session, saved
from utopia_nb.core.storage.finding import saves_in, saves_of
from utopia_nb.installed import find_game
from utopia_nb.publish.saves.browser_copy import covering, heading, is_within
from utopia_nb.publish.saves.copies import Copy
from utopia_nb.publish.saves.restoring import restore, save_name
from utopia_nb.story.templating import render
from utopia_nb.widgets.parts import Intent, Reply
from utopia_nb.widgets.view import View

Held = dict[str, Any]
"""How the browser describes a copy, as the `sync_copy` intent last did. One that is being compared
also has an `upload`, which is the next piece of its text."""


def on_binder() -> bool:
    """Whether this server will discard its files."""
    return "BINDER_LAUNCH_HOST" in os.environ


class CopyOffers:
    """The copies on offer to a folder. With `save`, they are for that save's notebook."""

    def __init__(self, folder: Path, save: Path | None = None) -> None:
        self.folder, self.save = folder, save
        self.offers: list[Held] = []
        self.to_compare: list[Held] = []
        """Copies that the browser must send before they can be told from a rewritten save."""
        self.report = ""
        self._declined: set[str] = set()
        self._uploads: dict[str, list[str]] = {}
        self._covered_by: dict[tuple[str, int], list[Held]] = {}
        """For each copy compared, by key and size: the saves that held all of it, as they were."""

    def consider(self, held: list[Held]) -> None:
        """Offer those copies that hold something that no save in the folder does."""
        self.offers, self.to_compare = [], []
        saves = saves_in(self.folder) if held else []
        for each in held:
            self._compare(each)
            if each["key"] in self._declined or any(self.holds(save, each) for save in saves):
                continue
            rewritten = (each["key"], each["size"]) not in self._covered_by and any(
                heading(save) != each.get("heading")
                for save in saves_of(self.folder, each["campaign"])
            )
            (self.to_compare if rewritten else self.offers).append(each)

    def holds(self, save: Path, held: Held) -> bool:
        """Whether a save is known to have all of a copy, in the same bytes or in others."""
        equivalents = self._covered_by.get((held["key"], held["size"]), [])
        return any(is_within(each, save) for each in (held, *equivalents))

    def _compare(self, held: Held) -> None:
        if "upload" in held and (content := self._take_in(held["upload"])) is not None:
            found = (covering(content, save) for save in saves_of(self.folder, held["campaign"]))
            self._covered_by[held["key"], len(content)] = list(filter(None, found))

    def _take_in(self, upload: Intent) -> bytes | None:
        """A copy's whole content, once its last piece has come."""
        self._uploads.setdefault(upload["key"], [])[upload["piece"] :] = [upload["text"]]
        return "".join(self._uploads.pop(upload["key"])).encode() if upload["last"] else None

    def html(self) -> Markup:
        """The offers, and how the last restore went."""
        return render("widgets/panels/browser_copy/restore.html", copies=self)

    def handle(self, message: Intent) -> dict[str, Any]:
        """Answer a `restore_copy` intent: decline a copy, or take in a piece of it."""
        self.report = ""
        reply = {}
        if "text" in message:
            if (content := self._take_in(message)) is None:
                return {}
            reply = self._restore(content, message["name"])
        self._declined.add(message["key"])
        self.offers = [each for each in self.offers if each["key"] != message["key"]]
        return reply

    def _restore(self, content: bytes, held_name: object) -> dict[str, Any]:
        # nbformat is slow to import, and a week needs none of it.
        from utopia_nb.publish.library.pairing import notebook_for

        name = self.save.name if self.save else save_name(held_name)
        save, report = restore(Copy.parse(content, name), self.folder, name)
        self.report = report or f"{save.name} already has all of that copy."
        session = Session(save, find_game)
        saved(session)
        return {"wake": True} | ({} if save == self.save else {"open": notebook_for(session).name})


class MissingSave(View):
    """The view beside the error of a save that is missing."""

    def __init__(self, save: Path) -> None:
        self.save, self.copies = save, CopyOffers(save.parent, save)
        super().__init__()

    def render(self) -> str:
        """Nothing, until the browser turns out to hold a copy."""
        return render(
            "widgets/panels/browser_copy/missing.html",
            notice=self.notice,
            offers=self.copies.html(),
        )

    def answer(self, message: Intent) -> Reply:
        """Learn what the browser holds, or restore it."""
        self.notice = ""
        if message["do"] == "sync_copy":
            self.copies.consider([h for h in message["held"] if h["name"] == self.save.name])
        return self.copies.handle(message) if message["do"] == "restore_copy" else None
