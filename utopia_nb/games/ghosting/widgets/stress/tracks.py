"""Stress tracks with their marks, and consequences."""

from typing import NamedTuple

from utopia_nb.games.ghosting.rules.aspects.invoking import Aspect
from utopia_nb.games.ghosting.rules.characters.figures import Figure, Track
from utopia_nb.games.ghosting.rules.conflict.stress import ABSORBS, consequences_of, tracks_of
from utopia_nb.games.ghosting.rules.play import GhostingPlay


class StressTrack(NamedTuple):
    """One of a figure's tracks."""

    figure: Figure
    name: Track
    size: int

    @property
    def marked(self) -> tuple[int, ...]:
        """The numbers of the boxes that are marked."""
        return self.figure.stress.get(self.name, ())

    @property
    def boxes(self) -> list[tuple[int, bool]]:
        """Each box's number, and whether it is marked."""
        return [(box, box in self.marked) for box in range(1, self.size + 1)]

    def toggled(self, box: int) -> list[int]:
        """The marks after a click on a box."""
        return [n for n in self.marked if n != box] if box in self.marked else [*self.marked, box]


def stress_tracks(play: GhostingPlay, figure: Figure) -> list[StressTrack]:
    """Every track that a figure has."""
    return [StressTrack(figure, *track) for track in tracks_of(play, figure).items()]


def by_severity(play: GhostingPlay) -> dict[str, list[Aspect]]:
    """The character's mild, moderate and severe consequences."""
    taken = consequences_of(play, play.character)
    return {name: [each for each in taken if each.severity == name] for name in ABSORBS}
