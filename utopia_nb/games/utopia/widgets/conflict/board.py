"""Both sides of a fight."""

from functools import partial
from typing import NamedTuple

from utopia_nb.core.names import plural
from utopia_nb.games.utopia.rules.conflict.allies import helpers
from utopia_nb.games.utopia.rules.conflict.datawave import bodies, can_revive
from utopia_nb.games.utopia.rules.conflict.drones import piloted
from utopia_nb.games.utopia.rules.conflict.records import (
    Fight,
    Fighter,
    Foe,
    Mark,
    as_fighter,
    defenses,
    fight_of,
    fighters,
    foes,
)
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.widgets.wounds import WoundTrack
from utopia_nb.story.pictures.showing import portrait_html
from utopia_nb.story.templating import render
from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen


class Combatant(NamedTuple):
    """A row of the board."""

    id: str
    member: str
    """The id of the character or member of the cast that they are, if any."""
    name: str
    rating: int
    """A character's defensive dice, or a foe's difficulty."""
    notes: list[str]
    track: WoundTrack
    marks: tuple[Mark, ...] = ()
    out: str = ""


def fight_in_view(screen: Screen[UtopiaPlay]) -> Fight | None:
    """The fight of the character in view, or else the newest that they could join."""
    return fight_of(screen.play) or next(reversed(screen.play.state.all(Fight)), None)


def _character(play: UtopiaPlay, fight: Fight, fighter: Fighter) -> Combatant:
    with as_fighter(play, fighter):
        character, allies, drones = play.character, helpers(play), piloted(play)
    dice = fighter.defensive_dice
    notes = {
        f"through {drones and plural(len(drones), drones[0].name)}": drones,
        f"with {', '.join(each.name for each in allies)}": allies,
        "ambush: cannot be hit": fighter.ambush == fight.round,
        f"falls after round {fighter.last_stand}": fighter.postponed,
        "has moved": fighter.acted >= fight.round and fighters(play, fight)[1:],
        f"{dice} defensive {'die' if dice == 1 else 'dice'}": dice,
    }
    wounds = fighter.damage if drones else character.wounds + fighter.postponed
    shown = [note for note, applies in notes.items() if applies]
    return Combatant(
        fighter.id, character.id, character.name, dice, shown, WoundTrack(wounds, fight.track)
    )


def _foe(fight: Fight, foe: Foe) -> Combatant:
    notes = {
        f"×{foe.count}": foe.count > 1,
        "powered armor": foe.armor,
        "cybernetic": foe.cybernetic,
    }
    shown = [note for note, applies in notes.items() if applies]
    marks = tuple(mark for mark in foe.marks if mark.last is None or mark.last >= fight.round)
    track = WoundTrack(foe.wounds, fight.track)
    return Combatant(
        foe.id, foe.person, foe.name, foe.rating(fight.round), shown, track, marks, foe.out
    )


@part("below", order=8)
def board(screen: Screen[UtopiaPlay]) -> str:
    """Who stands where, and how hurt they are."""
    play, fight = screen.play, fight_in_view(screen)
    if fight is None:
        return ""
    return render(
        "utopia/widgets/conflict/board.html",
        fight=fight,
        portrait=partial(portrait_html, screen.session),
        side=[_character(play, fight, fighter) for fighter in fighters(play, fight)],
        foes=[_foe(fight, foe) for foe in foes(play, fight)],
        defenses=defenses(play, fight),
        can_act=fight_of(play) and not screen.session.history.waiting,
    )


@part("below", order=80, shown=lambda screen: can_revive(screen.play))
def revival(screen: Screen[UtopiaPlay]) -> str:
    """The bodies that a dead character's backup could wake in."""
    play = screen.play
    return render(
        "utopia/widgets/conflict/revival.html", character=play.character, bodies=bodies(play)
    )
