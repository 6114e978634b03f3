"""Making a character, checked against the rules."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from utopia_nb.core.content.entries import Content
from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import fold, match, spelling
from utopia_nb.core.rules.hooks import Hook
from utopia_nb.core.rules.rule import Arguments, Names
from utopia_nb.core.state.records import Line, Name, Text
from utopia_nb.games.utopia.rules.characters.character import Character, Discipline, Lifestyle
from utopia_nb.games.utopia.rules.characters.entries import Origin, Pick, Pregen, Specialization
from utopia_nb.games.utopia.rules.characters.goals import Goal
from utopia_nb.games.utopia.rules.gear.items import ItemEntry
from utopia_nb.games.utopia.rules.gear.starting import scavenge
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.skills import HIGHEST_LEVEL, SKILLS, skill_named

DEAREST_SCAVENGED = 10


class Birthright(NamedTuple):
    """What a social class starts with."""

    resources: int
    points: int
    contacts: int
    perk: str


BIRTHRIGHTS = {
    "highborn": Birthright(25, 2, 0, "2d6 income each week"),
    "riser": Birthright(15, 2, 1, "1d6 income each week, and a contact"),
    "lowborn": Birthright(5, 2, 1, "Swagger (1 bravado with each gain), and a contact"),
    "murkblood": Birthright(1, 3, 0, "an extra skill point, and scavenged gear"),
    "non-human": Birthright(0, 3, 0, "an extra skill point, and a special skill"),
}


ability_gained: Hook[[UtopiaPlay, str], None] = Hook()
"""At creation or with a later specialization: where an ability hands over its equipment."""


class Build(Arguments):
    """The choices that make a character. Picks that are left out take their first option."""

    origin: Line = ""
    specialization: Line = ""
    pronouns: Line = ""
    look: Text = ""
    traits: Names = ()
    knowledge: Names = ()
    """An answer to each knowledge pick, the origin's first."""
    skill_picks: Names = ()
    points: Names = ()
    """A skill for each free skill point."""
    long_goal: Line = ""
    short_goal: Line = ""
    gear: Line = ""
    preprogrammed: Line = ""
    discipline: Discipline | None = None
    """An Unbound character's; left out, their first use of one chooses it."""
    lifestyle: Lifestyle | None = None


def pregen_choices(pregen: Pregen) -> dict[str, Any]:
    """A pregenerated character as the fields of a build."""
    book = pregen.model_dump(include={"origin", "specialization", "long_goal", "short_goal"})
    return book | pregen.defaults.model_dump()


def slots(picks: Sequence[Pick]) -> list[Pick]:
    """Each pick, once for every answer that it takes."""
    return [pick for pick in picks for _ in range(pick.count)]


def knowledge_slots(origin: Origin, specialization: Specialization) -> list[Pick]:
    """The knowledge left to choose. A topic that both grant may be replaced with any other."""
    twice = [topic for topic in origin.knowledge if topic in specialization.knowledge]
    spare = [
        Pick(ask=f"In place of a second {topic}", options=(topic,), open=True) for topic in twice
    ]
    return slots([*origin.knowledge_picks, *specialization.knowledge_picks, *spare])


def answer_picks(
    picks: Sequence[Pick], given: Sequence[str], held: Sequence[str] = ()
) -> list[str]:
    """Check the answers to picks, filling any that are missing."""
    if len(given) > len(picks):
        raise PlayError(
            f"{len(given)} answers were given to {len(picks)} picks: {', '.join(given)}."
        )
    answers: list[str] = []
    for pick, answer in zip(picks, [*given, *[""] * len(picks)], strict=False):
        if not answer.strip():
            fresh = (option for option in pick.options if option not in (*held, *answers, *given))
            answers.append(next(fresh, pick.options[0]))
        else:
            answers.append(answer.strip() if pick.open else match(answer, pick.options, "option"))
    return answers


def with_knowledge(play: UtopiaPlay, held: Sequence[str], topics: Sequence[str]) -> list[str]:
    """Add topics to a list of knowledge, each once."""
    known = {fold(topic): topic for topic in held}
    for topic in topics:
        play.require(
            fold(topic) not in map(fold, SKILLS), f"{topic!r} is a skill, so it is not a knowledge."
        )
        known.setdefault(fold(topic), topic)
    return list(known.values())


def scavengeable(content: Content) -> list[str]:
    """What a murkblood could start with."""
    return [
        item.name for item in content.all(ItemEntry) if item.sold and item.cost <= DEAREST_SCAVENGED
    ]


