"""Knowledge for the rolls that the world forces, which have no form to pick it on."""

from typing import Annotated

from pydantic import Field

from utopia_nb.core.names import match
from utopia_nb.core.rules.rule import Input, Names
from utopia_nb.core.state.records import Key, Line, Record
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.checks import Stakes, staking
from utopia_nb.games.utopia.rules.rolls.solvable import solvable
from utopia_nb.games.utopia.rules.special.exposure import FORCED, ForcedRoll, expedition
from utopia_nb.games.utopia.rules.special.offers import offers
from utopia_nb.games.utopia.rules.special.switches import GROUP, Running


class Prepared(Record):
    """The knowledge that a character brings to each forced roll."""

    kind = "character"
    prepared: dict[Key, tuple[Line, ...]] = Field(default_factory=dict)


@rule(
    GROUP,
    title="Bring knowledge to a forced roll",
    timing="any",
    offered=lambda play: play.state.all(Running) or expedition(play) or offers(play),
)
def prepare_for(
    play: UtopiaPlay,
    roll: Annotated[ForcedRoll, Input("Roll")],
    *,
    knowledge: Annotated[Names, Input("Knowledge", lambda play: play.character.knowledge)] = (),
) -> None:
    """Say what knowledge helps a roll that a special rule makes for you, from now on."""
    character = play.character
    topics = tuple(dict.fromkeys(match(k, character.knowledge, "knowledge") for k in knowledge))
    sheet = play.state.get(Prepared, character.id)
    play.change(sheet, prepared={**sheet.prepared, roll: topics})
    play.remark(f"{roll}: with {' and '.join(topics) or 'no knowledge'} from now on", "effect")


@staking.at(5)
@solvable
def _bring_knowledge(play: UtopiaPlay, stakes: Stakes) -> None:
    if FORCED not in stakes.tags:
        return
    character, counted = play.character, {die.source for die in stakes.pool.dice}
    for roll, topics in play.state.get(Prepared, character.id).prepared.items():
        for topic in topics if roll.lower() in stakes.tags else ():
            if topic in character.knowledge and topic not in counted:
                stakes.pool.add(1, 6, topic)
