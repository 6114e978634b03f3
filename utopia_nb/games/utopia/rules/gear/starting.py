"""A murkblood's scavenged item."""

from utopia_nb.games.utopia.rules.gear.fitting import give
from utopia_nb.games.utopia.rules.gear.items import ItemEntry
from utopia_nb.games.utopia.rules.play import UtopiaPlay


def scavenge(play: UtopiaPlay, entry: ItemEntry) -> None:
    """Start with an item. An enhancement is installed if a skill point is left, or else waits."""
    points, graft = play.character.skill_points, entry.category == "enhancement"
    item = give(play, entry.name, host="" if graft and not points else None)
    if graft and item.host:
        play.update(skill_points=points - 1)
    elif entry.fits and not item.host:
        needs = "a skill point" if graft else " or ".join(entry.fits)
        play.remark(f"{item.name} waits to be installed: it needs {needs}", "effect")
