"""The status strip."""

from utopia_nb.extend import Screen, part, render
from utopia_nb.games.ghosting.rules.conflict.stress import consequences_of
from utopia_nb.games.ghosting.rules.play import GhostingPlay
from utopia_nb.games.ghosting.rules.rolls.fate_roll import gm_points
from utopia_nb.games.ghosting.rules.scenes.framing import Progress
from utopia_nb.games.ghosting.widgets.stress.tracks import stress_tracks


@part("status", order=10)
def status(screen: Screen[GhostingPlay]) -> str:
    """Fate points, stress and consequences."""
    play, character = screen.play, screen.play.character
    return render(
        "ghosting/widgets/status/status.html",
        character=character,
        crew=screen.characters,
        tracks=stress_tracks(play, character),
        consequences=consequences_of(play, character),
        gm_points=gm_points(play),
        progress=play.settings(Progress),
    )
