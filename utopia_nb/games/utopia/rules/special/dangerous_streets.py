"""Dangerous Streets: trouble on the way to each new place."""

from utopia_nb.core.state.prompts import Option
from utopia_nb.games.utopia.rules.actions.locations import arriving
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.rolls.checks import fixed_difficulty
from utopia_nb.games.utopia.rules.rolls.skill_roll import skill_roll
from utopia_nb.games.utopia.rules.special.exposure import around, due_roll, forced
from utopia_nb.games.utopia.rules.week.danger import Location
from utopia_nb.games.utopia.rules.week.threats import threaten
from utopia_nb.story.oracle.complications import owe_complication


@arriving.at(-10)
def _cross_town(play: UtopiaPlay, location: Location) -> None:
    if not around(play, "Dangerous Streets"):
        return
    row = play.consult("dangerous streets")
    play.remark(row.text)
    if row.tag == "clear" or _slips_by(play, row.text):
        return
    if row.tag == "violence":
        threaten(play, "Street violence", role="street tough")
    else:
        owe_complication(play, f"On the way to {location.name}")


def _slips_by(play: UtopiaPlay, trouble: str) -> bool:
    if not play.character.skills["sneak"]:
        return False
    check = forced("Slip past", "sneak", fixed_difficulty(15))
    odds = due_roll(play, check)
    offers = [Option(name="face it"), Option(name="sneak", hint=f"{odds.label}, {odds.figure}.")]
    chosen = play.ask("streets", f"{trouble} Try to slip past?", offers)
    return chosen == "sneak" and skill_roll(play, check).success
