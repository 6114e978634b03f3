"""What working with tools takes."""

from utopia_nb.core.dice.pool import Pool
from utopia_nb.games.utopia.rules.characters.bodies import require_body
from utopia_nb.games.utopia.rules.gear.items import ItemEntry, working
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.rolls.checks import Check, rolled_difficulty

TOOLKITS = {"Engineer": "Toolkit (Engineer)", "Experiment": "Toolkit (Scientist)"}


def require_tools(play: UtopiaPlay, doing: str, skill: str, toolkit: str) -> None:
    """Refuse work without the training or the toolkit."""
    play.require(play.character.skills[skill], f"{doing} needs training in {skill}.")
    require_body(play, f"a {toolkit}")
    play.require(working(play, toolkit), f"{doing} needs a {toolkit}, which the shop sells.")


def action_for(skill: str) -> str:
    """The action that works with a skill."""
    return "Engineer" if skill == "engineering" else "Experiment"


def bench_check(play: UtopiaPlay, skill: str, against: Pool, task: str) -> Check:
    """An Engineer or Experiment roll, refused without its skill and toolkit."""
    action = action_for(skill)
    require_tools(play, f"The {action} action", skill, TOOLKITS[action])
    return Check(action, skill, against, task, {"toolkit"})


def crafting_difficulty(entry: ItemEntry) -> Pool:
    """2d10, and the item's own d6s."""
    return rolled_difficulty(entry.search_dice or 0, "crafting")
