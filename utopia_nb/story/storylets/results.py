"""Putting a card and what came of it into the story."""

from utopia_nb.core.rules.play import Play
from utopia_nb.core.state.cast import Link, Person
from utopia_nb.core.state.records import LONGEST_LINE
from utopia_nb.core.text.quotes import clipped
from utopia_nb.story.storylets import terms
from utopia_nb.story.storylets.cards import Status
from utopia_nb.story.storylets.casting import STREAM
from utopia_nb.story.storylets.entries import QUARRELS, Result
from utopia_nb.story.storylets.faces import Face
from utopia_nb.story.storylets.grammar import BEINGS, PLACEHOLDER
from utopia_nb.story.threads import Clock, Thread, close_thread, tick
from utopia_nb.story.world.casting import neighbours
from utopia_nb.story.world.deeds import Deed, record_deed
from utopia_nb.story.world.dial import dial
from utopia_nb.story.world.word import tell

SEGMENTS = 4
OWN_CLOCK = "-clock"
"""How the id of a clock that a card started ends."""
LONGEST_WAIT = {"harsh": 2}
"""The most chapters until a sequel is due, by the dial. It is otherwise 3."""


def tell_of(face: Face) -> None:
    """Note what a card said, and why it came if that was the character's own doing."""
    is_earned = face.card.deeds or face.card.after
    face.play.remark(f"Meanwhile: {face.text if is_earned else face.situation}", "oracle")


def conclude(face: Face, status: Status, where: str, how: str) -> None:
    """Bring about one of a storylet's `results`, and put its card away.

    The line is the card's name and then `how` it ended, so that it makes sense alone in a recap.
    """
    play, result = face.play, face.storylet.results[where]
    due = 0
    if result.then:
        due = play.chapter + play.sum(STREAM, 1, LONGEST_WAIT.get(dial(play), 3), by_hand=False)
    play.change(face.card, status=status, result=where, then=result.then, due=due)
    play.remark(f"“{face.storylet.name}”{how} {face.fill(result.text)}".rstrip())
    _among_the_cast(face, result, is_chosen=status == "answered")
    _threads_and_clocks(face, result, is_chosen=status == "answered")
    _on_the_sheet(face, result)


def _among_the_cast(face: Face, result: Result, *, is_chosen: bool) -> None:
    play, ids = face.play, {name: each.id for name, each in face.cast.items()}
    for role, verb in result.deeds.items():
        record_deed(play, ids[role], verb, serious=is_chosen and verb in QUARRELS)
    for deed in (play.state.find(Deed, each) for each in face.card.deeds if result.tells):
        if deed:
            teller = face.card.lead if face.card.lead in deed.knowers else deed.to
            tell(play, deed, ids[result.tells], teller)
    if result.link:
        source, label, target = ids[result.link[0]], result.link[1], ids[result.link[2]]
        known = play.state.find(Link, neighbours(play.state).get(source, {}).get(target))
        if not known or known.label != label:
            play.create(Link, who=None, source=source, target=target, label=label)


def _threads_and_clocks(face: Face, result: Result, *, is_chosen: bool) -> None:
    play = face.play
    for role, by in result.tick.items():
        if face.can_tick(role, by):
            tick(play, face.cast[role].id, by=by)
    if result.close and play.state.has(thread := face.cast[result.close].id):
        close_thread(play, thread)
    if name := _new_name(face, result.thread, Thread):
        named = (face.cast.get(slot["role"]) for slot in PLACEHOLDER.finditer(result.thread))
        person = next((each.id for each in named if each and each.category in BEINGS), "")
        lapsing = {} if is_chosen else {"id": f"{face.card.id}-thread"}  # As a missed job's does.
        play.create(Thread, who=None, name=name, since=play.chapter, person=person, **lapsing)
        play.remark(f"Thread opened: {name}", "effect")
    if name := _new_name(face, result.clock, Clock):
        fields = {"name": name, "segments": SEGMENTS, "running": True, "touched": play.chapter}
        play.create(Clock, id=f"{face.card.id}{OWN_CLOCK}", who=None, **fields)
        play.remark(f"Clock started: {name}, 0/{SEGMENTS}", "effect")


def put_away_clocks(play: Play) -> None:
    """Remove the clocks that cards started, once they have stood full for a chapter."""
    for clock in play.state.all(Clock):
        is_over = clock.filled == clock.segments and clock.touched < play.chapter
        if is_over and clock.id.endswith(OWN_CLOCK):
            play.remove(clock)


def _new_name(face: Face, template: str, model: type[Thread | Clock]) -> str:
    """The name of a thread or a clock to start, unless there is one like it."""
    name = clipped(face.fill(template), LONGEST_LINE)
    return "" if any(each.name == name for each in face.play.state.all(model)) else name


def _on_the_sheet(face: Face, result: Result) -> None:
    play, name = face.play, face.storylet.name
    for role, by in ((result.warmer, 1), (result.cooler, -1)):
        if role:
            terms.regarding(play, play.state.get(Person, face.cast[role].id), by)
    prices = terms.gains(play, result.gain, name) if result.gain else []
    for price in prices + (terms.costs(play, result.cost, name) if result.cost else []):
        price.pay()
    if result.job:
        terms.hiring(play, play.state.get(Person, face.cast[result.job].id))
