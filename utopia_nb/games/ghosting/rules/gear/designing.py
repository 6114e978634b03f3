"""The gear builder."""

from typing import Annotated, Literal

from pydantic import Field

from utopia_nb.core.dice.pool import Bonus
from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import fold, match, plural
from utopia_nb.core.rules.rule import Arguments, Names
from utopia_nb.core.state.records import Line, Name
from utopia_nb.games.ghosting.rules.gear.catalog import Category, Quality, Trait
from utopia_nb.games.ghosting.rules.gear.inventory import Blueprint, catalog
from utopia_nb.games.ghosting.rules.play import GhostingPlay, rule
from utopia_nb.games.ghosting.rules.rolls.skills import SKILLS

DEVICE_SKILLS = (*SKILLS, "Barrier", "Hardening")
STUNT_CATEGORIES = ("weapon", "armor", "device")
POINTS, CAP, NARROW = 5, 2, 2
"""What the base cost buys, and how far a specialized skill may pass the cap."""
MOST_SKILLS = 7
BASE_AMMO = 2
Harm = Literal["ballistic", "explosive", "electrical", "heat", "laser", "energy", "toxin"]
Level = Annotated[int, Field(ge=0, le=10)]
Few = Annotated[Names, Field(max_length=12)]


class Design(Arguments):
    """The choices that make a piece of gear."""

    category: Category = "weapon"
    text: Line = ""
    attack: Literal["Shoot", "Fight"] | None = None
    harm: Harm | None = None
    """What armor has to be good against. An explosive effect hits a whole zone."""
    benefits: Few = ()
    """Positive aspects."""
    troubles: Few = ()
    drawbacks: Few = ()
    """Troubles that have rules, such as Strong Recoil."""
    smart: bool = False
    stunts: Few = ()
    skills: Annotated[dict[Name, Level], Field(max_length=30)] = Field(default_factory=dict)
    """'Know (chemicals)' is specialized."""
    effect: Line = ""
    """An effect skill, such as Explode, Toxin or Soporific."""
    potency: Level = 0
    """The effect skill's rating."""


def _skills(design: Design) -> dict[str, int]:
    skills = {}
    for name, rating in design.skills.items():
        broad, bracket, subject = name.partition(" (")
        skills[match(broad, DEVICE_SKILLS, "device skill") + bracket + subject] = rating
    return skills | ({design.effect: design.potency} if design.effect else {})


def _traits(play: GhostingPlay, names: tuple[str, ...], *categories: str) -> list[Trait]:
    traits = {t.name: t for t in (play.content.find(Trait, name) for name in names)}
    for trait in traits.values():
        if trait.category not in categories:
            raise PlayError(
                f"{trait.name} is not {'a drawback' if 'aspect' in categories else 'a gear stunt'}."
            )
    return list(traits.values())


def price(play: GhostingPlay, design: Design) -> list[Bonus]:
    """The base cost, and each step up or down from one trouble, one stunt and 5 skill points."""
    skills = _skills(design)
    over_cap = (r - CAP - NARROW * (name not in DEVICE_SKILLS) for name, r in skills.items())
    points = sum(skills.values())
    steps = max((-(-points // POINTS) - 1, *over_cap))
    written = (play.content.get(Trait, name) for name in design.troubles)
    troubles = sum(-trait.cost if trait and trait.cost < 0 else 1 for trait in written)
    troubles -= sum(trait.cost for trait in _traits(play, design.drawbacks, "aspect"))
    stunts = sum(trait.cost for trait in _traits(play, design.stunts, *STUNT_CATEGORIES))
    return [
        Bonus(1, "base"),
        Bonus(len(design.benefits), plural(len(design.benefits), "benefit")),
        Bonus(1 - troubles, plural(troubles, "trouble")),
        Bonus(stunts - 1, plural(stunts, "stunt")),
        Bonus(steps, f"{plural(points, 'skill point')}, cap {CAP + steps}"),
    ]


def cost_of(steps: list[Bonus]) -> int:
    """What a design's steps come to. Nothing costs less than 0."""
    return max(0, sum(step.amount for step in steps))


@rule(title="Save the design", timing="any", tags=["shared"])
def design_gear(play: GhostingPlay, name: Name, *, design: Design) -> None:
    """Add gear of your own to the catalog, to buy, build or acquire.

    1 ¤ pays for one trouble, one stunt and 5 skill points with a cap of 2. Each step up adds 1 ¤
    and each step down takes 1 off. `attack` makes it a weapon, and a gun has 2 ammo boxes.
    """
    if any(fold(name) in map(fold, (gear.name, *gear.aliases)) for gear in catalog(play)):
        raise PlayError(f"The catalog already has {name!r}. Choose another name.")
    for aspect in (*design.benefits, *design.troubles):
        trait = play.content.get(Trait, aspect)
        if trait and trait.category != "aspect":
            raise PlayError(f"{trait.name} has rules of its own. List it under stunts.")
    skills, cost = _skills(design), cost_of(price(play, design))
    play.require(len(skills) <= MOST_SKILLS, f"A device has at most {MOST_SKILLS} skills.")
    drawbacks = [trait.name for trait in _traits(play, design.drawbacks, "aspect")]
    harm = design.harm or ("ballistic" if design.attack == "Shoot" else None)
    tags: list[str] = [harm] if harm else []
    if design.effect:
        tags.append("zone" if harm == "explosive" else "resisted by physique")
    gear = {
        "name": name,
        "text": design.text,
        "category": design.category,
        "cost": cost,
        "aspects": [
            *design.benefits,
            *design.troubles,
            *drawbacks,
            *["Smart Device"] * design.smart,
        ],
        "skills": skills,
        "stunts": [trait.name for trait in _traits(play, design.stunts, *STUNT_CATEGORIES)],
        "effects": [Quality(tags=tuple(tags))] if tags else [],
        "attack": design.attack or "",
        "effect": design.effect,
        "ammo": BASE_AMMO * (design.attack == "Shoot" and design.category != "machine"),
    }
    play.create(Blueprint, who=None, name=name, design=gear)
    play.remark(f"Designed: {name}, {cost} ¤", "effect")
