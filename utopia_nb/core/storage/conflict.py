"""A save that was replaced or removed while it was open, by something that lacks its play."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from utopia_nb.core.errors import PlayError
from utopia_nb.core.state.history import FOLD_ERRORS, History
from utopia_nb.core.storage.parsed_save import ParsedSave
from utopia_nb.core.storage.reader import Reader
from utopia_nb.core.storage.store import Store

Kind = Literal["missing", "older", "diverged", "another", "unreadable"]
_CAUSES: dict[Kind, str] = {
    "missing": "is missing: it was deleted or moved",
    "older": "was replaced by an older copy",
    "diverged": "was replaced by a copy with different play",
    "another": "was replaced by another campaign",
    "unreadable": "was replaced by a file that does not open",
}


@dataclass(eq=False)
class Conflict:
    """What had been played, and what the store was found to hold in its place."""

    kind: Kind
    store: Store
    mine: bytes
    my_history: History
    theirs: bytes | None
    their_history: History | None
    kept: str = ""
    """The name of the save that holds `mine`, once there is one."""
    chosen: bool = False

    @classmethod
    def between(
        cls, store: Store, mine: bytes, history: History, theirs: bytes | None
    ) -> "Conflict | None":
        """None if going on with `theirs` loses nothing."""
        if theirs is None:
            return cls("missing", store, mine, history, None, None)
        try:
            found = _parsed(theirs)
            their_history = found.folded()
        except (PlayError, *FOLD_ERRORS):
            return cls("unreadable", store, mine, history, theirs, None)
        played = _parsed(mine)
        if found.covers(played) or found.header.get("practice") == store.path.name:
            return None
        same = their_history.id == history.id
        kind: Kind = "older" if played.covers(found) else "diverged" if same else "another"
        return cls(kind, store, mine, history, theirs, their_history)

    @property
    def cause(self) -> str:
        """What happened, as a sentence."""
        return f"The save {self.store.path.name} {_CAUSES[self.kind]} while the game was open."

    @property
    def put_away(self) -> bool:
        """Whether the save was moved into a subfolder, as the start page archives and deletes."""
        return "/" in self.kept

    @property
    def safety(self) -> str:
        """Where the player's play is, as a sentence."""
        if self.put_away:
            return f"It is now {self.kept}. To play on, bring it back, as the start page can."
        if self.kept:
            return f"All that you played is safe in {self.kept}."
        return "No copy of your play could be written beside it, so leave this notebook running."

    @property
    def file_opens_here(self) -> bool:
        """Whether the open game could go on with what is in the file."""
        return bool(self.their_history and self.their_history.game == self.my_history.game)

    def error(self) -> PlayError:
        """What a change is refused with until the player has chosen."""
        if self.put_away:
            return PlayError(f"{self.cause} {self.safety}")
        other = ' or game.keep("file") to go on from the file' if self.file_opens_here else ""
        return PlayError(
            f"{self.cause} {self.safety} Nothing more is played until you choose, in the widget or"
            f' with game.keep("mine") to put your play back{other}.'
        )


def _parsed(content: bytes) -> ParsedSave:
    """As leniently as opening reads it."""
    header, *steps = Reader(Path()).read(content)
    return ParsedSave(header, steps)
