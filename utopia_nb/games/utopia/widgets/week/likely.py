"""The actions that the tray keeps in sight."""

from utopia_nb.games.utopia.rules.characters.goals import Goal
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.week.danger import push_refusal
from utopia_nb.games.utopia.rules.week.living import expenses
from utopia_nb.widgets.panels.tray.panel import likely


@likely.join
def _likely(play: UtopiaPlay) -> list[str]:
    character = play.character
    called_for = {
        "fight_threat": True,  # The tray lists it only while an enemy is in the way.
        "treat_wounds": character.wounds,
        "gather_resources": character.resources < expenses(play),
        "take_job": not any(goal.term == "short" for goal in play.mine(Goal)),
        "lay_low": push_refusal(play),
    }
    usual = ["persuade", "sneak", "fight", "gather_information"]
    return ["use_skill", *(name for name, needed in called_for.items() if needed), *usual]
