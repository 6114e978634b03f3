"""What the characters did to whom, and who knows of it."""

from bisect import bisect_left
from dataclasses import replace
from typing import Annotated, Any, Literal, NamedTuple, get_args

from pydantic import Field

from utopia_nb.core.errors import PlayError
from utopia_nb.core.rules.choosing_cast import everyone, someone
from utopia_nb.core.rules.game import common_rule
from utopia_nb.core.rules.hooks import GameHook
from utopia_nb.core.rules.play import Play
from utopia_nb.core.rules.rule import Arguments, Input
from utopia_nb.core.state.cast import Person, last_name, member
from utopia_nb.core.state.records import LONGEST_LINE, Count, Key, Line, Name, Note, Record, Words
from utopia_nb.core.state.state import State
from utopia_nb.core.text.quotes import clipped
from utopia_nb.story.cast.people import merging
from utopia_nb.story.threads import Thread
from utopia_nb.story.world.dial import dial, is_alive

Verb = Literal["robbed", "fought", "spared", "deceived", "helped", "paid", "delivered", "let down"]
VERBS: tuple[Verb, ...] = get_args(Verb)
WRONGS: tuple[Verb, ...] = ("robbed", "fought", "deceived", "let down")
SERIOUS: tuple[Verb, ...] = ("robbed", "fought", "let down", "spared", "delivered")
"""The deeds that are serious unless the rule or the player says otherwise."""


class Hearing(NamedTuple):
    """Who told someone of a deed, and in which chapter."""

    teller: Key
    chapter: Count


class Deed(Record):
    """Something that the character `who` did to a member of the cast."""

    kind = "deed"
    to: Key
    verb: Verb
    chapter: Count
    about: Words = ""
    """What it was over, such as a job's name."""
    serious: bool = False
    heard: dict[Key, Hearing] = Field(default_factory=dict)
    """Everyone else who knows, in the order that they were told."""
    answered: Count = 0
    """The chapter in which the world last answered it."""

    @property
    def wrong(self) -> bool:
        """Whether it did harm rather than good."""
        return self.verb in WRONGS

    @property
    def did(self) -> str:
        """Its verb, as it reads before a name."""
        return "delivered for" if self.verb == "delivered" else self.verb

    @property
    def knowers(self) -> list[str]:
        """The ids of the one it was done to, and of all who have heard."""
        return [self.to, *self.heard]

    def route(self, knower: str) -> list[str]:
        """The ids that word passed through, from the one it was done to as far as `knower`."""
        route = [knower]
        while (told := self.heard.get(route[-1])) and told.teller not in route:
            route.append(told.teller)
        return route[::-1]

    def phrase(self, state: State) -> str:
        """What was done, under today's name, such as "robbed The Herons"."""
        found = member(state, self.to)
        name = found.name if found else last_name(state, self.to) or "someone"
        return f"{self.did} {name}"


deed_done: GameHook[[Any, Deed], None] = GameHook()
"""After a deed has been recorded, by a rule or by the player."""


def deeds_since(state: State, chapter: int) -> list[Deed]:
    """The deeds of a chapter and those after it, oldest first. It reads no older one."""
    stored = state.stored_of(Deed.kind)
    first = bisect_left(stored, chapter, key=lambda each: each.view(Deed).chapter)
    return [each.view(Deed) for each in stored[first:]]


def known_to(state: State, person_id: str) -> list[Deed]:
    """The deeds that were done to someone or that they have heard of, newest first."""
    return [
        each.view(Deed)
        for each in reversed(state.stored_of(Deed.kind))
        if each.fields.get("to") == person_id or person_id in each.fields.get("heard", ())
    ]


def _with_the_dial_on(play: Play) -> bool:
    return dial(play) != "off"


