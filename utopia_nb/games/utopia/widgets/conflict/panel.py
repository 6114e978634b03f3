"""A fight: both sides under the story, and each move with its odds in the panel."""

from dataclasses import dataclass
from typing import Any

from utopia_nb.games.utopia.game import UtopiaPlay
from utopia_nb.games.utopia.odds.winning import ATTACKS
from utopia_nb.games.utopia.rules.conflict.allies import ally_options, helpers
from utopia_nb.games.utopia.rules.conflict.attack import (
    KILL_SHOT,
    kill_shot_refusal,
    strike_of,
)
from utopia_nb.games.utopia.rules.conflict.biohack import biohack_check, hackable
from utopia_nb.games.utopia.rules.conflict.datawave import bodies, can_revive
from utopia_nb.games.utopia.rules.conflict.defenses import disable_check
from utopia_nb.games.utopia.rules.conflict.drones import piloted
from utopia_nb.games.utopia.rules.conflict.effects import Biohack, Blast, FiresDarts, RapidFire
from utopia_nb.games.utopia.rules.conflict.fights import is_out
from utopia_nb.games.utopia.rules.conflict.moves import dash_check, evasion_check
from utopia_nb.games.utopia.rules.conflict.records import (
    Fight,
    Fighter,
    as_fighter,
    defenses,
    fight_of,
    fighters,
    foes,
    me,
    standing,
)
from utopia_nb.games.utopia.rules.conflict.talents import CHEM_PACK, POISON_SPREADER, ready
from utopia_nb.games.utopia.rules.conflict.weapons import TELEKINESIS, Wield, arms, last_weapon
from utopia_nb.games.utopia.rules.gear.items import entry_of, working
from utopia_nb.games.utopia.rules.rolls.checks import Check, stakes_of
from utopia_nb.games.utopia.rules.rolls.effects import effects_on
from utopia_nb.games.utopia.rules.rolls.skill_roll import PLAIN
from utopia_nb.games.utopia.widgets.conflict.move_odds import move_odds_of
from utopia_nb.widgets.forms.form import EDGES, form_for
from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen


@dataclass
class Choice:
    """A button that picks a move."""

    rule: str
    check: Check | None = None
    note: str = ""


def _fight(screen: Screen) -> Fight | None:
    """The fight of the character in view, or else the newest that they could join."""
    play = screen.play
    return fight_of(play) or next(reversed(play.state.all(Fight)), None)


def _moves(play: UtopiaPlay, fight: Fight) -> list[Choice]:
    moves = []
    if standing(play):
        attack = strike_of(play, Wield(weapon=last_weapon(play) * fight.combat)).check
        moves += [
            Choice("attack", attack),
            Choice("take_cover", evasion_check(play, "Take Cover")),
            Choice("look_for_an_opening", evasion_check(play, "Look for an Opening")),
            Choice("dash", dash_check(play)),
        ]
        if ready(play, KILL_SHOT):
            waiting = kill_shot_refusal(play)
            moves.append(Choice("kill_shot", None if waiting else attack, "not yet"))
        if effects_on(play, Biohack, ()) and (fresh := hackable(play)):
            moves.append(Choice("biohack", biohack_check(play, fresh[0])))
    if (firing := defenses(play, fight)) and me(play).distracted < fight.round:
        moves.append(Choice("disable_defenses", disable_check(play, firing[0])))
    return moves


def _extras(play: UtopiaPlay, fight: Fight) -> list[str]:
    """The rules that the panel keeps in a list, where they apply."""
    facing = standing(play)
    applies = {
        "other_move": facing,
        "end_fight": True,
        "dismiss_foe": facing[1:],
        "use_item": any(entry_of(play, item).use for item in working(play)),
        "enhance": CHEM_PACK in play.character.abilities,
        "spread_poison": ready(play, POISON_SPREADER),
        "add_ally": ally_options(play),
        "add_foe": True,
        "face_defenses": fight.combat,
        "add_hazard": True,
        "adjust_fight": True,
    }
    return [name for name, yes in applies.items() if yes]


