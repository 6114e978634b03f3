"""A fight as the campaign holds it. Its records are removed when it ends; its notes stay."""

from contextlib import AbstractContextManager
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from utopia_nb.core.errors import PlayError
from utopia_nb.core.state.prompts import Option, options_for
from utopia_nb.core.state.records import Count, Key, Named, Note, Record, Sentence, Words
from utopia_nb.games.utopia.rules.characters.character import Character, Severity, Track, Wound
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.rolls.checks import Few

ASLEEP = "asleep"
ROUNDS_A_MINUTE = 6

Arms = Literal["ranged", "melee", "unarmed"]
Affliction = Literal["", "wounding", "raging", "stunned"]
Result = Literal["won", "lost", "died", "fled", "surrendered", "broken off", "no winner", "passed"]


class Heading(Note):
    """The one line that a fight folds to in the story."""

    kind = "conflict"
    title: Sentence
    rounds: Count = 0
    results: dict[Words, Result] = Field(default_factory=dict)
    """How it ended for each character, by name."""


class Exchange(Note):
    """One character's round."""

    kind = "exchange"
    round: Count
    dealt: tuple[Severity, ...] = ()
    taken: tuple[Severity, ...] = ()
    result: Result | None = None
    """How the fight ended for them, if it did."""


class Hazard(BaseModel):
    """Something in the surroundings that wounds everyone as each round opens."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    name: Words
    severity: Severity = "light"
    gas: bool = False
    last: Count | None = None


class Fight(Named):
    """A combat or confrontation in progress, which any number of characters share."""

    kind = "fight"
    combat: bool = True
    heading: Key
    round: Count = 1
    supplies: tuple[Key, ...] = ()
    """What Smiths have handed out to the whole side."""
    hazards: tuple[Hazard, ...] = ()
    fumes_until: Count = 0
    """The last round of a toxin's fumes."""
    screened_until: Count = 0
    """The last round in which a kinetic shield stops bullets."""

    @property
    def track(self) -> Track:
        """Where its wounds are marked."""
        return "body" if self.combat else "ego"

    @property
    def screened(self) -> bool:
        """Whether a kinetic shield stops bullets this round."""
        return self.round <= self.screened_until

    @property
    def tags(self) -> set[str]:
        """What every roll in it carries."""
        return {"conflict", "combat" if self.combat else "confrontation"}


class Mark(BaseModel):
    """Something done to a foe, for some rounds or for the rest of the fight."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    name: Words
    amount: int = 0
    """What it adds to the difficulty."""
    state: Affliction = ""
    first: Count = 0
    last: Count | None = None

    def holds(self, number: int) -> bool:
        """Whether it is in force in a round."""
        return self.first <= number and (self.last is None or number <= self.last)


class Foe(Named):
    """One opponent, or a group that counts as one."""

    kind = "foe"
    fight: Key
    person: Key = ""
    """The id of the member of the cast that they are, who keeps their wounds."""
    member: Key = ""
    """The id of the member of the cast that they are or belong to."""
    determination: Few = 0
    count: Count = 1
    difficulty: Count
    """As it was rolled; `rating` gives it as it stands."""
    armed: Arms = "ranged"
    armor: Few = 0
    """The defensive dice of their powered armor."""
    cybernetic: bool = False
    masked: bool = False
    tags: tuple[Key, ...] = ()
    wounds: tuple[Wound, ...] = ()
    marks: tuple[Mark, ...] = ()
    out: Key = ""
    """Why they are out of the fight."""
    out_since: Count = 0

    def rating(self, number: int) -> int:
        """Their difficulty in a round."""
        return max(0, self.difficulty + sum(m.amount for m in self.marks if m.holds(number)))

    def suffers(self, state: Affliction, number: int) -> list[Mark]:
        """The marks that have them in this state in a round."""
        return [mark for mark in self.marks if mark.state == state and mark.holds(number)]

    @property
    def traits(self) -> set[str]:
        """What effects can ask about them. Powered armor is sealed."""
        flags = {"cybernetic": self.cybernetic, "masked": self.masked or self.armor}
        return {name for name, on in flags.items() if on}

    @property
    def breathes(self) -> bool:
        """Whether gas reaches them."""
        return not self.traits


class Defenses(Named):
    """Turrets or traps, which fire as each round opens."""

    kind = "defenses"
    fight: Key
    count: Few = 1
    difficulty: Count | None = None
    """Rolled with the first dodge, and then kept."""


class Fighter(Record):
    """A character's part in a fight."""

    kind = "fighter"
    fight: Key
    acted: Count = 0
    """The last round in which they made a move."""
    defensive_dice: Count = 0
    armor_dice: dict[Key, Count] = Field(default_factory=dict)
    """How many of them each kind of armor has given."""
    weapon: Key = ""
    """What they last attacked with."""
    ambush: Count = 0
    """The round in which they strike from hiding."""
    allies: tuple[Key, ...] = ()
    """The ids of the NPCs and drones at their side."""
    piloting: Key = ""
    """The id of the drone that fights in their place."""
    damage: tuple[Wound, ...] = ()
    """That drone's wounds."""
    distracted: Count = 0
    """The last round in which they tried to disable defenses."""
    complication: bool = False
    """Their latest roll's complication has yet to be played out."""
    unhurt: Count = 0
    """Moves in a row without a wound."""
    hurt: bool = False
    """Wounded since their move began."""
    postponed: tuple[Wound, ...] = ()
    """Debilitating wounds that a Tanker has yet to feel."""
    last_stand: Count = 0
    """The last round that those wounds leave them."""


