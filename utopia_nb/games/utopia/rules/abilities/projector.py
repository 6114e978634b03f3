"""The Portable Hologram Projector, which a Glamour starts with and anyone can buy."""

from typing import Annotated

from utopia_nb.core.rules.rule import Input, Rule
from utopia_nb.core.state.records import Line, Record
from utopia_nb.games.utopia.rules.characters.bodies import require_body
from utopia_nb.games.utopia.rules.characters.creation import ability_gained
from utopia_nb.games.utopia.rules.gear.bonuses import source_of
from utopia_nb.games.utopia.rules.gear.fitting import give
from utopia_nb.games.utopia.rules.gear.items import held, working
from utopia_nb.games.utopia.rules.play import UtopiaPlay, admitting, rule
from utopia_nb.games.utopia.rules.rolls.effects import check_uses, uses_left

PROJECTOR = "Portable Hologram Projector"


class Issued(Record):
    """Whether a Glamour has had their projector. An earlier release kept it as an ability only."""

    kind = "character"
    projector_issued: bool = False


def _owed(play: UtopiaPlay) -> bool:
    if play.who is None or PROJECTOR not in play.character.abilities:
        return False
    return not play.state.get(Issued, play.who).projector_issued


def _issue_projector(play: UtopiaPlay, _: str | Rule) -> None:
    if _owed(play):
        with play.skippable_on_resume():
            give(play, PROJECTOR)
            play.change(play.state.get(Issued, play.character.id), projector_issued=True)


ability_gained.join(_issue_projector)
admitting.join(_issue_projector)


def _has_projector(play: UtopiaPlay) -> bool:
    return bool(held(play, PROJECTOR)) or _owed(play)


@rule("Abilities", title="Project a hologram", tags=["instant"], offered=_has_projector)
def project_hologram(
    play: UtopiaPlay, image: Annotated[Line, Input("Of what", hint="their boss, furious")] = ""
) -> None:
    """Get past an obstacle with no roll. For advantage instead, pick the projector on a roll."""
    require_body(play, f"the {PROJECTOR}")
    projectors = [source_of(play, item) for item in working(play, PROJECTOR)]
    play.require(projectors, f"{play.character.name} does not have a working {PROJECTOR}.")
    if projectors:
        fullest = max(projectors, key=lambda each: uses_left(play, each) or 0)
        check_uses(play, fullest)
        play.count(fullest.id)
    play.remark(f"A hologram{f' of {image}' if image else ''} clears the way.")