def _picked(screen: Screen, fight: Fight, moves: list[str], extras: list[str]) -> str:
    """The rule whose form is open. A move stays picked through its fight, and an extra until it
    has been played."""
    ui, now = screen.ui, [fight.id, screen.session.history.moved]
    before, ui["move at"] = ui.get("move at", now), now
    if before[0] != fight.id or (before != now and ui.get("move") not in moves):
        ui.pop("move", None)
    if ui.get("move") in (*moves, *extras):
        return str(ui["move"])
    return "end_fight" if is_out(screen.play) else next(iter(moves), "")


def _not_asked(screen: Screen, fight: Fight, name: str) -> dict[str, Any]:
    """The arguments that make no sense here, at their defaults."""
    play = screen.play
    if name == "dash":
        return {"skill": ""} if fight.combat else {}
    if name not in ATTACKS:
        return {}
    asked: dict[str, object] = {}
    if fight.combat:
        held = arms(play)
        wanted = screen.ui.get(f"form:{name}", {}).get("weapon", last_weapon(play))
        arm = next((each for each in held if each.id == wanted), held[0])
        asked = {
            "weapon": held[1:],
            "skill": arm.skills[1:],
            "darts": arm.has(FiresDarts),
            "rapid_fire": arm.has(RapidFire),
            "psychic_dice": arm.name == TELEKINESIS,
            "in_the_blast": arm.has(Blast),
            "distance": "ranged weapons" in arm.skills,
        }
    return {key: default for key, default in Wield() if not asked.get(key)}


def _side(play: UtopiaPlay, fighter: Fighter) -> dict[str, Any]:
    with as_fighter(play, fighter):
        return {
            "fighter": fighter,
            "character": play.character,
            "allies": [helper.name for helper in helpers(play)],
            "drones": piloted(play),
        }


@part("below", order=8, shown=_fight)
def board(screen: Screen) -> str:
    """Who stands where, and how hurt they are."""
    play, fight = screen.play, _fight(screen)
    if fight is None:
        return ""
    return screen.html(
        "utopia/widgets/conflict/board.html",
        fight=fight,
        side=[_side(play, fighter) for fighter in fighters(play, fight)],
        foes=foes(play, fight),
        defenses=defenses(play, fight),
        can_act=fight_of(play) and not screen.session.history.waiting,
    )


@part(
    "side",
    title="Conflict",
    order=15,
    shown=_fight,
    urgent=lambda screen: (fight := _fight(screen)) and fight.id,
)
def conflict(screen: Screen) -> str:
    """The last dice, and the next move."""
    play, fight, rules = screen.play, _fight(screen), screen.session.game.rules
    if fight is None:
        return ""
    moves, extras, form = [], [], None
    if not screen.session.history.waiting and not fight_of(play):
        form = form_for(screen, "join_fight", fight=fight.id)
    elif not screen.session.history.waiting:
        moves = [] if is_out(play) or me(play).acted >= fight.round else _moves(play, fight)
        extras = _extras(play, fight)
        name = _picked(screen, fight, [move.rule for move in moves], extras)
        form = form_for(screen, name, **_not_asked(screen, fight, name)) if name else None
    if form:
        form.fold(*EDGES)  # They make room for the move's odds.
    chances = {m.rule: stakes_of(play, m.check, PLAIN).chance for m in moves if m.check}
    if form and form.forecast and form.id in chances:
        chances[form.id] = form.forecast.chance
    return screen.html(
        "utopia/widgets/conflict/conflict.html",
        moves=moves,
        chances=chances,
        extras=[rules[name] for name in extras],
        form=form,
        move_odds=move_odds_of(screen, form),
    )


@part("below", order=80, shown=lambda screen: can_revive(screen.play))
def revival(screen: Screen) -> str:
    """The bodies that a dead character's backup could wake in."""
    return screen.html("utopia/widgets/conflict/revival.html", bodies=bodies(screen.play))
