"""Answers the requests of `js/page.js`. It needs no browser, only a `Database`."""

import posixpath
from pathlib import Path

from utopia_nb.core.errors import PlayError
from utopia_nb.core.storage.open_save import forget_open_saves
from utopia_nb.hosts.web.library import SiteFolder
from utopia_nb.hosts.web.pages import LIBRARY, Page, page_at
from utopia_nb.hosts.web.playing_on import play_on
from utopia_nb.hosts.web.section import Message, Section
from utopia_nb.hosts.web.stored_folder import Database, NotStoredError, StoredFolder
from utopia_nb.widgets.painter import FAULT
from utopia_nb.widgets.view import View

_NOT_STORED = {
    "QuotaExceededError": (
        "This browser has no room left for the site, so that was not saved. All that came before"
        " is safe. Download a backup, and then free some space on this device or erase deleted"
        " campaigns in the library."
    ),
    "Overtaken": "Another tab saved at that very moment, so that was not saved. Try again.",
}
_REFUSED = (
    "This browser would not store that ({}), so it was not saved. All that came before is safe."
    " Download a backup, and then reload the page."
)


class Host:
    """One tab's Python. It shows one page at a time."""

    def __init__(self, folder: Path, database: Database, notebooks: Path | None = None) -> None:
        self._folder = SiteFolder(folder, notebooks)
        self._stored = StoredFolder(folder, database)
        self._address, self._page = "", Page("", "", [])
        self._sections: dict[int, Section] = {}
        self._storage = ""
        self._told = ""
        """What the last page said as it opened this one."""

    async def answer(self, request: Message) -> Message:
        """Carry out a request, and store what it changed. The caller holds the site's lock.

        A request is to `open` an address, with each section's `ui`; or has an `intent` for a
        `section`; or has neither, and only asks for a repaint.
        """
        self._storage = request["storage"]
        await self._stored.pull()
        ui = request["ui"] if "open" in request else self._ui()
        answer = self._carry_out(request)
        try:
            answer["stored"] = await self._stored.push()
        except NotStoredError as error:
            forget_open_saves()
            self._stored.discard()
            await self._stored.pull()
            reason = _NOT_STORED.get(str(error), _REFUSED.format(error))
            answer = self._taken_back(request, ui, reason)
        return answer | {"address": self._address, "ui": self._ui()}

    def _carry_out(self, request: Message) -> Message:
        if "open" in request:
            self._folder.published = request.get("published", [])
            self._open(self._address_for(request), request["ui"])
            return self._whole_page()
        if request["address"] != self._address:
            return {}
        if "intent" not in request:
            return self._whole_page()
        section = self._sections[request["section"]]
        frame = section.answer(request["intent"], self._storage)
        if "open" in (reply := frame["reply"]):
            folder = posixpath.dirname(self._address)
            reply["open"] = posixpath.normpath(posixpath.join(folder, reply["open"]))
            self._told = section.last_words
        return {"frames": {request["section"]: frame}}

    def _address_for(self, request: Message) -> str:
        """A link in a published book comes with its `notebook`, and leads to a new copy."""
        if "notebook" not in request:
            return str(request["open"])
        try:
            address = play_on(self._folder.path, request["notebook"], request["after"])
        except PlayError as error:
            self._told = str(error)
            return LIBRARY
        self._told = "This is your own copy, with new dice. The published campaign stays as it is."
        return address

    def _open(self, address: str, ui: Message) -> None:
        """A page that cannot be opened gives way to the library, which says why."""
        try:
            self._address, self._page = address, page_at(address, self._folder)
        except Exception as error:  # noqa: BLE001 - the other campaigns must stay in reach
            reason = str(error) if isinstance(error, PlayError) else FAULT.format(error)
            self._address, self._page = LIBRARY, page_at(LIBRARY, self._folder)
            self._told, ui = self._told or reason, {}
        self._sections = {}
        for number, view in enumerate(self._page.sections):
            if isinstance(view, View):
                self._sections[number] = Section(view, self._folder.path, ui.get(str(number)))
                view.notice, self._told = self._told, ""

    def _whole_page(self) -> Message:
        sections = [
            self._sections[number].answer(None, self._storage)
            if number in self._sections
            else {"text": str(each)}
            for number, each in enumerate(self._page.sections)
        ]
        return {"kind": self._page.kind, "title": self._page.title, "sections": sections}

    def _taken_back(self, request: Message, ui: Message, reason: str) -> Message:
        """The page as it was before a request that could not be stored."""
        address = LIBRARY if "notebook" in request else self._address
        number = request.get("section")
        self._told = ""
        if number is None or not self._sections[number].read_again(ui[str(number)]):
            self._told = reason
            self._open(address, ui)
        if number is None or self._address != address:
            return self._whole_page()
        frame = self._sections[number].refuse(request["intent"], reason, self._storage)
        return {"frames": {number: frame}}

    def _ui(self) -> Message:
        return {str(number): each.ui for number, each in self._sections.items()}