_ROBS = Input("It robs", everyone, hint="Nobody", shown=_with_the_dial_on)
_HELPS = replace(_ROBS, label="It helps")
Robbed = Annotated[Line, _ROBS]
Helped = Annotated[Line, _HELPS]
Paid = Annotated[Line, Input("From", everyone, hint="A stranger", shown=_with_the_dial_on)]


def done_to(play: Play, name: str) -> str:
    """The id of whoever an action says that it is done to, or nothing if it names nobody."""
    return someone(play, Person, name).id if name else ""


class Affected(Arguments):
    """Whom an action that could be anything is done to."""

    robs: Annotated[Line, replace(_ROBS, more=True)] = ""
    helps: Annotated[Line, replace(_HELPS, more=True)] = ""

    def deeds(self, play: Play) -> list[tuple[str, Verb]]:
        """The deeds that its success would be, each after the id that it is done to."""
        return [(done_to(play, self.robs), "robbed"), (done_to(play, self.helps), "helped")]


NOBODY = Affected.model_construct()


def record_deed(
    play: Play, to: str | None, verb: Verb, about: str = "", *, serious: bool | None = None
) -> None:
    """With the dial on, remember a deed, if `to` is the id of a member of the cast.

    Doing the same to them again in one chapter is the same deed.
    """
    if is_alive(play) and (person := play.state.find(Person, to)):
        _record(play, person, verb, about, serious=serious)


def _record(play: Play, to: Person, verb: Verb, about: str, *, serious: bool | None) -> Deed:
    serious = verb in SERIOUS if serious is None else serious
    about = clipped(about, LONGEST_LINE)
    for same in deeds_since(play.state, play.chapter):
        if (same.who, same.to, same.verb) == (play.who, to.id, verb):
            done = play.change(same, serious=serious or same.serious, about=same.about or about)
            if done.about != same.about:  # Only now is it known which job was let down.
                deed_done(play, done)
            return done
    done = play.create(
        Deed, to=to.id, verb=verb, chapter=play.chapter, about=about, serious=serious
    )
    deed_done(play, done)
    return done


@merging.join
def _know_as_one(play: Play, duplicate: Person, kept: Person) -> None:
    """Where both knew of a deed, the one who is kept knows of it from the earlier of the two."""
    for known in known_to(play.state, duplicate.id):
        same = {duplicate.id: kept.id}
        to, heard = same.get(known.to, known.to), dict[str, Hearing]()
        for knower, (teller, chapter) in known.heard.items():
            if same.get(knower, knower) != to:
                heard.setdefault(
                    same.get(knower, knower), Hearing(same.get(teller, teller), chapter)
                )
        play.change(known, to=to, heard=heard)


@common_rule(title="Add a deed", timing="aside", tags=["pair"])
def deed(
    play: Play,
    person: Annotated[Name, Input("To whom", everyone)],
    verb: Annotated[Verb, Input("What you did")],
    *,
    about: Annotated[Line, Input("Over what", hint="the harbour payroll")] = "",
    serious: Annotated[bool | None, Input(hidden=True)] = None,
) -> None:
    """Record something that you did to someone, which the rules could not see.

    Word of a `serious` deed travels further. All but deceived, helped and paid are, by default.
    """
    if play.who is None:
        raise PlayError("There is no character yet. Make one first, with create_character.")
    done = _record(play, someone(play, Person, person), verb, about, serious=serious)
    if not play.state.has(line := f"{done.id}-line"):
        text = f"Deed: {done.phrase(play.state)}{about and f' ({about})'}"
        play.note(Note, id=line, text=text, style="effect")


@common_rule(title="Strike a deed", timing="aside", tags=["shared", "edit"])
def strike_deed(play: Play, deed: Key) -> None:
    """Strike a deed from the record, given its id. Everyone who had heard of it forgets."""
    play.remove(play.state.get(Deed, deed))
    for left in (play.state.find(Note, f"{deed}-line"), play.state.find(Thread, f"{deed}-thread")):
        if left:
            play.remove(left)
