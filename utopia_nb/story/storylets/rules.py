"""Dealing, answering, redrawing and ignoring cards."""

from collections.abc import Callable, Iterator
from typing import Annotated

from pydantic import Field

from utopia_nb.core.errors import PlayError
from utopia_nb.core.rules.game import common_rule
from utopia_nb.core.rules.play import Play
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.cast import Person
from utopia_nb.core.state.prompts import Option
from utopia_nb.core.state.records import Key
from utopia_nb.story.storylets import terms
from utopia_nb.story.storylets.cards import Card, open_cards
from utopia_nb.story.storylets.casting import Cause
from utopia_nb.story.storylets.dealing import Dealer, forget_old_cards
from utopia_nb.story.storylets.entries import Answer
from utopia_nb.story.storylets.faces import Face, as_character, face_of, in_play, open_faces
from utopia_nb.story.storylets.results import conclude, put_away_clocks, tell_of
from utopia_nb.story.world.deeds import Deed
from utopia_nb.story.world.dial import dial, is_alive
from utopia_nb.story.world.turn import chapter_begun, chapter_closing

MOST_OPEN = 6

Which = Annotated[Key, Input(hidden=True)]


@chapter_begun.at(50)
def _deal(play: Play) -> None:
    """Up to two cards. On gentle, a second that nothing calls for comes half the time."""
    forget_old_cards(play)
    put_away_clocks(play)
    is_unseen = play.recorder.action.rule == "close"  # A scene can be closed without being played.
    if is_unseen or not is_alive(play) or not in_play(play) or Dealer(play).opening():
        return
    first = Dealer(play)
    if first.pressing() or first.anything():
        second = Dealer(play)
        if not second.pressing() and (dial(play) == "harsh" or second.caster.pick([True, False])):
            second.anything()


@chapter_closing.at(50)
def _ignore(play: Play) -> None:
    for card in open_cards(play):
        with as_character(play, card.who):
            if face := face_of(play, card, play.recorder.private_people()):
                tell_of(face)
                conclude(face, "ignored", "ignored", " goes unanswered.")
            else:
                play.change(card, status="dismissed")


def _open(play: Play, card_id: str) -> Face:
    card = play.state.find(Card, card_id)
    if card and card.status != "open":
        raise PlayError(f"“{card.storylet}” was already {card.status}. Undo that to reopen it.")
    face = card and face_of(play, card, play.recorder.private_people())
    if not face:
        raise PlayError("That card is gone, or someone on it is. Ask for another with What now?")
    return face


def _another(dealer: Dealer) -> None:
    if not (dealer.opening() or dealer.pressing() or dealer.anything()):
        raise PlayError("Nothing more stirs for now. Ask the oracle, or meet someone new.")


@common_rule(title="What now?", timing="aside", tags=["shared"])
def deal_card(play: Play) -> None:
    """Deal one more Meanwhile card. In Python, `what_now()` does this and returns the card."""
    if not in_play(play):
        raise PlayError("There is nobody to deal a card to. Make a character first.")
    if len(open_faces(play)) >= MOST_OPEN:
        raise PlayError(f"{MOST_OPEN} cards are waiting. Answer or dismiss one first.")
    _another(Dealer(play))


@common_rule(title="Dismiss a card", timing="aside", tags=["shared"])
def dismiss_card(play: Play, card: Which) -> None:
    """Put a card away, given its id. Nothing comes of it, and its arc ends."""
    found = play.state.find(Card, card)
    is_open = found and found.status == "open"  # Even if someone on it has gone.
    play.change(found if found and is_open else _open(play, card).card, status="dismissed")


@common_rule(title="Redraw a card", timing="aside", tags=["shared"])
def redraw_card(play: Play, card: Which) -> None:
    """Swap a card for another, given its id. One that came of a deed keeps its cause if it can."""
    face = _open(play, card)
    old = play.change(face.card, status="redrawn")
    deeds = tuple(deed for each in old.deeds if (deed := play.state.find(Deed, each)))
    dealer, cause = (
        Dealer(play),
        Cause(old.who or "", face.storylet.lead.cast_from, old.lead, deeds),
    )
    if old.after or not deeds or not dealer.about(cause):
        _another(dealer)


@common_rule(title="Answer a card", timing="any")
def answer_card(play: Play, card: Which, *, answer: Annotated[int, Field(ge=1, le=3)]) -> None:
    """Give answer 1, 2 or 3 to a card, given its id. One that opens an action takes `try_card`."""
    face = _open(play, card)
    chosen = _answer(face, answer)
    if face.action(chosen):
        key = attempt_key(face.card, answer)
        raise PlayError(f"That answer takes a roll. Use try_card({key!r}).")
    for reason in filter(None, terms.shortfalls(play, chosen.cost) if chosen.cost else ()):
        play.require(False, reason)
    tell_of(face)
    conclude(face, "answered", f"answers {answer}", f": {_stopped(face.fill(chosen.label))}")


def _answer(face: Face, number: int) -> Answer:
    if number > len(answers := face.storylet.answers):
        raise PlayError(f"“{face.storylet.name}” has only {len(answers)} answers.")
    return answers[number - 1]


def _stopped(label: str) -> str:
    return label if label.endswith((".", "?", "!", "”", '"')) else f"{label}."


# Answers that open an action. Each game's `try_card` calls `attempt`.


def attempt_key(card: Card, number: int) -> str:
    """What names one answer of one card."""
    return f"{card.id}:{number}"


def _attempts(play: Play) -> Iterator[tuple[Face, int, Answer]]:
    for face in open_faces(play):
        for number, answer in enumerate(face.storylet.answers, 1):
            if answer.approach:
                yield face, number, answer


def attempts(play: Play) -> list[Option]:
    """The answers of the open cards that take a roll, for a form."""
    return [
        Option(name=attempt_key(face.card, number), label=face.fill(answer.label))
        for face, number, answer in _attempts(play)
    ]


Attempt = Annotated[Key, Input("Answer", attempts, hint="Choose one")]


def attempt(play: Play, key: str, act: Callable[[str, str, Person | None], bool]) -> None:
    """Answer a card with an action, whose outcome decides what follows.

    `act` plays it, given the approach, the task and who resists, and says whether it succeeded.
    """
    card, _, digit = key.rpartition(":")
    if digit not in ("1", "2", "3"):
        raise PlayError("Choose one of a card's answers.")
    face = _open(play, card)
    answer = _answer(face, int(digit))
    if not answer.approach:
        raise PlayError("That answer takes no roll. Use answer_card.")
    rival = play.state.get(Person, face.cast[answer.against].id) if answer.against else None
    tell_of(face)
    won = act(answer.approach, face.fill(answer.label), rival)
    # While the action waited for a choice, the card or one of its cast may have been put away.
    now = play.state.get(Card, card)
    if now.status == "open" and (after := face_of(play, now, play.recorder.private_people())):
        where, how = ("win", " goes well.") if won else ("lose", " goes badly.")
        conclude(after, "answered", f"answers {digit} {where}", how)
