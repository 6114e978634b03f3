"""What a library says of each campaign."""

from dataclasses import dataclass
from typing import Literal

from utopia_nb.core.session import Session
from utopia_nb.core.state.records import Protagonist

Place = Literal["library", "archive", "deleted"]


@dataclass(frozen=True)
class Summary:
    """Where a campaign's story stands."""

    game: str
    unit: str
    chapter: int
    """The week or scene being played, or the last one of a story that has ended."""
    ended: bool
    characters: tuple[str, ...]
    """Those still in play."""
    retired: tuple[str, ...]
    dead: tuple[str, ...]

    @classmethod
    def of(cls, session: Session) -> "Summary":
        """An open campaign's."""
        game, calendar = session.game, session.calendar
        fates: dict[str, list[str]] = {"playing": [], "retired": [], "dead": []}
        characters = session.history.state.all(game.model("character"))
        dead = {each.id for each in characters if getattr(each, "dead", False)}
        for each in session.history.state.all(Protagonist):
            fate = "playing" if each.retired is None else "retired"
            fates["dead" if each.id in dead else fate].append(each.name)
        chapter = max(1, calendar.chapter - (calendar.ended and not calendar.begun))
        return cls(game.name, game.unit, chapter, calendar.ended, *map(tuple, fates.values()))

    @property
    def is_over(self) -> bool:
        """Whether the story has ended, or has nobody left in it."""
        return self.ended or (not self.characters and bool(self.retired or self.dead))


@dataclass(frozen=True)
class Listing:
    """One campaign in a library."""

    file: str
    """Its path inside the library, which is what tells it from the others."""
    title: str
    place: Place
    played: float
    """When its save last changed, as a timestamp."""
    summary: Summary | None = None
    """None if it has a `problem`, is `unopened`, or has yet to be read."""
    problem: str = ""
    diverged_from: tuple[str, ...] = ()
    """Other saves of this campaign, where each has play that the other lacks."""
    unopened: bool = False
    """It is an exported notebook whose save has not been taken in."""
    notebooks: tuple[str, ...] = ()
