"""Non-player characters and their reputations."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal, get_args

from pydantic import Field

from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import signed
from utopia_nb.core.rules.choosing_cast import everyone, someone
from utopia_nb.core.rules.correcting import correct
from utopia_nb.core.rules.rule import Arguments, Input, Names
from utopia_nb.core.state.cast import Category, Person, Reputation
from utopia_nb.core.state.records import Key, Line, Name, Secret
from utopia_nb.games.utopia.rules.characters.character import Character, SocialClass
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.skills import SKILLS, SkillName
from utopia_nb.story.cast.people import amend, correct_introduction, introduce, merging, roll_detail

ATTITUDES = ("enemy", "hostile", "wary", "neutral", "friendly", "fond", "ally")
WEALTH = {"murkblood": -2, "lowborn": 0, "riser": 1, "highborn": 3, "non-human": 0}
CONTACT_REPUTATION = 2

Score = Annotated[int, Field(ge=0, le=99)]
Someone = Annotated[Key, Input("With", everyone)]
Rolled = Literal[
    "name",
    "pronouns",
    "social_class",
    "role",
    "traits",
    "skills",
    "determination",
    "resources",
    "want",
]


class Npc(Person):
    """A member of the cast with Utopia's numbers. An organization or place uses none of them."""

    social_class: SocialClass | None = None
    skills: tuple[SkillName, ...] = ()
    determination: Score = 0
    resources: Score = 0


class Details(Arguments):
    """What the player has decided about an NPC."""

    reputation: Annotated[Reputation | None, Input("Reputation", more=True)] = None
    role: Annotated[Line | None, Input("Job or bond", more=True)] = None
    pronouns: Annotated[Line | None, Input("Pronouns", more=True)] = None
    social_class: Annotated[SocialClass | None, Input("Class", more=True)] = None
    determination: Annotated[Score | None, Input("Determination", more=True)] = None
    resources: Annotated[Score | None, Input("Resources", more=True)] = None
    traits: Annotated[Names | None, Input(hidden=True)] = None
    skills: Annotated[Names | None, Input(hidden=True)] = None
    want: Annotated[Line | None, Input(hidden=True)] = None
    secret: Annotated[Secret | None, Input(hidden=True)] = None

    def with_name(self, name: str | None) -> dict[str, Any]:
        """The details that were decided, with the name if there is one."""
        return self.given() | ({"name": name} if name else {})


def npc(play: UtopiaPlay, name: str) -> Npc | None:
    """The named NPC, who is now among this week's dealings; None for a nameless one."""
    if not name:
        return None
    person = someone(play, Npc, name)
    owe_reputation(play, person, 0)
    return person


def set_reputation(play: UtopiaPlay, person: Npc, value: int) -> None:
    """Set what someone thinks of the character."""
    now = play.state.get(Npc, person.id)
    play.change(now, reputations={**now.reputations, play.character.id: value})


def shift_reputation(play: UtopiaPlay, person: Npc, by: int) -> None:
    """Move a reputation at once, within -3 to 3."""
    before = play.state.get(Npc, person.id).reputations.get(play.character.id, 0)
    after = max(-3, min(3, before + by))
    if after != before:
        set_reputation(play, person, after)
        play.remark(f"{person.name}: reputation {signed(before)} → {signed(after)}", "effect")


def owe_reputation(play: UtopiaPlay, person: Npc, by: int) -> None:
    """Put a reputation change on this week's receipt."""
    dealings = play.character.dealings
    play.update(dealings={**dealings, person.id: dealings.get(person.id, 0) + by})


@merging.at(2)
def _follow_merge(play: UtopiaPlay, duplicate: Person, kept: Person) -> None:
    """The reputation changes due at the week's end pass to the one who is kept."""
    for character in play.state.all(Character):
        dealings = dict(character.dealings)
        if duplicate.id in dealings:
            dealings[kept.id] = dealings.get(kept.id, 0) + dealings.pop(duplicate.id)
            play.change(character, dealings=dealings)


