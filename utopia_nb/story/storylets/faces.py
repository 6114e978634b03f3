"""What a card says today. One whose cast or cause is gone has no face, and is passed over."""

from collections.abc import Container, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import get_args

from utopia_nb.core.names import signed
from utopia_nb.core.rules.play import Play
from utopia_nb.core.state.cast import Person, member
from utopia_nb.core.state.records import Protagonist
from utopia_nb.story.storylets import terms
from utopia_nb.story.storylets.cards import Card, open_cards
from utopia_nb.story.storylets.entries import QUARRELS, Answer, Being, Result, Storylet
from utopia_nb.story.storylets.grammar import BEINGS, Castee, filled
from utopia_nb.story.storylets.reasons import reason, unit_of
from utopia_nb.story.threads import Clock
from utopia_nb.story.world.deeds import Deed

STRONGEST_OPINION = 3


@dataclass(frozen=True)
class Face:
    """A card with its storylet and its cast."""

    play: Play
    card: Card
    storylet: Storylet
    cast: dict[str, Castee]

    def fill(self, template: str) -> str:
        """One of the storylet's texts, as it reads on this card."""
        return filled(template, self.cast, unit_of(self.play))

    @property
    def why(self) -> str:
        """Why it came."""
        return self.fill(self.storylet.why) or reason(
            self.play, self.card, self.storylet, self.cast
        )

    @property
    def situation(self) -> str:
        """What has happened, and what it asks."""
        return f"{self.fill(self.storylet.text)} {self.fill(self.storylet.question)}"

    @property
    def text(self) -> str:
        """Why it came, what has happened, and what it asks."""
        return f"{self.why} {self.situation}"

    @property
    def about(self) -> list[Castee]:
        """The members of the cast whom it names, and then the things."""
        return sorted(self.cast.values(), key=lambda each: each.category not in BEINGS)

    def action(self, answer: Answer) -> str:
        """What the game calls the action that an answer opens, if it opens one."""
        return "".join(terms.actions(self.play, answer.approach)) if answer.approach else ""

    def outlook(self, answer: Answer) -> str:
        """What an answer costs and brings, or its action and what failing it would cost."""
        if not (action := self.action(answer)):
            return ", ".join(self._stakes(answer))
        risks = ", ".join(self._stakes(answer.lose))
        return f"{action}; fail: {risks}" if risks else action

    def can_tick(self, role: str, by: int) -> bool:
        """Whether the clock in a role has room to move that way."""
        clock = self.play.state.find(Clock, self.cast[role].id)
        return bool(clock and by and clock.filled != (clock.segments if by > 0 else 0))

    def _can_shift(self, role: str, by: int) -> bool:
        person = self.play.state.get(Person, self.cast[role].id)
        return abs(person.reputations.get(self.card.who or "", 0) + by) <= STRONGEST_OPINION

    def _stakes(self, result: Result) -> list[str]:
        """What a result does to the sheet, to people and to loose ends, in a few words each."""
        play, name = self.play, self.storylet.name
        prices = terms.costs(play, result.cost, name) if result.cost else []
        prices += terms.gains(play, result.gain, name) if result.gain else []
        shifts = ((result.warmer, 1), (result.cooler, -1))
        return [
            *(price.label for price in prices),
            *(
                f"{signed(by)} with {self.cast[role].called}"
                for role, by in shifts
                if role and self._can_shift(role, by)
            ),
            *(
                f"wrongs {self.cast[role].called}"
                for role, verb in result.deeds.items()
                if verb in QUARRELS
            ),
            *(
                f"{self.cast[role].category} {signed(by)}"
                for role, by in result.tick.items()
                if self.can_tick(role, by)
            ),
            *(["closes the thread"] if result.close else []),
            *(["a job offer"] if result.job else []),
        ]


@contextmanager
def as_character(play: Play, who: str | None) -> Iterator[None]:
    """Have a card's own character be the acting one for a moment."""
    actor, play.who = play.who, who
    try:
        yield
    finally:
        play.who = actor


def in_play(play: Play) -> list[str]:
    """The ids of the characters who can be dealt a card."""
    characters = (each.fields for each in play.state.stored_of(Protagonist.kind))
    return [each["id"] for each in characters if not (each.get("retired") or each.get("dead"))]


def castee(play: Play, source: str, cast_id: str, private: Container[str]) -> Castee | None:
    """Who or what has this id, if they can still play a role of this kind."""
    if source not in get_args(Being):
        return next((t for t in terms.things.gather(play, source) if t.id == cast_id), None)
    person = member(play.state, cast_id)
    if not isinstance(person, Person) or person.dead or person.id in private:
        return None
    return Castee(person.id, person.name, person.category, person.pronouns, person.want)


def face_of(play: Play, card: Card, private: Container[str]) -> Face | None:
    """A card as it reads now, while these people are private."""
    storylet = play.content.get(Storylet, card.storylet)
    if not storylet or storylet.roles.keys() != card.cast.keys() or card.who not in in_play(play):
        return None
    deeds = [play.state.find(Deed, deed) for deed in card.deeds]
    struck = deeds and not card.after and not any(deeds)
    told_by = (each for deed in deeds if deed for each in (deed.to, *deed.route(card.lead)))
    if struck or any(each in private for each in told_by):
        return None
    with as_character(play, card.who):
        found = {
            name: castee(play, role.cast_from, card.cast[name], private)
            for name, role in storylet.roles.items()
        }
    cast = {name: each for name, each in found.items() if each}
    distinct = {(each.id, each.category) for each in cast.values()}  # Two may have been merged.
    is_whole = len(distinct) == len(found) and play.allows(storylet.topics)
    return Face(play, card, storylet, cast) if is_whole else None


def open_faces(play: Play, private: Container[str] = ()) -> list[Face]:
    """The cards that can be answered now."""
    return [face for card in open_cards(play) if (face := face_of(play, card, private))]
