"""What gear adds to its owner's rolls: its stunts, its armor and its own skills."""

from collections.abc import Iterable, Iterator

from utopia_nb.core.content.effects import Effect, Source
from utopia_nb.core.dice.pool import Bonus
from utopia_nb.games.ghosting.rules.aspects.invoking import describing
from utopia_nb.games.ghosting.rules.characters.figures import Character, Figure
from utopia_nb.games.ghosting.rules.gear.catalog import Autofire, Protection, Trait
from utopia_nb.games.ghosting.rules.gear.inventory import Held, carried, embodied
from utopia_nb.games.ghosting.rules.play import GhostingPlay
from utopia_nb.games.ghosting.rules.rolls.checks import Stakes, shaping
from utopia_nb.games.ghosting.rules.rolls.effects import Plus, Swap, sourcing
from utopia_nb.games.ghosting.rules.rolls.skills import SKILLS

STRIKE = "strike"
"""The tag on both sides of an attack, as opposed to a hazard."""
SPRAY = "Autofire zone"
LAYERS = ("worn", "implanted")


def wielding(held: Held) -> str:
    """The tag of an attack made with this weapon."""
    return f"with {held.name}"


def burst(extra: int) -> str:
    """The name under which extra ammo is turned into a bonus."""
    return f"Autofire +{extra}"


@sourcing.join
def _gear(play: GhostingPlay, figure: Figure) -> Iterable[Source]:
    items, itself = carried(play, figure), embodied(play, figure)
    linked = any(held.gear.category == "interface" for held in items)
    body = "cyberbody" if isinstance(figure, Character) and figure.cyberbody else "flesh"
    for held in items:
        yield from _stunts(held, remote=held.gear.category == "machine" and not itself)
        if itself:
            yield Source("Durability", (Swap(skill="Physique", needs=("defend", "physical")),))
        elif held.gear.skills and (linked or "smart" not in held.tags):
            better = (s for s, rank in held.gear.skills.items() if rank > figure.rating(_broad(s)))
            yield _skills(held, tuple(better))
        for fitting in held.item.fittings:
            if not fitting.loading and (trait := play.content.get(Trait, fitting.trait)):
                effects = (effect for effect in trait.effects if effect.handler in ("", body))
                yield Source(fitting.name, tuple(effects))


def _stunts(held: Held, *, remote: bool) -> tuple[Source, ...]:
    """The owner of a machine gets only its guns."""
    sources = []
    for entry in held.entries:
        effects = (made for effect in entry.effects for made in _applied(held, entry.name, effect))
        if kept := tuple(effect for effect in effects if not remote or "attack" in effect.needs):
            sources.append(Source(entry.name, kept))
    if most := held.total(Autofire):
        needs = ("attack", wielding(held))
        for extra in range(1, most + 1):
            when = f"you mark {extra} more ammo"
            plus = Plus(amount=extra, needs=needs, group="autofire", when=when)
            sources.append(Source(burst(extra), (plus,)))
        when = "you mark 2 more ammo to attack every foe in the zone"
        sources.append(Source(SPRAY, (Plus(amount=0, needs=needs, when=when),)))
    if "strong armor" in held.tags and not remote:
        own = Swap(skill="Physique", needs=("defend", "physical"))
        suit = own.model_copy(update={"rating": held.gear.skills.get("Physique")})
        sources.append(Source("Strong Armor", (own, suit)))
    return tuple(sources)


def _applied(held: Held, name: str, effect: Effect) -> Iterator[Effect]:
    """Armor joins its layer, a weapon's bonus needs the weapon, and no stunt counts twice."""
    if isinstance(effect, Protection):
        plus = Plus(amount=effect.amount, group=LAYERS[held.gear.implanted])
        yield plus.model_copy(update={"needs": ("defend",), "on": effect.against})
        if effect.amount:
            hazard = {"needs": ("defend", "physical"), "unless": (STRIKE,)}
            yield plus.model_copy(update={**hazard, "when": "it guards against this hazard"})
    elif isinstance(effect, Plus):
        bound = (wielding(held),) * bool("attack" in effect.needs and held.gear.attack)
        group = effect.group or name
        yield effect.model_copy(update={"needs": effect.needs + bound, "group": group})
    else:
        yield effect


def _broad(skill: str) -> str:
    return skill.partition(" (")[0]


def _skills(held: Held, better: tuple[str, ...]) -> Source:
    """A device lends the skills that it is better at. With sapience it helps with the rest."""
    effects: list[Effect] = []
    for name, rating in held.gear.skills.items():
        skill = _broad(name)
        needs, when = (skill.lower(),), f"its {name} does the work"
        if skill == "Barrier" and held.gear.category == "interface":
            effects.append(Swap(skill=skill, rating=rating, needs=("defend", "hack attack")))
        elif skill not in SKILLS or held.gear.effect:
            continue
        elif name in better:
            lent = Swap(skill=skill, rating=rating, needs=needs)
            effects.append(lent.model_copy(update={"when": when, "unless": (STRIKE, "reload")}))
            effects.append(lent.model_copy(update={"needs": (*needs, wielding(held))}))
        elif rating > 0 and "sapient" in held.tags:
            effects.append(Plus(amount=1, needs=needs, unless=(STRIKE,), when="it lends a hand"))
    return Source(held.name, tuple(effects))


def armored(play: GhostingPlay, figure: Figure) -> bool:
    """Whether a figure wears armor or has it under the skin."""
    itself = embodied(play, figure)
    return figure.scale > 0 or any(
        {"ballistic", "fight attack"} & set(protection.against)
        for held in carried(play, figure)
        if itself or held.gear.category != "machine"
        for protection in held.effects(Protection)
    )


@shaping.at(2)
def _reduced_penetration(_: GhostingPlay, stakes: Stakes) -> None:
    ours = stakes.check.ours
    if "reduced penetration" in ours.tags:
        effects = (used.effect for _, used in stakes.used)
        more = sum(e.amount // 2 for e in effects if isinstance(e, Plus) and e.group in LAYERS)
        if more:
            pool = stakes.pool if "defend" in ours.tags else stakes.against
            pool.bonuses.append(Bonus(more, "Reduced Penetration"))


@describing.join
def _capabilities(play: GhostingPlay, figure: Figure) -> Iterable[str]:
    """A fitting with no numbers is an aspect."""
    for held in carried(play, figure):
        for fitting in held.item.fittings:
            trait = play.content.get(Trait, fitting.trait)
            if trait and trait.narrative and not fitting.loading:
                yield fitting.name