def _skills(play: UtopiaPlay, build: Build, origin: Origin, trade: Specialization) -> Counter[str]:
    picked = answer_picks(slots(trade.skill_picks), build.skill_picks)
    spent = [skill for skill in build.points if skill]
    skills = Counter(map(skill_named, (*trade.skills, *picked, *spent)))
    points = BIRTHRIGHTS[origin.social_class].points
    play.require(
        len(spent) <= points,
        f"A {origin.social_class} character has {points} skill points, not {len(spent)}.",
    )
    for skill, level in skills.items():
        play.require(level <= HIGHEST_LEVEL, f"{skill.capitalize()} cannot go above level 3.")
    if origin.requires_skill:
        play.require(
            skills[origin.requires_skill],
            f"The {origin.name} origin needs {origin.requires_skill}.",
        )
    return skills


def _pregen(play: UtopiaPlay, name: str) -> Pregen:
    try:
        return play.content.find(Pregen, name)
    except PlayError as error:
        raise PlayError(f"{error} For your own, give an origin and a specialization.") from None


def check_name_is_free(play: UtopiaPlay, name: str, own_id: str = "") -> None:
    """Refuse a name that another character has."""
    if any(
        spelling(c.name) == spelling(name) and c.id != own_id for c in play.state.all(Character)
    ):
        raise PlayError(f"There is already a character called {name!r}. Choose another name.")


def build_character(play: UtopiaPlay, name: str, build: Build) -> Character:
    """Make a character and have them act from here on. A name alone is a pregenerated one."""
    if not build.origin and not build.specialization:
        pregen = _pregen(play, name)
        name, changed = pregen.name, {field: value for field, value in build if value}
        build = Build.model_validate(pregen_choices(pregen) | changed)
    if not build.origin or not build.specialization:
        raise PlayError("A character needs both an origin and a specialization. Give the other.")
    origin = play.content.find(Origin, build.origin)
    trade = play.content.find(Specialization, build.specialization)
    born, birthright = origin.social_class, BIRTHRIGHTS[origin.social_class]
    check_name_is_free(play, name)
    play.require(trade.name not in origin.bars, f"{origin.name} cannot go with {trade.name}.")
    skills = _skills(play, build, origin, trade)
    granted = (*origin.knowledge, *trade.knowledge)
    picks = knowledge_slots(origin, trade)
    picked = answer_picks(picks, build.knowledge, granted)
    for (pick, topic), times in Counter(zip(picks, picked, strict=True)).items():
        play.require(times == 1, f"{topic!r} is picked twice, and {pick.count} topics are due.")
    programmed = origin.ability == "Preprogrammed"
    lifestyle = build.lifestyle or ("murkblood" if born == "non-human" else born)
    character = play.create(
        Character,
        who=None,
        name=name,
        pronouns=build.pronouns,
        look=build.look,
        traits=[trait for trait in build.traits if trait],
        origin=origin.name,
        social_class=born,
        specializations=[trade.name],
        abilities=list(dict.fromkeys(filter(None, (origin.ability, trade.ability)))),
        preprogrammed=skill_named(build.preprogrammed or next(iter(skills))) if programmed else "",
        disciplines=[build.discipline] if build.discipline and trade.ability == "Unbound" else [],
        skills=skills,
        knowledge=with_knowledge(play, (), (*granted, *picked)),
        skill_points=max(0, birthright.points - sum(map(bool, build.points))),
        resources=birthright.resources,
        contacts=birthright.contacts,
        lifestyle=lifestyle,
        preferred_lifestyle=lifestyle,
    )
    play.who = character.id
    for ability in character.abilities:
        ability_gained(play, ability)
    for term, goal in (("long", build.long_goal), ("short", build.short_goal)):
        if goal:
            play.create(Goal, name=goal, term=term)
    if build.gear:
        gear = play.content.find(ItemEntry, build.gear)
        play.require(gear.sold, f"{gear.name} comes only with an ability.")
        play.require(born == "murkblood", "Only a murkblood starts with scavenged gear.")
        play.require(
            gear.cost <= DEAREST_SCAVENGED,
            f"{gear.name} costs {gear.cost}; scavenged gear costs {DEAREST_SCAVENGED} at most.",
        )
        scavenge(play, gear)
    play.remark(f"Enter {name}: {origin.name}, {trade.name}.")
    return character


@rule(title="Create the character", timing="any", tags=["shared"])
def create_character(play: UtopiaPlay, name: Name, *, build: Build) -> None:
    """Make a character from an origin and a specialization, or name a pregenerated one.

    `points` lists a skill for each free skill point: 2, or 3 for murkbloods and non-humans.
    `knowledge` and `skill_picks` answer the choices that the origin and specialization leave.
    """
    build_character(play, name, build)
