"""Finding who can play a storylet's roles. It sifts the stored cast, and reads only the chosen."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any, NamedTuple, TypeVar, get_args

from utopia_nb.core.rules.play import Play
from utopia_nb.core.state.cast import Person
from utopia_nb.story.storylets import terms
from utopia_nb.story.storylets.cards import Card
from utopia_nb.story.storylets.entries import Being, Role, Storylet
from utopia_nb.story.threads import Clock
from utopia_nb.story.world.casting import castable, neighbours
from utopia_nb.story.world.deeds import Deed

T = TypeVar("T")

STREAM = "storylets"
NEWCOMER = ""
"""In a cast, stands for someone who has yet to be rolled."""
NEWEST = 12
"""A role goes to one of so many newest faces, or of so many who feel strongly."""
USUAL_SHARE, LARGEST_SHARE = 0.22, 0.3
"""Of the remembered cards, how many one member may be on: as a rule, and to answer a wrong."""
ALWAYS_ALLOWED = 2
LEANINGS = {"friend": 1, "enemy": -1}
"""The roles that think well, or ill, of the character."""


class Cause(NamedTuple):
    """What a card is to be about: the kind of lead role, who or what plays it, and any deeds."""

    who: str
    source: str
    lead: str
    deeds: tuple[Deed, ...] = ()


class Caster:
    """Casts roles for the acting character, given the cards that are remembered."""

    def __init__(self, play: Play, cards: Sequence[Card]) -> None:
        self.play, self._total = play, len(cards)
        self.appearances = Counter(each for card in cards for each in set(card.cast.values()))
        self.on_the_table = {
            each
            for card in cards
            if card.chapter == play.chapter and card.status != "redrawn"
            for each in card.cast.values()
        }

    def pick(self, among: Sequence[T]) -> T:
        """One of these, on the storylets' own dice."""
        return self.play.pick(STREAM, among[-1000:]) if len(among) > 1 else among[0]

    @cached_property
    def members(self) -> dict[str, dict[str, Any]]:
        """The stored fields of everyone who is neither dead nor private, oldest first."""
        private = set(self.play.recorder.private_people())
        everyone = (each.fields for each in self.play.state.stored_of(Person.kind))
        return {m["id"]: m for m in everyone if not m.get("dead") and m["id"] not in private}

    def category(self, member_id: str) -> str:
        """Whether someone is a person, an organization or a place."""
        return str(self.members[member_id].get("category", "person")) if member_id else "person"

    def has_room(self, member_id: str, share: float = USUAL_SHARE) -> bool:
        """Whether someone can be on one more card without crowding out the rest."""
        return self.appearances[member_id] < max(ALWAYS_ALLOWED, int(share * (self._total + 1)))

    def fits(self, storylet: Storylet, name: str, member_id: str) -> bool:
        """Whether someone is of the kind that a role asks for."""
        if member_id not in self.members:
            return member_id == NEWCOMER and "person" in storylet.roles[name].categories
        wanting = name in storylet.wanting and not self.members[member_id].get("want")
        return self.category(member_id) in storylet.roles[name].categories and not wanting

    def cast(
        self, storylet: Storylet, given: dict[str, str], deeds: Sequence[Deed] = ()
    ) -> dict[str, str] | None:
        """An id for each role, keeping those `given`, unless some role cannot be filled."""
        cast = dict(given)
        for name, role in storylet.roles.items():
            if name in cast:
                continue
            if found := self._candidates(storylet, name, cast, deeds):
                cast[name] = self.pick(found)
            elif _may_be_new(storylet, role):
                cast[name] = NEWCOMER
            else:
                return None
        return {name: cast[name] for name in storylet.roles}

    def things(self, source: str) -> list[str]:
        """The ids of what can play a role. An agenda needs an owner who can be named."""
        found = [each.id for each in terms.things.gather(self.play, source)]
        if source == "agenda":
            return [each for each in found if self._owner(each) in self.members]
        return found

    def _owner(self, agenda: str) -> str:
        return self.play.state.get(Clock, agenda).owner

    def _candidates(
        self, storylet: Storylet, name: str, cast: dict[str, str], deeds: Sequence[Deed]
    ) -> list[str]:
        role, taken = storylet.roles[name], set(cast.values())
        if role.cast_from not in get_args(Being):
            same = {cast[n] for n in cast if storylet.roles[n].cast_from == role.cast_from}
            return [each for each in self.things(role.cast_from) if each not in same][-NEWEST:]
        is_bound = role.cast_from in ("target", "owner") or role.tied
        found = [
            each
            for each in self._pool(role, cast, deeds)
            if each not in taken and (is_bound or each not in self.on_the_table)
            if each in self.members and self.fits(storylet, name, each) and self.has_room(each)
        ]
        strong = [each for each in found[:-NEWEST] if abs(self._opinion(each)) > 1]
        found = [each for each in strong[-NEWEST:] + found[-NEWEST:] if castable(self.play, each)]
        found.sort(key=self.appearances.__getitem__)
        return found[: len(found) // 2 + 1]

    def _pool(self, role: Role, cast: dict[str, str], deeds: Sequence[Deed]) -> Iterable[str]:
        match role.cast_from:
            case "stranger":
                return ()
            case "target":
                return [deed.to for deed in deeds[:1]]
            case "owner":
                return [self._owner(next(iter(cast.values())))]
        if role.tied:
            among = list(neighbours(self.play.state).get(cast[role.tied], ()))
        else:
            among = self._familiar
        sign = LEANINGS.get(role.cast_from)
        return [m for m in among if not sign or (m in self.members and self._opinion(m) * sign > 0)]

    @cached_property
    def _familiar(self) -> list[str]:
        """The newest of each category and of each opinion, oldest first."""
        kept, seen = [], Counter[tuple[str, int]]()
        for member_id, fields in reversed(self.members.items()):
            sort = fields.get("category", ""), self._opinion(member_id)
            seen[sort] += 1
            if seen[sort] <= NEWEST:
                kept.append(member_id)
        return kept[::-1]

    def _opinion(self, member_id: str) -> int:
        return int(self.members[member_id].get("reputations", {}).get(self.play.who, 0))


def _may_be_new(storylet: Storylet, role: Role) -> bool:
    """A story that is under way, or is just beginning, is not held up for want of a face."""
    if role.cast_from == "stranger":
        return True
    needed = storylet.sequel or storylet.opening
    return needed and role.cast_from in ("anyone", "friend", "enemy")
