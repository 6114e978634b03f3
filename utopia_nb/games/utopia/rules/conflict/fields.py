"""Gear that changes the ground for three rounds: a flask of toxin, and a kinetic screen."""

from utopia_nb.core.content.effects import Source
from utopia_nb.core.state.records import Key
from utopia_nb.games.utopia.rules.conflict.entrances import arrived
from utopia_nb.games.utopia.rules.conflict.fights import environment_phase
from utopia_nb.games.utopia.rules.conflict.harm import (
    mark_foe,
)
from utopia_nb.games.utopia.rules.conflict.hazards import breathes_it
from utopia_nb.games.utopia.rules.conflict.records import (
    Foe,
    Mark,
    as_fighter,
    current,
    fight_of,
    fighters,
    in_combat,
    standing,
)
from utopia_nb.games.utopia.rules.gear.items import (
    Item,
    running_id,
)
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.rolls.effects import HANDLERS, Condition, Modifier, run_handler
from utopia_nb.games.utopia.rules.rolls.solvable import solvable_unless

FUMES = "Toxin fumes"
HALF_A_MINUTE = 3


def _weaken(play: UtopiaPlay, name: str, among: list[Foe]) -> int:
    """Take 2d6 off some foes' difficulty for three rounds, and return what was rolled."""
    number, rolled = current(play).round, play.sum("toxin", 2)
    mark = Mark(name=name, amount=-rolled, first=number, last=number + HALF_A_MINUTE - 1)
    for foe in among:
        mark_foe(play, foe, mark)
    return rolled


class Primed(Condition):
    """Something set off ahead of a combat, whose rounds count from the opening of it."""

    handler: Key = ""


def _prime(play: UtopiaPlay, source: Source, handler: str) -> None:
    item, text = play.state.get(Item, source.id), "takes effect if a fight starts in this scene"
    play.create(
        Primed, id=running_id(item), name=item.name, until="scene", text=text, handler=handler
    )
    play.remark(f"{item.name} {text}", "effect")


@arrived.join
def _spring(play: UtopiaPlay) -> None:
    for fighter in fighters(play, current(play)) if in_combat(play) else ():
        with as_fighter(play, fighter):
            for primed in [each for each in play.mine(Primed) if each.handler]:
                play.remove(primed)
                run_handler(play, primed.handler, Source(primed.name, ()))


def _toxin(play: UtopiaPlay, source: Source) -> None:
    if not fight_of(play):
        _prime(play, source, "toxin")
        return
    fight = current(play)
    rolled = _weaken(play, "choking", [foe for foe in standing(play) if foe.breathes])
    play.change(fight, fumes_until=fight.round + HALF_A_MINUTE - 1)
    for fighter in fighters(play, fight):
        with as_fighter(play, fighter):
            if breathes_it(play):
                text = f"−{rolled} on every roll for {HALF_A_MINUTE} rounds"
                effects = (Modifier(amount=-rolled),)
                fumes = f"fumes-{fighter.id}"
                play.create(
                    Condition, id=fumes, name=FUMES, until="scene", text=text, effects=effects
                )
                play.remark(f"{FUMES}: {text}", "effect")


@environment_phase.at(0)
@solvable_unless(lambda duel: current(duel.play).fumes_until)
def _clear_the_air(play: UtopiaPlay) -> None:
    fight = current(play)
    if fight.fumes_until and fight.round > fight.fumes_until:
        play.change(fight, fumes_until=0)
        for fighter in fighters(play, fight):
            if fumes := play.state.find(Condition, f"fumes-{fighter.id}"):
                play.remove(fumes)


def _kinetic_screen(play: UtopiaPlay, source: Source) -> None:
    if in_combat(play):
        fight = current(play)
        play.change(fight, screened_until=fight.round + HALF_A_MINUTE - 1)
        _weaken(play, "screened off", [foe for foe in standing(play) if foe.armed == "ranged"])
    else:
        _prime(play, source, "kinetic screen")


HANDLERS.update({"toxin": _toxin, "kinetic screen": _kinetic_screen})
