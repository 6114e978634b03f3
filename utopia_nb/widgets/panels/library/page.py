"""The start page's view: what it shows, and what its intents do."""

from base64 import b64decode
from collections.abc import Callable
from typing import NamedTuple, Protocol

from markupsafe import Markup

from utopia_nb.core.errors import PlayError
from utopia_nb.core.storage.save import LARGEST_SAVE
from utopia_nb.installed import game_titles
from utopia_nb.publish.library.listing import Listing, Place
from utopia_nb.story.templating import render
from utopia_nb.widgets.panels.library.cards import Course, Example, LibraryState, groups_of
from utopia_nb.widgets.parts import Intent, Reply
from utopia_nb.widgets.view import View


class Library(Protocol):
    """A host's campaigns, each named by its `Listing.file`. An *address* is what a host opens."""

    def listings(self, *, quick: bool, one_more: bool) -> list[Listing]:
        """Every campaign. If `quick`, slow ones lack a summary, but `one_more` of them is read."""

    def courses(self) -> list[Course]:
        """The lessons on offer."""

    def examples(self) -> list[Example]:
        """The examples on offer."""

    def address(self, file: str) -> str:
        """Where a campaign or an example is shown."""

    def lesson_address(self, name: str) -> str:
        """Where a lesson is shown."""

    def create(self, title: str, game: str, **setup: object) -> str:
        """Begin a campaign, with any of the `setup` that `Campaign.start` takes."""

    def rename(self, file: str, title: str) -> str:
        """Give a campaign a new title."""

    def duplicate(self, file: str) -> str:
        """Copy a campaign or an example."""

    def move(self, file: str, place: Place) -> str:
        """Archive or delete a campaign, or bring it back."""

    def receive(self, name: str, content: bytes | None) -> tuple[str, str]:
        """Add the campaign in a file, and say how that went."""


class Report(NamedTuple):
    """What the last click did, and a button for what may follow."""

    text: str
    button: str
    intent: Intent


_MOVED: dict[Place, str] = {
    "library": "“{}” is back among your campaigns.",
    "archive": "“{}” is in the Archive, below.",
    "deleted": "“{}” is under Deleted, below, and can be brought back.",
}


class LibraryPage(View):
    """A host's campaigns, lessons and examples."""

    def __init__(self, library: Library) -> None:
        self.library = library
        super().__init__(LibraryState)
        self.report: Report | None = None
        self._looked = False
        self._upload = bytearray()

    def banners(self) -> Markup:
        """What the host has to say above the lists."""
        return Markup()

    def render(self) -> str:
        """The page, as the library is now."""
        listings = self.library.listings(quick=True, one_more=self._looked)
        self._looked = False
        groups = groups_of(listings, self.ui.of(LibraryState))
        return render(
            "widgets/panels/library/page.html",
            problem=self.notice,
            report=self.report,
            banners=self.banners(),
            groups=groups,
            reading=any(card.reading for group in groups for card in group.cards),
            games=game_titles(),
            courses=self.library.courses(),
            examples=self.library.examples(),
        )

    def answer(self, message: Intent) -> Reply:
        """Carry out an intent. A reply's `open` is the address that the browser should go to."""
        if message["do"] == "look":
            self._looked = True
            return {}
        intents: dict[str, Callable[[Intent], Reply]] = {
            "show": lambda message: self.ui.change(message["ui"]),
            "create": self._create,
            "open": lambda message: self._opening(message["file"]),
            "learn": lambda message: {"open": self.library.lesson_address(message["name"])},
            "play_on": lambda message: self._opening(self.library.duplicate(message["file"])),
            "rename": self._rename,
            "duplicate": self._duplicate,
            "move": self._move,
            "receive": self._receive,
        }
        if message["do"] not in intents:
            return {}  # The scripts that every widget shares also speak of saves and diaries.
        self.notice, self.report = "", None
        return intents[message["do"]](message)

    def _opening(self, file: str) -> Reply:
        self.ui.clear()
        return {"open": self.library.address(file)}

    def _create(self, message: Intent) -> Reply:
        values = message["values"]
        title, game = (
            values.get("title", "").strip(),
            values.get("game") or next(iter(game_titles())),
        )
        first, so_far = int(float(values.get("first") or 1)), values.get("so_far", "")
        file = self.library.create(title, game, first_chapter=first, story_so_far=so_far)
        return self._opening(file)

    def _rename(self, message: Intent) -> None:
        file = self.library.rename(message["file"], message["values"]["title"])
        self.ui.change({"library.managed": file, "library.renaming": False})

    def _duplicate(self, message: Intent) -> None:
        file = self.library.duplicate(message["file"])
        self.ui.clear()
        self.report = Report(f"Made “{self._title(file)}”.", "Open it", _opens(file))

    def _move(self, message: Intent) -> None:
        was = self._listing(message["file"])
        file = self.library.move(message["file"], message["place"])
        self.ui.clear()
        undo = {"do": "move", "file": file, "place": was.place if was else "library"}
        self.report = Report(_MOVED[message["place"]].format(self._title(file)), "Undo", undo)

    def _receive(self, message: Intent) -> Reply:
        """A file from the browser comes in pieces. One that is listed as unopened needs none."""
        name, content = message["name"], None
        if "piece" in message:
            if message["size"] > LARGEST_SAVE:
                raise PlayError(f"{name} is larger than the 500 MB that a campaign may be.")
            self._upload[message["at"] :] = b64decode(message["piece"])
            if len(self._upload) < message["size"]:
                return None
            content, self._upload = bytes(self._upload), bytearray()
        file, text = self.library.receive(name, content)
        self.report = Report(text, "Open it", _opens(file))
        return None if message.get("more") else self._opening(file)

    def _listing(self, file: str) -> Listing | None:
        listings = self.library.listings(quick=True, one_more=False)
        return next((each for each in listings if each.file == file), None)

    def _title(self, file: str) -> str:
        return listing.title if (listing := self._listing(file)) else file


def _opens(file: str) -> Intent:
    return {"do": "open", "file": file}
