"""The Conflict panel: each move of a fight, with its odds."""

from dataclasses import replace
from typing import Any

from utopia_nb.games.utopia.odds.winning import ATTACKS
from utopia_nb.games.utopia.rules.abilities.herb_pouch import POUCH
from utopia_nb.games.utopia.rules.conflict.allies import ally_options
from utopia_nb.games.utopia.rules.conflict.attack import KILL_SHOT, kill_shot_refusal, strike_of
from utopia_nb.games.utopia.rules.conflict.biohack import biohack_check, hackable
from utopia_nb.games.utopia.rules.conflict.defenses import disable_check
from utopia_nb.games.utopia.rules.conflict.effects import Biohack, Blast, FiresDarts, RapidFire
from utopia_nb.games.utopia.rules.conflict.fights import is_out
from utopia_nb.games.utopia.rules.conflict.moves import WITH_WORDS, dash_check, evasion_check
from utopia_nb.games.utopia.rules.conflict.records import Fight, defenses, fight_of, me, standing
from utopia_nb.games.utopia.rules.conflict.talents import CHEM_PACK, POISON_SPREADER, ready
from utopia_nb.games.utopia.rules.conflict.weapons import TELEKINESIS, Wield, arms, last_weapon
from utopia_nb.games.utopia.rules.gear.items import entry_of, working
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.rolls.checks import Check, stakes_of
from utopia_nb.games.utopia.rules.rolls.effects import effects_on
from utopia_nb.games.utopia.rules.rolls.skill_roll import PLAIN
from utopia_nb.games.utopia.widgets.conflict.board import fight_in_view
from utopia_nb.games.utopia.widgets.conflict.move_odds import move_odds_html
from utopia_nb.story.templating import render
from utopia_nb.widgets.forms.form import form_for, render_form
from utopia_nb.widgets.forms.prompt import prompt_html
from utopia_nb.widgets.panels.tray.panel import last_roll_html
from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen
from utopia_nb.widgets.ui_state import PanelState


class ConflictState(PanelState, name="conflict"):
    """The rule whose form is open, and the fight and latest action when it was last shown."""

    move: str = ""
    fight: str = ""
    after: str = ""


def _moves(play: UtopiaPlay, fight: Fight) -> dict[str, Check | None]:
    """The rules that have a button, each with its roll if it can be made now."""
    moves: dict[str, Check | None] = {}
    if is_out(play) or me(play).acted >= fight.round:
        return moves
    if standing(play):
        moves = {
            "attack": strike_of(play, Wield(weapon=last_weapon(play) * fight.combat)).check,
            "take_cover": evasion_check(play, "Take Cover"),
            "look_for_an_opening": evasion_check(play, "Look for an Opening"),
            "dash": dash_check(play),
        }
        if ready(play, KILL_SHOT):
            moves["kill_shot"] = None if kill_shot_refusal(play) else moves["attack"]
        if effects_on(play, Biohack, ()) and (fresh := hackable(play)):
            moves["biohack"] = biohack_check(play, fresh[0])
    if (firing := defenses(play, fight)) and me(play).distracted < fight.round:
        moves["disable_defenses"] = disable_check(play, firing[0])
    return moves


def _fleeing(play: UtopiaPlay, moves: dict[str, Check | None]) -> float | None:
    """The chance of a Dash to get away, if one can be made now."""
    dash = moves.get("dash")
    return stakes_of(play, replace(dash, tags={*dash.tags, "flee"}), PLAIN).chance if dash else None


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
        "slip_herbs": facing and POUCH in play.character.abilities,
        "add_ally": ally_options(play),
        "add_foe": True,
        "face_defenses": fight.combat,
        "add_hazard": True,
        "adjust_fight": True,
    }
    return [name for name, yes in applies.items() if yes]


def _picked(screen: Screen[UtopiaPlay], fight: Fight, moves: list[str], extras: list[str]) -> str:
    """A move stays picked through its fight, and an extra until something has been played."""
    state, now = screen.ui.of(ConflictState), screen.session.history.moved
    stale = state.fight != fight.id or (state.after != now and state.move not in moves)
    if state.fight and stale:
        state.move = ""
    state.fight, state.after = fight.id, now
    if state.move in (*moves, *extras):
        return state.move
    return "end_fight" if is_out(screen.play) else next(iter(moves), "")


def _not_asked(screen: Screen[UtopiaPlay], fight: Fight, name: str) -> dict[str, Any]:
    """The arguments that make no sense here, at their defaults."""
    play = screen.play
    if name == "dash":
        return {"skill": ""} if fight.combat else {}
    if name == "slip_herbs":
        return {"determination": 1}
    if name not in ATTACKS:
        return {}
    asked: dict[str, object] = {}
    if fight.combat:
        held, wanted = arms(play), screen.ui.form(name).get("weapon", last_weapon(play))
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


@part(
    "side",
    title="Conflict",
    order=15,
    shown=fight_in_view,
    urgent=lambda screen: (fight := fight_in_view(screen)) and fight.id,
)
def conflict(screen: Screen[UtopiaPlay]) -> str:
    """The last dice, and the next move."""
    play, fight, rules = screen.play, fight_in_view(screen), screen.session.game.rules
    if fight is None:
        return ""
    if prompt := prompt_html(screen):
        return last_roll_html(screen) + prompt
    moves, extras = (_moves(play, fight), _extras(play, fight)) if fight_of(play) else ({}, [])
    name = _picked(screen, fight, list(moves), extras) if extras else "join_fight"
    chances = {move: stakes_of(play, check, PLAIN).chance for move, check in moves.items() if check}
    shown, titles = "", {} if fight.combat else WITH_WORDS
    if name:
        fixed = _not_asked(screen, fight, name) if extras else {"fight": fight.id}
        form = form_for(screen, name, **fixed)
        form.fold("advantage", "disadvantage", "bravado")  # They make room for the move's odds.
        if form.forecast and name in chances:
            chances[name] = form.forecast.chance
        title = titles.get(form.rule.title, form.rule.title)
        shown = render_form(screen, form, title, move_odds_html(screen, form))
    return last_roll_html(screen) + render(
        "utopia/widgets/conflict/conflict.html",
        moves=[(rules[move], chances.get(move)) for move in moves],
        fleeing=_fleeing(play, moves),
        extras=[rules[extra] for extra in extras],
        picked=rules.get(name),
        titles=titles,
        form=shown,
    )
