"""The actions that the tray keeps in sight."""

from utopia_nb.games.ghosting.rules.play import GhostingPlay
from utopia_nb.widgets.panels.tray.panel import likely


@likely.join
def _likely(_: GhostingPlay) -> list[str]:
    return ["overcome", "create_advantage", "treat", "conflict", "compel", "hack"]
