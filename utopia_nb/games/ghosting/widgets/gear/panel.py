"""Gear on the screen: its tab, its step in the builder, and ammo in the status strip."""

from typing import Any

from pydantic import ValidationError

from utopia_nb.core.errors import PlayError
from utopia_nb.core.rules.rule import literals
from utopia_nb.core.state.cast import Person
from utopia_nb.games.ghosting.game import GhostingPlay
from utopia_nb.games.ghosting.rules.characters.creation import RANKS, Outfit
from utopia_nb.games.ghosting.rules.characters.figures import Npc
from utopia_nb.games.ghosting.rules.conflict.initiative import current
from utopia_nb.games.ghosting.rules.gear import designing
from utopia_nb.games.ghosting.rules.gear.acquiring import Clinic, bill, recovery_from
from utopia_nb.games.ghosting.rules.gear.ammo import in_hand
from utopia_nb.games.ghosting.rules.gear.catalog import Slots, Trait
from utopia_nb.games.ghosting.rules.gear.flaws import flaws_of
from utopia_nb.games.ghosting.rules.gear.inventory import catalog, owned, sample
from utopia_nb.games.ghosting.rules.gear.upgrades import fittings_for, switches
from utopia_nb.games.ghosting.rules.scenes.options import Options
from utopia_nb.games.ghosting.widgets.builder.panel import builder_cards
from utopia_nb.widgets.forms.form import Form, arguments
from utopia_nb.widgets.panels.sphere.panel import card_rows
from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen, steady

SHELVES = {
    "Weapons": ("weapon",),
    "Armor": ("armor",),
    "Upgrades": ("interface", "upgrade"),
    "Devices": ("device", "machine"),
}
TABS = (("", "Mine"), *((name, name) for name in (*SHELVES, "Design")))


@part("status", order=20)
@steady
def gear_status(screen: Screen) -> str:
    """In a conflict: the gun in hand, and anything that could be switched on."""
    play = screen.play
    if not current(play):
        return ""
    gun = in_hand(play, play.character, "Shoot")
    return screen.html("ghosting/widgets/gear/status.html", gun=gun, switches=switches(play))


@part("tab", title="Gear", order=25)
def gear_tab(screen: Screen) -> str:
    """What the character has, the catalog, and the gear builder."""
    shelf = screen.ui.get("shelf", "")
    if shelf == "Design":
        page = _designer(screen)
    else:
        page = _shelf(screen, shelf) if shelf in SHELVES else _belongings(screen)
    return screen.html("ghosting/widgets/gear/gear.html", shelves=TABS, shelf=shelf, page=page)


def _belongings(screen: Screen) -> str:
    play, character = screen.play, screen.play.character
    rows = [
        (held, held.total(Slots), fittings_for(play, held), flaws_of(play, character, held.name))
        for held in owned(play, character)
    ]
    idle = [option.name for option in switches(play)]
    return screen.html("ghosting/widgets/gear/belongings.html", rows=rows, idle=idle)


def _shelf(screen: Screen, shelf: str) -> str:
    play = screen.play
    stock = [sample(play, gear) for gear in catalog(play) if gear.category in SHELVES[shelf]]
    picked = next((held for held in stock if held.name == screen.ui.get("ware")), stock[0])
    recovery = recovery_from(picked.gear, Clinic())
    mine = {held.name for held in owned(play, play.character)}
    return screen.html(
        "ghosting/widgets/gear/catalog.html",
        stock=stock,
        picked=picked,
        recovery=recovery,
        mine=mine,
    )


def _designer(screen: Screen) -> str:
    play, rule = screen.play, screen.session.game.find("design_gear")
    form = Form("design", rule, screen.ui.get("form:design") or {})
    args = arguments(rule, form.values)
    form.preview(screen, {"name": "…"} | args)
    try:
        chosen = {name: value for name, value in args.items() if name != "name"}
        steps = designing.price(play, designing.Design.model_validate(chosen))
    except (PlayError, ValidationError):
        steps = []  # The form's preview says what is wrong.
    traits = play.content.all(Trait)
    return screen.html(
        "ghosting/widgets/gear/designer.html",
        form=form,
        values=form.values,
        steps=steps,
        cost=designing.cost_of(steps),
        stunts=[trait for trait in traits if trait.category in designing.STUNT_CATEGORIES],
        drawbacks=[trait for trait in traits if trait.category == "aspect" and trait.cost < 0],
        skills=designing.DEVICE_SKILLS,
        kinds={name: _words(name) for name in ("category", "attack", "harm")},
    )


def _words(field: str) -> list[str]:
    return literals(designing.Design.model_fields[field].annotation)


@builder_cards.join
def _outfitter(screen: Screen, values: dict[str, Any]) -> str:
    play = screen.play
    options, stock = play.settings(Options), [gear for gear in catalog(play) if gear.for_sale]
    chosen = [gear for gear in stock if gear.name in values.get("gear", ())]
    resources = dict(zip(values["skills"], RANKS, strict=True)).get("Resources", 0)
    outfit = Outfit((), options.gear_budget * resources, options.extra_slots)
    spent, slots = bill(chosen, outfit)
    shelves = {
        title: tuple(sample(play, gear) for gear in stock if gear.category in categories)
        for title, categories in SHELVES.items()
    }
    return screen.html(
        "ghosting/widgets/gear/outfitter.html",
        shelves=shelves,
        chosen=tuple(gear.name for gear in chosen),
        outfit=outfit,
        spent=spent,
        slots=slots,
    )


@card_rows.join
def _what_they_carry(screen: Screen, person: Person) -> str:
    play = screen.play
    if not isinstance(play, GhostingPlay) or person.category != "person":
        return ""
    items, names = owned(play, play.state.get(Npc, person.id)), [g.name for g in catalog(play)]
    return screen.html(
        "ghosting/widgets/gear/npc_gear.html", person=person, items=items, names=names
    )
