"""Why a card came, told from the campaign's own records."""

from collections.abc import Mapping
from itertools import pairwise

from utopia_nb.core.rules.play import Play
from utopia_nb.core.state.cast import Link, Person, last_name, member
from utopia_nb.core.state.records import Protagonist
from utopia_nb.story.storylets.cards import Card
from utopia_nb.story.storylets.entries import Storylet
from utopia_nb.story.storylets.grammar import Castee, filled
from utopia_nb.story.threads import Clock, Thread
from utopia_nb.story.world.casting import neighbours
from utopia_nb.story.world.deeds import Deed

_DONE_TO = {"let down": "let {} down", "delivered": "delivered for {}"}
_ABOUT = {"let down": " over {over}", "delivered": " on {over}"}
"""These are about a job. Any other deed is about whatever the player typed for the action."""
_OF_THINGS = {
    "job": "{you} took the job {lead}, and it is not done.",
    "goal": "{lead} is one of {your} goals.",
    "news": "{lead} is in the news.",
    "item": "People have seen {your} {lead}.",
    "origin": "It comes of {your} past: {lead}.",
    "tension": "{lead} touches everyone.",
    "trouble": "It comes of {your} trouble, {lead}.",
}
_OPINIONS = {
    -3: "{lead hates} {you}.",
    -2: "{lead has} it in for {you}.",
    -1: "{lead does} not trust {you}.",
    1: "{lead thinks} well of {you}.",
    2: "{lead is} fond of {you}.",
    3: "{lead} would do a great deal for {you}.",
}


def unit_of(play: Play) -> str:
    """The game's word for a chapter."""
    return getattr(play.content.game, "unit", "chapter")


def reason(play: Play, card: Card, storylet: Storylet, cast: Mapping[str, Castee]) -> str:
    """One sentence, such as "You robbed the Herons in week 2; Rasa told them"."""
    return _Reason(play, card, storylet, cast).sentence()


class _Reason:
    """Builds a template of the kit's own words. What players typed goes in only as a role."""

    def __init__(
        self, play: Play, card: Card, storylet: Storylet, cast: Mapping[str, Castee]
    ) -> None:
        self.play, self.card, self.storylet = play, card, storylet
        self.lead, *self.others = cast.values()
        characters = play.state.all(Protagonist)
        in_group = sum(not each.retired for each in characters) > 1
        name = play.state.get(Protagonist, card.who or "").name if in_group else ""
        self.named = {
            "lead": self.lead,
            "you": Castee("", name or "you"),
            "your": Castee("", f"{name}'s" if name else "your"),
        }

    def sentence(self) -> str:
        """The first reason that applies."""
        template = self._opening() or self._arc() or self._deeds() or self._thing() or self._being()
        return filled(template, self.named, unit_of(self.play))

    def _opening(self) -> str:
        return "This is where it starts." if self.storylet.opening else ""

    def _arc(self) -> str:
        before = self.play.state.find(Card, self.card.after)
        if not before:
            return ""
        self.named["title"] = Castee("", before.storylet, "title")
        when = f"in {{chapter}} {before.chapter}"
        if before.status == "ignored":
            return f"{{you}} let {{title}} go unanswered {when}."
        if before.result.endswith("lose"):
            return f"{{title}} went badly for {{you}} {when}."
        if before.result.endswith("win"):
            return f"{{title}} went {{your}} way {when}."
        return f"It follows from {{your}} answer to {{title}} {when}."

    def _deeds(self) -> str:
        deeds = [deed for each in self.card.deeds if (deed := self.play.state.find(Deed, each))]
        if not deeds:
            return ""
        first = deeds[0]
        self.named["victim"] = self._someone(first.to)
        self.named["over"] = Castee("", first.about, "title")
        over = _ABOUT.get(first.verb, " ({over})") * bool(first.about)
        told = [f"{_done(first, '{victim}')}{over}"]
        for before, deed in pairwise(deeds):
            told.append("again" if deed.verb == before.verb else _done(deed, "{victim.them}"))
        for number, deed in enumerate(deeds):
            if all(other.chapter != deed.chapter for other in deeds[number + 1 :]):
                told[number] += f" in {{chapter}} {deed.chapter}"
        listed = " and ".join(filter(None, [", ".join(told[:-1]), told[-1]]))
        return f"{{you}} {listed}{self._word(first)}."

    def _word(self, deed: Deed) -> str:
        """How the lead came to know of a deed that was done to another."""
        if not (hearing := deed.heard.get(self.lead.id)):
            return ""
        teller = member(self.play.state, hearing.teller)
        if not isinstance(teller, Person) or teller.dead or teller.category == "place":
            return "; word has reached {lead}"
        if hearing.teller == deed.to:
            return "; {victim.they} told {lead}"
        self.named["teller"] = self._someone(hearing.teller)
        return "; {teller} told {lead}"

    def _thing(self) -> str:
        state, source = self.play.state, self.lead.category
        if source == "thread":
            since = state.get(Thread, self.lead.id).since
            return f"{{lead}} has been a loose end since {{chapter}} {since}."
        if source not in ("agenda", "clock"):
            return _OF_THINGS.get(source, "")
        clock = state.get(Clock, self.lead.id)
        so_far = f"{clock.filled} of {clock.segments}"
        if not clock.owner:
            return f"The clock {{lead}} stands at {so_far}."
        self.named["owner"] = self._someone(clock.owner)
        return f"{{owner has}} an agenda, {{lead}}, which stands at {so_far}."

    def _being(self) -> str:
        state, lead = self.play.state, self.lead
        ties = neighbours(state).get(lead.id, {})
        tied = [other for other, role in self._supporting() if role and other.id in ties]
        if tied:
            self.named["other"] = tied[0]
            self.named["tie"] = Castee("", state.get(Link, ties[tied[0].id]).label, "title")
            return "{lead is} tied to {other}" + (": {tie}." if self.named["tie"].name else ".")
        if lead.category == "place":
            return "{you} came to know {lead} along the way."
        opinion = state.get(Person, lead.id).reputations.get(self.card.who or "", 0)
        if opinion:
            return _OPINIONS[opinion]
        met = state.stored(line).chapter if state.has(line := f"{lead.id}-met") else None
        if met == self.card.chapter:
            return "{lead has} just crossed {your} path."
        return f"{{you}} met {{lead}} in {{chapter}} {met}." if met else "{lead knows} {you}."

    def _supporting(self) -> list[tuple[Castee, str]]:
        """The rest of the cast, each with the role that they must be tied to, if any."""
        _, *roles = self.storylet.roles.values()
        return [(other, role.tied) for other, role in zip(self.others, roles, strict=True)]

    def _someone(self, member_id: str) -> Castee:
        """Whoever a deed or an agenda names, even if they have since died or been removed."""
        found = member(self.play.state, member_id)
        if isinstance(found, Person):
            return Castee(found.id, found.name, found.category, found.pronouns)
        return Castee("", last_name(self.play.state, member_id) or "someone")


def _done(deed: Deed, whom: str) -> str:
    return _DONE_TO.get(deed.verb, f"{deed.verb} {{}}").format(whom)
