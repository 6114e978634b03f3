"""Finding things out: Gather Information and Search."""

from typing import Annotated, Literal

from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.records import Line, Name
from utopia_nb.games.utopia.rules.characters.creation import with_knowledge
from utopia_nb.games.utopia.rules.gear.items import ItemEntry
from utopia_nb.games.utopia.rules.gear.market import find_supplier
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.checks import Check, How, against_danger
from utopia_nb.games.utopia.rules.rolls.effects import Advantage, Condition
from utopia_nb.games.utopia.rules.rolls.skill_roll import skill_roll
from utopia_nb.games.utopia.rules.special.exposure import require_city
from utopia_nb.story.solo.clues import offer_clue


@rule("Act", title="Gather Information")
def gather_information(
    play: UtopiaPlay,
    subject: Annotated[Name, Input("About", hint="the guards' patrols")],
    *,
    gain: Annotated[Literal["information", "knowledge"], Input("To gain")] = "information",
    how: How,
) -> None:
    """Learn a fact, for advantage on one later roll, or research a knowledge to keep.

    In a living world, a fact comes with a clue.
    """
    knowledge = with_knowledge(play, play.character.knowledge, [subject] * (gain == "knowledge"))
    check = Check("Gather Information", "investigation", against_danger(play), subject)
    if not skill_roll(play, check, how).success:
        return
    if gain == "knowledge":
        play.update(knowledge=knowledge)
        play.remark(f"New knowledge: {subject}", "effect")
    else:
        edge = Advantage(when="what you learned helps")
        play.create(Condition, name=subject, until="used", effects=[edge], text="Information")
        play.remark("Advantage on one roll that this helps", "effect")
        offer_clue(play)


@rule("Act")
def search(
    play: UtopiaPlay,
    what: Annotated[
        Line, Input("For", lambda play: play.content.names(ItemEntry), free=True, hint="a way in")
    ] = "",
    *,
    how: How,
) -> None:
    """Look for something hidden, or for a supplier of an item in the catalogue."""
    if item := play.content.get(ItemEntry, what):
        require_city(play, "shop")
        if find_supplier(play, item.name, item.search_dice, how):
            play.remark(f"{item.name} is on sale this week for {item.cost}", "effect")
    else:
        check = Check("Search", "investigation", against_danger(play), what, {"obstacle"})
        skill_roll(play, check, how)
