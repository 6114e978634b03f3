"""The play object that every rule of Utopia is given."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from utopia_nb.core.errors import PlayError
from utopia_nb.core.rules.hooks import Hook
from utopia_nb.core.rules.play import N, Play
from utopia_nb.core.rules.rule import Rule
from utopia_nb.core.state.cast import Person
from utopia_nb.core.state.records import Calendar
from utopia_nb.core.text.quotes import unquoted
from utopia_nb.games.utopia.game import GAME
from utopia_nb.games.utopia.rules.characters.character import LIFESTYLES, Character

LIFESTYLE_PENALTY = 2
NO_MORE_ACTIONS = "no more actions"
WEEK_CLOSED = "week closed"
UNDER = "under fight"
"""The tag of a fight's rules. A character with no actions left may still defend themselves."""


class UtopiaPlay(Play):
    """A play that knows the acting character.

    Besides the core's tags, a rule may be `free` (bookkeeping, not something the character
    spends the week on), `instant` (an ability that takes no action) or `healing` (open to the
    badly hurt).
    """

    _shared = False
    _last_named: str | None = None

    @property
    def character(self) -> Character:
        """The acting character as they are now."""
        if self.who is None:
            raise PlayError("There is no character yet. Make one first, with create_character.")
        return self.state.get(Character, self.who)

    @property
    def party(self) -> list[Character]:
        """Every character who is alive and has not retired."""
        return [each for each in self.state.all(Character) if not each.dead and not each.retired]

    @property
    def scene(self) -> list[Character]:
        """The acting character, and then those who share their scene."""
        actor = self.character
        company = self.party if actor.scene else ()
        return [actor, *(c for c in company if c.scene == actor.scene and c.id != actor.id)]

    @contextmanager
    def acting(self, character: Character) -> Iterator[None]:
        """Have another character be the acting one for a moment."""
        actor, self.who = self.who, character.id
        try:
            yield
        finally:
            self.who = actor

    def attributed(self, text: str) -> str:
        """A line of the story that, in a group, says whose it is."""
        if self.who is None or sum(not each.retired for each in self.state.all(Character)) < 2:
            return text
        name = self.character.name
        named = unquoted(text).startswith(tuple(unquoted(name) + after for after in " ':"))
        return text if named else f"{name} — {text}"

    def note(self, model: type[N], **fields: Any) -> N:
        """Add a note to the story. In a group, it names its character when that has changed."""
        personal = not self._shared or fields.get("style") in ("effect", "warning")
        if personal and "who" not in fields and self._last_named != self.who:
            fields["text"], self._last_named = self.attributed(fields["text"]), self.who
        return super().note(model, **fields)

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
        earned, slighted = super().reputation(person), _slighting(self)
        if self.state.stored(person.id).fields.get("social_class") in slighted:
            return max(-3, earned - LIFESTYLE_PENALTY)
        return earned

    def admit(self, rule: Rule) -> None:
        """Refuse an action that the character is in no state to take."""
        self._shared = "shared" in rule.tags
        if rule.timing == "action":
            character = self.character
            if character.retired:
                raise PlayError(f"{character.name} has retired. Play as someone else, or undo.")
            if not self.settings(Calendar).begun:
                raise PlayError(f"Week {self.chapter} has not begun. Begin it first: week.begin().")
            if character.tally[WEEK_CLOSED]:
                raise PlayError(f"{character.name} has already closed week {self.chapter}.")
            if "free" not in rule.tags:
                self.require(not character.dead, f"{character.name} is dead.")
                self.require(
                    rule.tags & {"instant", UNDER} or not character.tally[NO_MORE_ACTIONS],
                    f"{character.name} can take no more actions this week.",
                )
                self.require(
                    "healing" in rule.tags or not character.debilitated("body"),
                    f"{character.name} has a debilitating wound and can only seek healing.",
                )
        admitting(self, rule)


def _slighting(play: UtopiaPlay) -> tuple[str, ...]:
    """The classes that look down on the character for living below their origin."""
    character = play.character
    ranks: tuple[str, ...] = LIFESTYLES
    return ranks[ranks.index(character.social_class) :] if character.below_origin else ()


admitting: Hook[[UtopiaPlay, Rule], None] = Hook()
"""Before any rule runs."""

GAME.play = UtopiaPlay
rule = GAME.rule
