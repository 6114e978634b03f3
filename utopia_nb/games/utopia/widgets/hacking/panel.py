"""The hack panel: beginning a complex hack, playing it, and what can be done inside."""

from markupsafe import Markup

from utopia_nb.games.utopia.rules.characters.bodies import worn_body
from utopia_nb.games.utopia.rules.conflict.records import in_combat
from utopia_nb.games.utopia.rules.gear.items import held
from utopia_nb.games.utopia.rules.hacking.access import can_hack
from utopia_nb.games.utopia.rules.hacking.countermeasures import name_of
from utopia_nb.games.utopia.rules.hacking.getting_in import HackPosition, hack_position
from utopia_nb.games.utopia.rules.hacking.hack_solver import chance_in_steps
from utopia_nb.games.utopia.rules.hacking.inside import can_backdoor, open_systems, runnable
from utopia_nb.games.utopia.rules.hacking.jump import is_ghost
from utopia_nb.games.utopia.rules.hacking.records import Hack, System, hack_of
from utopia_nb.games.utopia.rules.hacking.relays import idle_relay, relay_of, relays
from utopia_nb.games.utopia.rules.hacking.simple import infected_relays
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.story.templating import render
from utopia_nb.widgets.forms.form import form_for, form_html, render_form
from utopia_nb.widgets.forms.prompt import prompt_html
from utopia_nb.widgets.panels.tray.panel import last_roll_html
from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen
from utopia_nb.widgets.slow_odds import slow_odds
from utopia_nb.widgets.ui_state import PanelState


class HackState(PanelState, name="hack"):
    """The system picked, which holds while the number of systems entered stays the same."""

    system: str = ""
    entered: int = 0


def _shown(screen: Screen[UtopiaPlay]) -> object:
    play = screen.play
    return can_hack(play) or hack_of(play) or open_systems(play)


def _urgent(screen: Screen[UtopiaPlay]) -> object:
    """A hack under way, or a system just entered in which there is something to do."""
    play = screen.play
    if under_way := hack_of(play):
        return under_way.id
    for system in open_systems(play)[-1:]:
        if can_backdoor(play) or runnable(play, system):
            return f"{system.id}/{system.entered}/{system.visit}"
    return None


def _chance(screen: Screen[UtopiaPlay], ahead: HackPosition, unrolled: int = 0) -> float | None:
    """The chance of getting in. A DDoS makes it slow, and then it is None until it is ready."""
    if not unrolled and not ahead.at.floods:
        return ahead.chance
    return slow_odds(screen, (ahead, unrolled), chance_in_steps(*ahead, unrolled)).answer


@part("side", title="Hack", order=30, shown=_shown, urgent=_urgent)
def hack(screen: Screen[UtopiaPlay]) -> str:
    """The hack under way; or else the system just entered, or the form for the next."""
    last_roll, state = last_roll_html(screen), screen.ui.of(HackState)
    if prompt := prompt_html(screen):
        return last_roll + prompt
    if under_way := hack_of(screen.play):
        return last_roll + _next_roll(screen, under_way)
    systems = open_systems(screen.play)
    picked = systems[-1].id if systems and state.entered != len(systems) else state.system
    system = next((each for each in systems if each.id == picked), None)
    return last_roll + (_inside(screen, system, systems) if system else _begin(screen, systems))


def _begin(screen: Screen[UtopiaPlay], systems: list[System]) -> Markup:
    form = form_for(screen, "complex_hack")
    forecast = form.forecast
    return render(
        "utopia/widgets/hacking/begin.html",
        systems=systems,
        relays=relays(screen.play),
        idle=next(iter(held(screen.play, "relay")), None),
        why_idle=idle_relay(screen.play),
        infected=infected_relays(screen.play),
        form=form,
        in_sight=[each for each in form.controls if not each.about.more],
        folded=[each for each in form.controls if each.about.more],
        chance=forecast and _chance(screen, forecast.ahead, len(forecast.floods)),
    )


def _next_roll(screen: Screen[UtopiaPlay], under_way: Hack) -> Markup:
    """Its form, without the knowledge that the whole hack already counts."""
    form = form_for(screen, "hack_roll")
    for control in form.controls:
        if control.name == "knowledge":
            control.options = [o for o in control.options if o.name not in under_way.knowledge]
    form.controls = [c for c in form.controls if c.options or c.name != "knowledge"]
    if not form.forecast:
        return render_form(screen, form)
    chance = _chance(screen, hack_position(screen.play, under_way, form.forecast))
    return render("utopia/widgets/hacking/rolling.html", chance=chance) + render_form(screen, form)


def _inside(screen: Screen[UtopiaPlay], system: System, systems: list[System]) -> Markup:
    return render(
        "utopia/widgets/hacking/inside.html",
        system=system,
        systems=systems,
        others=[each for each in systems if each.id != system.id],
        week=screen.number,
        programs=runnable(screen.play, system),
        backdoor_form=can_backdoor(screen.play) and form_html(screen, "backdoor", system=system.id),
    )


@part("below", order=9)
def console(screen: Screen[UtopiaPlay]) -> str:
    """How the hack under way stands."""
    if not (under_way := hack_of(screen.play)):
        return ""
    return render(
        "utopia/widgets/hacking/console.html",
        hack=under_way,
        relay=relay_of(screen.play, under_way.relay),
        coming=[name_of(row) for row in under_way.probed],
        waiting=screen.session.history.waiting,
    )


@part("below", order=40, shown=lambda screen: is_ghost(screen.play))
def jump(screen: Screen[UtopiaPlay]) -> str:
    """Jump, when a Ghost has no body or a damaged one."""
    play = screen.play
    hurt = any(wound.track == "body" for wound in play.character.wounds)
    if play.character.dead or in_combat(play) or (worn_body(play) and not hurt):
        return ""
    return render("utopia/widgets/hacking/jump.html", hurt=hurt)
