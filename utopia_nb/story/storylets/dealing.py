"""Choosing the next card: first what must not wait, and then whatever can be cast."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import get_args

from utopia_nb.core.rules.play import Play
from utopia_nb.core.state.cast import Link, Person
from utopia_nb.core.state.records import Calendar
from utopia_nb.story.storylets import terms
from utopia_nb.story.storylets.cards import REMEMBERED_FOR, Card
from utopia_nb.story.storylets.casting import LEANINGS, NEWCOMER, Caster, Cause
from utopia_nb.story.storylets.causes import Causes
from utopia_nb.story.storylets.entries import Being, Knowing, Role, Storylet
from utopia_nb.story.storylets.faces import as_character, castee, in_play
from utopia_nb.story.threads import Clock, Thread, touch
from utopia_nb.story.world.deeds import Deed
from utopia_nb.story.world.dial import dial
from utopia_nb.story.world.newcomers import newcomer
from utopia_nb.story.world.word import tell

LEADS = {"obliged": 8, "wronged": 6, "agenda": 5, "heard": 4, "job": 4, "admirer": 3}
LEADS |= {"friend": 3, "anyone": 3, "enemy": 2, "thread": 2, "clock": 2}
"""How often each kind of lead is tried first, where nothing presses. Any other has 1."""
IMPERSONAL, SPACED_BY = ("clock", "goal", "news", "item", "origin", "tension", "trouble"), 12
"""The leads that name none of the cast, threads or jobs, and the cards between two of them."""
THREATS = {"harsh": 4}
"""The weight of a threat, by the dial. It is otherwise 1, and every other tone's is 2."""
MOST_TRIES = 20
"""How many storylets are tried for one lead, however many a pack adds."""
KEPT_BACK = ("wronged", "thread", "job")
"""The leads whose storylets are mostly saved for when they are needed."""