def fighter_of(play: UtopiaPlay) -> Fighter | None:
    """The acting character's part in a fight, if they are in one."""
    return next(iter(play.mine(Fighter)), None)


def fight_of(play: UtopiaPlay) -> Fight | None:
    """The fight that the acting character is in."""
    fighter = fighter_of(play)
    return play.state.find(Fight, fighter.fight) if fighter else None


def in_combat(play: UtopiaPlay) -> bool:
    """Whether the acting character is in a fight with weapons, not words."""
    fight = fight_of(play)
    return fight is not None and fight.combat


def me(play: UtopiaPlay) -> Fighter:
    """The acting character's part in the fight that a rule needs."""
    fighter = fighter_of(play)
    if fighter is None:
        raise PlayError(f"{play.character.name} is not in a fight. Start one with fight().")
    return fighter


def current(play: UtopiaPlay) -> Fight:
    """The fight that a rule needs. From here on, a rule's notes fold under it."""
    fight = play.state.get(Fight, me(play).fight)
    play.under = fight.heading
    return fight


def update(play: UtopiaPlay, **fields: Any) -> Fighter:
    """Change the acting character's part in the fight."""
    return play.change(me(play), **fields)


def fighters(play: UtopiaPlay, fight: Fight) -> list[Fighter]:
    """Every character still in a fight."""
    return [each for each in play.state.all(Fighter) if each.fight == fight.id]


def foes(play: UtopiaPlay, fight: Fight) -> list[Foe]:
    """Every foe in a fight, fallen or not."""
    return [foe for foe in play.state.all(Foe) if foe.fight == fight.id]


def standing(play: UtopiaPlay) -> list[Foe]:
    """The foes still facing the acting character."""
    fight = fight_of(play)
    return [foe for foe in foes(play, fight) if not foe.out] if fight else []


def ranked(play: UtopiaPlay, *, hardest_first: bool = False) -> list[Foe]:
    """The standing foes by this round's difficulty, easiest first. Equals keep their order."""
    number = current(play).round
    return sorted(standing(play), key=lambda foe: foe.rating(number), reverse=hardest_first)


def defenses(play: UtopiaPlay, fight: Fight) -> list[Defenses]:
    """The automated defenses still firing."""
    return [each for each in play.state.all(Defenses) if each.fight == fight.id]


def foe_options(play: UtopiaPlay) -> list[Option]:
    """The standing foes, for a form."""
    return options_for(standing(play))


def as_fighter(play: UtopiaPlay, fighter: Fighter) -> AbstractContextManager[None]:
    """Have a fighter's character be the acting one for a moment."""
    return play.acting(play.state.get(Character, fighter.who or ""))
