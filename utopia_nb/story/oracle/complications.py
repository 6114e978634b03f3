"""Complications that the story owes, each with three prompts. They never hold up play."""

from collections.abc import Callable, Iterable
from typing import Annotated, Any, NamedTuple, get_args

from pydantic import BaseModel, ConfigDict, Field

from utopia_nb.core.content.tables import Row
from utopia_nb.core.errors import PlayError
from utopia_nb.core.rules.game import common_rule
from utopia_nb.core.rules.hooks import GameHook
from utopia_nb.core.rules.play import Play
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.cast import Category, Person, member
from utopia_nb.core.state.records import LONGEST_LINE, Key, Named, Note, Sentence, Words
from utopia_nb.core.state.state import State
from utopia_nb.core.text.quotes import clipped, unquoted
from utopia_nb.story.oracle.draws import draw, open_rows

TABLE = "complications"
SLOTS = (
    "person",
    "organization",
    "place",
    "news",
    "item",
    "job",
    "thread",
    "clock",
    "goal",
    "deed",
)
IN_QUOTES = ("news", "job", "thread", "clock", "goal")
IDEAS = 3
RECENT_FACES = 20


class Subject(NamedTuple):
    """Something of the campaign's own, for a row that has its `{slot}`."""

    slot: Key
    id: Key
    name: Words


class Idea(BaseModel):
    """A row of a table and what it is about. Its tag names a cost that the player may pay."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    text: Words
    tag: Key = ""
    subject: Subject | None = None

    def question(self, state: State | None = None) -> str:
        """Its text with the subject filled in: given the state, under a person's current name."""
        if not self.subject:
            return self.text
        slot, subject_id, name = self.subject
        name = now.name if state and (now := member(state, subject_id)) else name
        stop = "." * unquoted(name).endswith(("?", "!", "."))  # One is enough.
        called = f"“{name}”" if slot in IN_QUOTES else name
        return self.text.replace(f"{{{slot}}}{stop}", called).replace(f"{{{slot}}}", called)

    def __repr__(self) -> str:
        return self.question()

    __str__ = __repr__


class Cost(NamedTuple):
    """What an idea may cost, in a few words, and the function that charges it."""

    label: str
    pay: Callable[[], object]


class Complication(Named):
    """Shown until the player settles it. Its name says where it came from."""

    kind = "complication"
    ideas: tuple[Idea, ...] = ()


class Prompted(Note):
    """What a table or the oracle said."""

    kind = "oracle"
    style: Key = "oracle"
    answer: Sentence = ""
    own: bool = True
    """It is the kit's own, not the book's."""
    yes: bool | None = None
    face: int | None = None


subjects: GameHook[[Any], Iterable[Subject]] = GameHook()
"""What a game has that a prompt could be about."""

costs: GameHook[[Any, Idea], Cost | None] = GameHook()
"""What an idea's tag means in a game, if it can be paid now."""

complication_owed: GameHook[[Any, Complication], None] = GameHook()
"""After a complication has been put on the player's list."""

idea_taken: GameHook[[Any, Complication, Idea, bool], None] = GameHook()
"""After a complication is settled with an idea. It is told whether the cost is being paid."""


@subjects.at(0)
def _people(play: Play) -> Iterable[Subject]:
    """Of each category, the newest and those who feel strongly either way."""
    living = [person for person in play.state.all(Person) if not person.dead]
    for category in get_args(Category):
        cast = [person for person in living if person.category == category]
        older = [p for p in cast[:-RECENT_FACES] if abs(p.reputations.get(play.who or "", 0)) > 1]
        for each in older[-RECENT_FACES:] + cast[-RECENT_FACES:]:
            yield Subject(category, each.id, each.name)


def slot_of(text: str) -> str:
    """What kind of thing a row is about, if it has a `{slot}`."""
    return next((slot for slot in SLOTS if f"{{{slot}}}" in text), "")


def draw_ideas(play: Play, table: str, count: int, stream: str = "subject") -> list[Idea]:
    """Rows about different kinds of thing, as far as the campaign has any to fill them with."""
    known: dict[str, list[Subject]] = {}
    private = play.recorder.private_people()
    for subject in subjects.gather(play):
        if subject.id not in private:
            known.setdefault(subject.slot, []).append(subject)
    slots = sorted(
        {slot_of(row.text) for row in open_rows(play, table, bool).values()} & {"", *known}
    )
    ideas, left = list[Idea](), list[str]()
    for _ in range(count):
        left = left or list(slots) or [""]
        slot = left.pop(play.pick(stream, range(len(left))))

        def fits(row: Row, slot: str = slot) -> bool:
            return slot_of(row.text) == slot and all(row.text != idea.text for idea in ideas)

        row = draw(play, table, fits)
        fitting = known.get(slot_of(row.text))
        about = play.pick(stream, fitting) if fitting else None
        ideas.append(Idea(text=row.text, tag=row.tag, subject=about))
    return ideas


def cost_of(play: Play, idea: Idea) -> Cost | None:
    """The optional cost that goes with an idea."""
    return next(filter(None, costs(play, idea)), None)


def owe_complication(play: Play, cause: str) -> Complication:
    """Put a complication on the player's list."""
    is_seen = play.recorder.for_real  # A forecast or a simulation shows no ideas.
    ideas = draw_ideas(play, TABLE, IDEAS) if is_seen and open_rows(play, TABLE, bool) else []
    owed = play.create(Complication, name=clipped(cause, LONGEST_LINE), ideas=ideas)
    complication_owed(play, owed)
    return play.state.get(Complication, owed.id)


Which = Annotated[Key, Input(hidden=True)]
Pick = Annotated[int, Field(ge=1, le=IDEAS)]


def _settled(
    play: Play, owed: Iterable[Complication], name: str, idea: int | None, *, paid: bool = False
) -> Idea | None:
    owed = list(owed)
    if not owed:
        raise PlayError("No complication is owed.")
    complication = play.named(Complication, name, owed) if name else owed[0]
    play.remove(complication)
    if idea is None:
        return None
    if idea > len(complication.ideas):
        raise PlayError(f"That complication has no idea {idea}. Leave it out to write your own.")
    chosen = complication.ideas[idea - 1]
    question = chosen.question(play.state)
    play.note(Prompted, text=f"Complication: {question}", answer=question)
    idea_taken(play, complication, chosen, paid)
    return chosen


@common_rule(timing="aside", tags=["shared"])
def settle(play: Play, complication: Which = "", *, idea: Pick | None = None) -> None:
    """Settle a complication, by default the oldest: with idea 1, 2 or 3, or in your own words."""
    _settled(play, play.state.all(Complication), complication, idea)


@common_rule(timing="any")
def settle_at_a_cost(play: Play, complication: Which = "", *, idea: Pick) -> None:
    """Settle a complication with idea 1, 2 or 3, and pay the cost that goes with it."""
    chosen = _settled(play, play.mine(Complication), complication, idea, paid=True)
    cost = chosen and cost_of(play, chosen)
    if not cost:
        raise PlayError(f"Idea {idea} has no cost that can be paid now. Use settle instead.")
    cost.pay()
