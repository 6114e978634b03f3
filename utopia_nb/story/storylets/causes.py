"""What in a campaign calls for a card: deeds, and threads and agendas that have gone quiet."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import get_args

from utopia_nb.core.state.cast import Person
from utopia_nb.story.storylets.cards import Card
from utopia_nb.story.storylets.casting import LARGEST_SHARE, NEWCOMER, Caster, Cause
from utopia_nb.story.storylets.entries import Knowing
from utopia_nb.story.storylets.faces import in_play
from utopia_nb.story.threads import Clock, Thread, last_touched
from utopia_nb.story.world.casting import castable, neighbours
from utopia_nb.story.world.deeds import Deed, deeds_since

ANSWERED_WITHIN = 4
"""The chapters in which a serious wrong is to be answered."""
REMEMBERED_DEEDS, NEWEST_DEEDS = 10, 100
"""The chapters for which a deed can bring a card, and how many of those deeds are read."""
DEED_RESTS = 6
"""The chapters from a deed's last card until it can bring another, outside an arc."""
MOST_DEEDS = 3
"""That one card comes of."""
WATCHED, LONGEST_QUIET = 6, 9
"""So many of the newest threads, jobs and agendas, each, come up within so many chapters."""
SHORTEST_QUIET = 3
"""The chapters before a thing that has been on a card is on another."""


class Causes:
    """The causes that there are now. Those that press come with the last chapter to deal them."""

    def __init__(self, caster: Caster, cards: Sequence[Card]) -> None:
        self.caster, self.play, self.cards = caster, caster.play, cards
        self.characters = in_play(self.play)

    def neglected(self) -> list[tuple[int, Cause]]:
        """The watched threads and agendas that must start coming up, if one comes each chapter."""
        watched = [
            (self._touched(each) + LONGEST_QUIET, Cause(self.characters[0], source, each))
            for source in ("thread", "job", "agenda")
            for each in self.caster.things(source)[-WATCHED:]
            if source != "job" or self.play.state.find(Thread, each)  # Others have a deadline.
            if self.play.chapter - self._touched(each) > SHORTEST_QUIET
        ]
        watched.sort(key=lambda pair: pair[0])
        tight = [n for n, (last, _) in enumerate(watched, 1) if last - self.play.chapter < n]
        return [
            (last, cause._replace(who=self.characters[last % len(self.characters)]))
            for last, cause in watched[: max(tight, default=0)]
        ]

    def unanswered(self) -> Iterator[tuple[int, Cause]]:
        """For each serious wrong, those who could answer it, the least seen first.

        A wrong waits a chapter for word to travel, if there is anyone to tell. If nobody who knows
        of it can be cast, a newcomer takes it up.
        """
        caster, play = self.caster, self.play
        for deed in self._deeds:
            age, last = play.chapter - deed.chapter, deed.chapter + ANSWERED_WITHIN
            waits = age <= (deed.to in neighbours(play.state) and deed.chapter % 2)
            if waits or deed.answered or not (deed.serious and deed.wrong):
                continue
            # Once it is late, it gives way to those that can still be on time.
            last = last - 1 if last >= play.chapter else play.chapter + ANSWERED_WITHIN
            knowers = [each for each in deed.knowers if self._is_free(each, LARGEST_SHARE)]
            for knower in sorted(knowers, key=caster.appearances.__getitem__)[:3]:
                yield last, self._of_deed(deed, knower)
            if age > 1 and play.state.find(Person, deed.to):
                yield last, self._of_deed(deed, NEWCOMER)

    def of(self, source: str, who: str) -> list[Cause]:
        """Those of one kind of lead, where nothing presses."""
        if source in get_args(Knowing):
            return [cause for cause in self._known(who) if cause.source == source]
        since = self.play.chapter - SHORTEST_QUIET
        lately = {
            each for card in self.cards if card.chapter > since for each in card.cast.values()
        }
        things = [each for each in self.caster.things(source)[-2 * WATCHED :] if each not in lately]
        if source == "thread":
            things = sorted((t for t in things if self._touched(t) <= since), key=self._touched)[:1]
        return [Cause(who, source, each) for each in things]

    @cached_property
    def _deeds(self) -> list[Deed]:
        private = self.play.recorder.private_people()
        recent = deeds_since(self.play.state, self.play.chapter - REMEMBERED_DEEDS)[-NEWEST_DEEDS:]
        return [each for each in recent if each.who in self.characters and each.to not in private]

    def _known(self, who: str) -> Iterator[Cause]:
        """Each who knows of a rested deed and has had no card for it. One card begets no other."""
        since = self.play.chapter - DEED_RESTS
        resting = {deed for c in self.cards if c.chapter > since or c.then for deed in c.deeds}
        had = {(deed, card.lead) for card in self.cards for deed in card.deeds}
        on_cards = {(c.chapter, each) for c in self.cards for each in c.cast.values()}
        for deed in (each for each in self._deeds if each.id not in resting):
            if deed.who == who and (deed.serious or (deed.chapter, deed.to) not in on_cards):
                for knower in deed.knowers[:5]:
                    if (deed.id, knower) not in had and self._is_free(knower):
                        yield self._of_deed(deed, knower)

    def _is_free(self, member_id: str, *share: float) -> bool:
        caster = self.caster
        is_free = member_id not in caster.on_the_table and caster.has_room(member_id, *share)
        return is_free and member_id in caster.members and bool(castable(self.play, member_id))

    def _of_deed(self, deed: Deed, lead: str) -> Cause:
        """A card for one deed answers any others like it that its lead knows of."""
        sources = ("wronged", "heard") if deed.wrong else ("obliged", "admirer")
        alike = [
            other
            for other in self._deeds
            if (other.who, other.to, other.wrong) == (deed.who, deed.to, deed.wrong)
            if other.id != deed.id and not other.answered and other.chapter >= deed.chapter
            if lead == NEWCOMER or lead in other.knowers
        ]
        return Cause(deed.who or "", sources[lead != deed.to], lead, (deed, *alike)[:MOST_DEEDS])

    def _touched(self, record_id: str) -> int:
        state = self.play.state
        return last_touched(state.find(Thread, record_id) or state.get(Clock, record_id))