def two_traits(play: UtopiaPlay) -> list[str]:
    """Two different traits."""
    first = play.consult("traits").text
    return [first, play.consult("traits", skip=[first]).text]


def _roll_fields(play: UtopiaPlay, known: dict[str, Any], wanted: Iterable[Rolled]) -> None:
    for field in wanted:
        match field:
            case "social_class":
                known[field] = play.consult("social class").text
            case "traits":
                known[field] = two_traits(play)
            case "skills":
                first = play.pick("npc", SKILLS)
                known[field] = [first, play.pick("npc", [s for s in SKILLS if s != first])]
            case "determination":
                known[field] = play.sum("npc", 1, 4)
            case "resources":
                known[field] = max(0, play.sum("npc", 1) + WEALTH.get(known["social_class"], 0))
            case _:
                known[field] = roll_detail(play, "person", field)


def create_npc(
    play: UtopiaPlay, category: Category = "person", *, dealt_with: bool = True, **known: Any
) -> Npc:
    """Add someone to the cast, rolling what is not known, and to the receipt if `dealt_with`."""
    if category == "person":
        _roll_fields(play, known, [field for field in get_args(Rolled) if field not in known])
    elif "name" not in known:
        known["name"] = roll_detail(play, category, "name")
    # The book's d6 with 6s rerolled is a d5.
    standing = (
        known.pop("reputation") if "reputation" in known else play.sum("reputation", 1, 5) - 3
    )
    person = play.create(
        Npc, who=None, category=category, reputations={play.character.id: standing}, **known
    )
    if dealt_with:
        owe_reputation(play, person, 0)
    introduce(play, person, _manner(standing))
    return person


def _manner(standing: int) -> str:
    return f"{ATTITUDES[standing + 3]}, {signed(standing)}"


@rule("People", title="Add to the cast", timing="aside")
def meet(
    play: UtopiaPlay,
    name: Annotated[Line, Input("Name", hint="Blank rolls one")] = "",
    *,
    category: Annotated[Category, Input("Kind")] = "person",
    contact: Annotated[bool, Input("The contact from my origin", more=True)] = False,
    details: Details,
) -> None:
    """Add a person, organization or place to the sphere. Whatever you leave out is rolled.

    `contact=True` names the contact that a riser or lowborn origin grants, at reputation +2.
    """
    character, known = play.character, details.with_name(name)
    if contact:
        play.require(character.contacts, f"{character.name} has no contact left to name.")
        if character.social_class == "lowborn":
            play.require(
                known.setdefault("social_class", "lowborn") in ("lowborn", "murkblood"),
                "A lowborn character's contact is lowborn or murkblood.",
            )
        known.setdefault("reputation", CONTACT_REPUTATION)
        play.update(contacts=max(0, character.contacts - 1))
    create_npc(play, category, **known)


@rule(timing="aside", tags=["edit"])
def edit_npc(
    play: UtopiaPlay,
    person: Name,
    *,
    name: Name | None = None,
    reroll: Rolled | None = None,
    details: Details,
) -> None:
    """Change any of an NPC's details, or reroll one."""
    known, before = details.with_name(name), someone(play, Npc, person)
    if reroll:
        if before.category != "person":
            raise PlayError(f"{before.name} is not a person. Roll its details with describe.")
        known.setdefault("social_class", before.social_class)
        _roll_fields(play, known, [reroll])
    if "reputation" in known:
        _correct_reputation(play, before, known.pop("reputation"))
    amend(play, before, **known)


def _correct_reputation(play: UtopiaPlay, person: Npc, now: int) -> None:
    was = person.reputations.get(play.character.id, 0)
    if was != now:
        set_reputation(play, person, now)
        if not correct_introduction(play, person, _manner(now)):
            text = f"{person.name}: reputation {signed(was)} → {signed(now)}"
            correct(play, text, person.id, signed(was), signed(now), style="effect")
