"""A Meanwhile card, in Python."""

from typing import Any, NamedTuple

from utopia_nb.api.arguments import Handle
from utopia_nb.api.outcome import Outcome, played
from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import match
from utopia_nb.core.runs.analysis import Playable
from utopia_nb.core.runs.current import run_of, seen
from utopia_nb.core.session import Session
from utopia_nb.story.storylets import cards
from utopia_nb.story.storylets.faces import Face, face_of
from utopia_nb.story.storylets.rules import attempt_key


class _Words(NamedTuple):
    """What a card says, which outlasts those whom it names."""

    why: str
    text: str
    question: str
    if_ignored: str
    about: list[str]
    options: list[str]

    @classmethod
    def of(cls, face: Face) -> "_Words":
        storylet, fill = face.storylet, face.fill
        return cls(
            face.why,
            face.text,
            fill(storylet.question),
            fill(storylet.ignored.text),
            [each.name for each in face.about],
            [fill(answer.label) for answer in storylet.answers],
        )


class Card(Handle, Playable):
    """Something that the world has done meanwhile. It is the kit's own, not the book's."""

    def __init__(self, session: Session, face: Face) -> None:
        self._session, self._card, self.id = session, face.card, face.card.id
        self._fetched = _Words.of(face)
        self._rolls = [bool(face.action(answer)) for answer in face.storylet.answers]

    @property
    def _words(self) -> _Words:
        """As it reads now, or as it did when it was fetched if something on it has since gone."""
        face = _face(self._session, self.id)
        return _Words.of(face) if face else self._fetched

    @property
    def name(self) -> str:
        """Its title, which is its storylet's name."""
        return self._card.storylet

    @property
    def why(self) -> str:
        """Why it came."""
        return self._words.why

    @property
    def question(self) -> str:
        """What it asks."""
        return self._words.question

    @property
    def text(self) -> str:
        """Why it came, what has happened, and what it asks."""
        return self._words.text

    @property
    def if_ignored(self) -> str:
        """What will happen if it is still open when the week or scene closes."""
        return self._words.if_ignored

    @property
    def about(self) -> list[str]:
        """The names of the people and places on it, and then of any threads, jobs and the like."""
        return self._words.about

    @property
    def options(self) -> list[str]:
        """Its two or three answers."""
        return self._words.options

    def answer(self, option: str, **how: Any) -> Outcome:
        """Give one of its `options`. This pays a stated cost, or rolls the action that it opens.

        A roll takes what any other does, such as `bravado=1` or `dice=[6, 7]`.
        """
        options = self.options
        number = options.index(match(str(option), options, "answer")) + 1
        if any(self._rolls[number - 1 : number]):
            return self._play("try_card", attempt_key(self._card, number), how)
        return self._play("answer_card", self.id, {**how, "answer": number})

    def dismiss(self) -> Outcome:
        """Put it away. Nothing comes of it, and its arc ends."""
        return self._play("dismiss_card", self.id, {})

    def redraw(self) -> "Card":
        """Swap it for another, and return that one."""
        return dealt_by(self._session, self._play("redraw_card", self.id, {}))

    def _play(self, rule: str, subject: str, args: dict[str, Any]) -> Outcome:
        card, session = self._card, self._session
        return played(
            session, session.game.find(rule), card.chapter, [subject], {"who": card.who, **args}
        )

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        with run_of(self._session).displaying():
            printer.text(repr(self))

    def __repr__(self) -> str:
        if not (face := _face(self._session, self.id)):
            return f"{self.name} (no longer in play)"
        lines = [f"{self.name}: {self.text}"]
        lines += [
            f"- {option} ({cost})" if (cost := face.outlook(answer)) else f"- {option}"
            for option, answer in zip(self.options, face.storylet.answers, strict=True)
        ]
        return "\n".join([*lines, f"If ignored: {self.if_ignored}"])


def _face(session: Session, card_id: str) -> Face | None:
    view = seen(session)
    card = view.history.state.find(cards.Card, card_id)
    return face_of(view.look(card.who), card, session.history.private_people) if card else None


def open_in(session: Session, chapter: int) -> list[Card]:
    """The cards of a chapter that wait for an answer."""
    waiting = (each for each in cards.open_cards(seen(session).look()) if each.chapter == chapter)
    return [Card(session, face) for each in waiting if (face := _face(session, each.id))]


def dealt_by(session: Session, outcome: Outcome) -> Card:
    """The card that an action dealt."""
    made = (record.id for record in outcome.records if record.kind == cards.Card.kind)
    if not (face := _face(session, next(made, ""))):
        raise PlayError("That card was undone, or someone on it has gone. Ask for another.")
    return Card(session, face)
