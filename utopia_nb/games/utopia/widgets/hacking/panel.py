"""The hack panel: beginning a complex hack, playing it, and what can be done inside."""

from utopia_nb.games.utopia.rules.characters.bodies import worn_body
from utopia_nb.games.utopia.rules.conflict.records import in_combat
from utopia_nb.games.utopia.rules.hacking.access import can_hack
from utopia_nb.games.utopia.rules.hacking.countermeasures import name_of
from utopia_nb.games.utopia.rules.hacking.getting_in import HackPosition, hack_position
from utopia_nb.games.utopia.rules.hacking.hack_solver import chance_in_steps
from utopia_nb.games.utopia.rules.hacking.inside import can_backdoor, open_systems, runnable
from utopia_nb.games.utopia.rules.hacking.jump import is_ghost
from utopia_nb.games.utopia.rules.hacking.records import Hack, hack_of
from utopia_nb.games.utopia.rules.hacking.relays import relay_of, relays
from utopia_nb.games.utopia.rules.hacking.simple import infected_relays
from utopia_nb.widgets.forms.form import form_for
from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen
from utopia_nb.widgets.slow_odds import slow_odds


def _shown(screen: Screen) -> object:
    play = screen.play
    return can_hack(play) or hack_of(play) or open_systems(play)


def _urgent(screen: Screen) -> object:
    """A hack under way, or a system just entered in which there is something to do."""
    play = screen.play
    if under_way := hack_of(play):
        return under_way.id
    for system in open_systems(play)[-1:]:
        if can_backdoor(play) or runnable(play, system):
            return f"{system.id}/{system.entered}/{system.visit}"
    return None


def _chance(screen: Screen, ahead: HackPosition, unrolled: int = 0) -> float | None:
    """The chance of getting in. A DDoS makes it slow, and then it is None until it is ready."""
    if not unrolled and not ahead.at.floods:
        return ahead.chance
    return slow_odds(screen, (ahead, unrolled), chance_in_steps(*ahead, unrolled)).answer


@part("side", title="Hack", order=30, shown=_shown, urgent=_urgent)
def hack(screen: Screen) -> str:
    """The hack under way; or else the system just entered, and the form for the next."""
    play = screen.play
    if under_way := hack_of(play):
        return _next_roll(screen, under_way)
    systems = open_systems(play)
    # What the player picked holds only until they get into another system.
    picked = screen.ui.get(f"inside:{len(systems)}", systems[-1].id if systems else "")
    if inside := next((each for each in systems if each.id == picked), None):
        return screen.html(
            "utopia/widgets/hacking/inside.html",
            systems=systems,
            inside=inside,
            programs=runnable(play, inside),
            datajack=can_backdoor(play),
        )
    form = form_for(screen, "complex_hack")
    prospect = form.forecast
    return screen.html(
        "utopia/widgets/hacking/begin.html",
        systems=systems,
        has_relay=bool(relays(play)),
        infected=infected_relays(play),
        chance=_chance(screen, prospect.ahead, len(prospect.floods)) if prospect else None,
        form=form,
    )


def _next_roll(screen: Screen, under_way: Hack) -> str:
    """Its form, without the knowledge that the whole hack already counts."""
    play, form = screen.play, form_for(screen, "hack_roll")
    for control in form.controls:
        if control.name == "knowledge":
            control.options = [o for o in control.options if o.name not in under_way.knowledge]
    form.controls = [c for c in form.controls if c.options or c.name != "knowledge"]
    chance = (
        _chance(screen, hack_position(play, under_way, form.forecast)) if form.forecast else None
    )
    return screen.html("utopia/widgets/hacking/rolling.html", form=form, chance=chance)


@part("below", order=9, shown=lambda screen: hack_of(screen.play))
def console(screen: Screen) -> str:
    """How the hack under way stands."""
    play = screen.play
    if not (under_way := hack_of(play)):
        return ""
    return screen.html(
        "utopia/widgets/hacking/console.html",
        hack=under_way,
        relay=relay_of(play, under_way.relay),
        coming=[name_of(row) for row in under_way.probed],
    )


@part("below", order=40, shown=lambda screen: is_ghost(screen.play))
def jump(screen: Screen) -> str:
    """Jump, when a Ghost has no body or a damaged one."""
    play = screen.play
    hurt = any(wound.track == "body" for wound in play.character.wounds)
    if play.character.dead or in_combat(play) or (worn_body(play) and not hurt):
        return ""
    return screen.html("utopia/widgets/hacking/jump.html", hurt=hurt)