class Dealer:
    """Deals one card. Each method returns None if it has none to deal."""

    def __init__(self, play: Play) -> None:
        self.play, self.cards = play, play.state.all(Card)
        self.caster = Caster(play, [each for each in self.cards if each.status != "redrawn"])
        self.causes = Causes(self.caster, self.cards)

    def opening(self) -> Card | None:
        """The opening situation, once, in chapter 1. A campaign from paper has had its own."""
        play = self.play
        dealt = any(each.status != "redrawn" for each in self.cards)
        if dealt or play.chapter != 1:
            return None
        return self._any_of(self._by_lead.get("opening", ()), self._character())

    def pressing(self) -> Card | None:
        """A thread about to be forgotten, a wrong about to go unanswered, or an arc's next step."""
        causes = self.causes
        waiting = sorted((c for c in self.cards if c.then), key=lambda card: card.due)
        queue: list[tuple[int, Cause | Card]] = [*causes.neglected(), *causes.unanswered()]
        queue += [(card.due + 2, card) for card in waiting if card.due <= self.play.chapter]
        # Whatever is overdue is equally so, and then the order above decides.
        for _, need in sorted(queue, key=lambda pair: max(pair[0], self.play.chapter)):
            if card := self._sequel(need) if isinstance(need, Card) else self.about(need):
                return card
        return None

    def anything(self) -> Card | None:
        """Whatever can be cast. If the whole cast has been seen too often, someone new."""
        who, sources = self._character(), self._by_lead
        lately = (self.play.content.get(Storylet, c.storylet) for c in self.cards[-SPACED_BY:])
        had_one = any(each and each.lead.cast_from in IMPERSONAL for each in lately)
        barred = ("opening", *(IMPERSONAL if had_one else ()))
        weighted = [s for s in sources if s not in barred for _ in range(LEADS.get(s, 1))]
        with as_character(self.play, who):
            while weighted:
                source = self.caster.pick(weighted)
                weighted = [each for each in weighted if each != source]
                if card := self._led_by(source, sources[source], who):
                    return card
        return self.about(Cause(who, "anyone", NEWCOMER))

    def about(self, cause: Cause) -> Card | None:
        """A card with a given lead."""
        storylets = self._by_lead.get(cause.source, ())
        return self._any_of([s for s in storylets if self._suits(s, cause)], cause.who, cause)

    def _led_by(self, source: str, storylets: Sequence[Storylet], who: str) -> Card | None:
        spent = sum(each.name in self._used for each in storylets) / len(storylets)
        if source in KEPT_BACK and spent > 1 / 4:
            return None
        if source in get_args(Being) and source not in get_args(Knowing):
            return self._any_of(storylets, who)
        causes = self.causes.of(source, who)
        return self.about(self.caster.pick(causes)) if causes else None

    def _character(self) -> str:
        """Whoever has been dealt the fewest cards."""
        characters = in_play(self.play)
        return min(characters, key=lambda who: sum(card.who == who for card in self.cards))

    def _suits(self, storylet: Storylet, cause: Cause) -> bool:
        if cause.source not in get_args(Being):
            return True
        verbs = storylet.lead.deed
        is_about_it = not verbs or cause.deeds[0].verb in verbs
        return is_about_it and self.caster.fits(storylet, next(iter(storylet.roles)), cause.lead)

    @cached_property
    def _by_lead(self) -> dict[str, list[Storylet]]:
        """The storylets that can begin something, by their kind of lead, and the openings."""
        found: dict[str, list[Storylet]] = {}
        for each in self.play.content.all(Storylet):
            if not each.sequel:
                lead = "opening" if each.opening else each.lead.cast_from
                found.setdefault(lead, []).append(each)
        return found

    @cached_property
    def _used(self) -> set[str]:
        """The storylets that came lately, and those that an arc may yet need."""
        content, used = self.play.content, {card.storylet for card in self.cards}
        for card in self.cards:
            name = card.storylet if card.status == "open" else card.then
            if step := name and content.get(Storylet, name):
                used.update(each.name for each in (step, *step.following(content)))
        return used

    def _any_of(
        self, storylets: Sequence[Storylet], who: str, cause: Cause | None = None
    ) -> Card | None:
        play, deeds = self.play, cause.deeds if cause else ()
        with as_character(play, who):
            left = list(self._weighted(storylets))
            for _ in range(MOST_TRIES):
                if not left:
                    break
                storylet = self.caster.pick(left)
                left = [each for each in left if each is not storylet]
                given = {next(iter(storylet.roles)): cause.lead} if cause else {}
                if cast := self.caster.cast(storylet, given, deeds):
                    return self._deal(storylet, cast, deeds)
        return None

    def _weighted(self, storylets: Sequence[Storylet]) -> Iterator[Storylet]:
        """Those that may come now, each as many times as its weight."""
        play, used = self.play, self._used
        world = "harsh" if dial(play) == "harsh" else "gentle"
        true, age = terms.circumstances.gather(play), play.chapter - play.settings(Calendar).first
        for each in storylets:
            if each.name in used or each.dial not in (None, world) or each.earliest > age + 1:
                continue
            if each.topics and not play.allows(each.topics):
                continue
            if each.sequels and any(step.name in used for step in each.following(play.content)):
                continue
            if all(need in true for need in each.circumstances):
                weight = THREATS.get(world, 1) if each.tone == "threat" else 2
                is_particular = each.lead.deed or each.circumstances
                yield from [each] * weight * (3 if is_particular else 1)

    def _sequel(self, before: Card) -> Card | None:
        """The next step of an arc. If it cannot be cast, the arc ends."""
        play, private = self.play, self.play.recorder.private_people()
        storylet = play.content.get(Storylet, before.then)
        play.change(before, then="")
        if not storylet or before.who not in in_play(play) or not play.allows(storylet.topics):
            return None
        with as_character(play, before.who):
            kept = {
                name: castee(play, role.cast_from, before.cast[name], private)
                for name, role in storylet.roles.items()
                if name in before.cast
            }
            given = {name: each.id for name, each in kept.items() if each}
            is_whole = len(given) == len(kept) and next(iter(storylet.roles)) in given
            if is_whole and (cast := self.caster.cast(storylet, given)):
                deeds = [d for each in before.deeds if (d := play.state.find(Deed, each))]
                return self._deal(storylet, cast, deeds, after=before.id)
        return None

    def _deal(
        self, storylet: Storylet, cast: dict[str, str], deeds: Sequence[Deed], after: str = ""
    ) -> Card:
        play = self.play
        for number, (name, role) in enumerate(storylet.roles.items()):
            if cast[name] == NEWCOMER:
                category = "person" if role.kind == "either" else role.kind
                opinion = _first_opinion(storylet, role, () if number else deeds)
                cast[name] = newcomer(play, category, reputation=opinion).id
                if role.tied:
                    play.create(Link, who=None, source=cast[name], target=cast[role.tied])
                if deeds and not number:
                    self._bring_word(cast[name], deeds)
            elif record := play.state.find(Thread, cast[name]) or play.state.find(
                Clock, cast[name]
            ):
                touch(play, record)
        for deed in () if after else deeds:
            play.change(deed, answered=play.chapter)
        ids = [deed.id for deed in deeds]
        return play.create(
            Card, storylet=storylet.name, chapter=play.chapter, cast=cast, deeds=ids, after=after
        )

    def _bring_word(self, stranger: str, deeds: Sequence[Deed]) -> None:
        """Someone takes up a wrong whose victim cannot."""
        play = self.play
        victim = play.state.get(Person, deeds[0].to)
        labels = {"person": "close to", "organization": "works for", "place": "looks after"}
        label = "mourns" if victim.dead else labels[victim.category]
        play.create(Link, who=None, source=stranger, target=victim.id, label=label)
        for deed in deeds:
            tell(play, deed, stranger, victim.id)


def _first_opinion(storylet: Storylet, role: Role, taken_up: Sequence[Deed]) -> int:
    """What a newcomer thinks of the character follows from their part on the card."""
    if taken_up:
        return -1 if taken_up[0].wrong else 1
    if role.cast_from == "stranger" and storylet.tone == "threat":
        return -1
    return LEANINGS.get(role.cast_from, 0)


def forget_old_cards(play: Play) -> None:
    """Remove the cards whose storylets may come again."""
    for card in play.state.all(Card):
        if play.chapter - card.chapter > REMEMBERED_FOR and not card.then:
            play.remove(card)
