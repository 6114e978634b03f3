"""Utopia as a game of the core, and the play object that its rules receive."""

from typing import Any

from utopia_nb.core.cast import Person
from utopia_nb.core.errors import PlayError
from utopia_nb.core.hooks import Hook
from utopia_nb.core.play import Play
from utopia_nb.core.records import Calendar
from utopia_nb.core.rules import Game, Rule
from utopia_nb.games.utopia.character import LIFESTYLES, Character

GROUPS = ("Act", "Conflict", "Skill actions", "Abilities", "People", "Money", "Gear", "Places")
LIFESTYLE_PENALTY = 2
NO_MORE_ACTIONS = "no more actions"
WEEK_CLOSED = "week closed"


class UtopiaPlay(Play):
    """A play that knows the acting character.

    Besides the core's tags, a rule may be `free` (bookkeeping, not something the character
    spends the week on) or `healing` (open to the badly hurt).
    """

    @property
    def character(self) -> Character:
        """The acting character as they are now."""
        if self.who is None:
            raise PlayError("There is no character yet. Make one first, with create_character.")
        return self.state.get(Character, self.who)

    def update(self, **fields: Any) -> Character:
        """Change the acting character's sheet."""
        return self.change(self.character, **fields)

    def count(self, what: str, by: int = 1) -> int:
        """Add to this week's tally of something, and return the new count."""
        tally = self.character.tally.copy()
        tally[what] += by
        return self.update(tally=tally).tally[what]

    def reputation(self, person: Person | None) -> int:
        """What someone thinks of the character, less the penalty for living below their origin."""
        if person is None:
            return 0
        earned, character = super().reputation(person), self.character
        ranks: tuple[object, ...] = LIFESTYLES
        their_class = self.state.records[person.id].fields.get("social_class")
        if character.below_origin and their_class in ranks[ranks.index(character.social_class) :]:
            return max(-3, earned - LIFESTYLE_PENALTY)
        return earned

    def admit(self, rule: Rule) -> None:
        """Refuse an action that the character is in no state to take."""
        if rule.timing == "action":
            character = self.character
            if not self.settings(Calendar).begun:
                raise PlayError(f"Week {self.chapter} has not begun. Begin it first: week.begin().")
            if character.tally[WEEK_CLOSED]:
                raise PlayError(f"{character.name} has already closed week {self.chapter}.")
            if "free" not in rule.tags:
                self.require(not character.dead, f"{character.name} is dead.")
                self.require(
                    not character.tally[NO_MORE_ACTIONS],
                    f"{character.name} can take no more actions this week.",
                )
                self.require(
                    "healing" in rule.tags or not character.debilitated("body"),
                    f"{character.name} has a debilitating wound and can only seek healing.",
                )
        admitting(self, rule)


admitting: Hook[[UtopiaPlay, Rule], None] = Hook()
"""Before any rule runs."""

GAME = Game("utopia", "week", UtopiaPlay, GROUPS)
rule = GAME.rule
