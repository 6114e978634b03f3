"""The numbers that special rules keep for a character, and how the status strip shows them."""

from collections.abc import Iterable
from dataclasses import dataclass

from pydantic import Field

from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import match
from utopia_nb.core.rules.correcting import correct
from utopia_nb.core.rules.hooks import Hook
from utopia_nb.core.state.records import Count, Key, Name, Record
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.special.switches import SpecialRule


class Tracked(Record):
    """A character's trackers, by name."""

    kind = "character"
    trackers: dict[Key, Count] = Field(default_factory=dict)


@dataclass(frozen=True)
class Badge:
    """A word in the status strip about how a special rule stands."""

    text: str
    hint: str = ""
    bad: bool = False


showing: Hook[[UtopiaPlay], Iterable[Badge]] = Hook()


def tracked(play: UtopiaPlay, name: str) -> int:
    """Where one of the acting character's trackers stands."""
    return play.state.get(Tracked, play.character.id).trackers.get(name, 0)


def track(play: UtopiaPlay, name: str, value: int) -> None:
    """Move a tracker, never below 0."""
    sheet = play.state.get(Tracked, play.character.id)
    play.change(sheet, trackers={**sheet.trackers, name: max(0, value)})


@rule(title="Set a tracker", timing="any")
def set_tracker(play: UtopiaPlay, name: Name, *, value: Count) -> None:
    """Override a number that a special rule keeps, such as "Stockpile" or "Nanite infection"."""
    most = {k: v for entry in play.content.all(SpecialRule) for k, v in entry.trackers.items()}
    name = match(name, most, "tracker")
    if value > most[name]:
        raise PlayError(f"{name} goes from 0 to {most[name]}.")
    before = tracked(play, name)
    correct(play, f"Override: {name.lower()} {before} → {value}", name, before, value)
    track(play, name, value)
