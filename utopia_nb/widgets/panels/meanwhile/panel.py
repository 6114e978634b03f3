"""The open cards, each with its answers and their odds or costs."""

import re
from typing import NamedTuple

from markupsafe import Markup

from utopia_nb.core.errors import PlayError
from utopia_nb.story.storylets.entries import Answer
from utopia_nb.story.storylets.faces import Face, open_faces
from utopia_nb.story.storylets.grammar import BEINGS
from utopia_nb.story.storylets.rules import attempt_key
from utopia_nb.story.templating import render
from utopia_nb.widgets.attributes import plays, shows
from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen

TRY = "try_card"


class Button(NamedTuple):
    """One answer: what it says, what it costs or risks, and what a click on it sends."""

    label: str
    outlook: str
    chance: float | None
    intent: Markup
    is_open: bool | None = None
    """For an action, whether it is the one in the tray."""


@part("below", order=30)
def meanwhile(screen: Screen) -> str:
    """What the world has done meanwhile."""
    faces = open_faces(screen.play, screen.session.history.private_people)
    if not faces:
        return ""
    # The latest deal comes first, and of each deal the card that presses most.
    actions, state = screen.session.history.actions, screen.play.state
    faces.sort(key=lambda face: -actions[state.stored(face.card.id).made.action].order)
    names = {each.id: each.name for each in screen.characters}
    cards = [
        (face, names.get(face.card.who or "") if len(names) > 1 else "", _buttons(screen, face))
        for face in faces
    ]
    busy = bool(screen.session.history.waiting)
    return render("widgets/panels/meanwhile/meanwhile.html", cards=cards, busy=busy, linked=_linked)


def _linked(face: Face, text: str) -> list[tuple[str, str]]:
    """A text in pieces, each with the id of the member of the cast whom it names, if any."""
    ids = {
        name: each.id
        for each in face.about
        if each.category in BEINGS
        for name in (each.name, each.called)
    }
    names = "|".join(map(re.escape, sorted(ids, key=len, reverse=True)))
    pieces = re.split(rf"(?<!\w)({names})(?!\w)", text) if ids else [text]
    return [(piece, ids.get(piece, "")) for piece in pieces]


def _buttons(screen: Screen, face: Face) -> list[Button]:
    return [_button(screen, face, *each) for each in enumerate(face.storylet.answers, 1)]


def _button(screen: Screen, face: Face, number: int, answer: Answer) -> Button:
    label, outlook = face.fill(answer.label), face.outlook(answer) or "Write it"
    if not face.action(answer):
        intent = plays("answer_card", {"card": face.card.id, "answer": number})
        return Button(label, outlook, None, intent)
    key, ui = attempt_key(face.card, number), screen.ui
    opens = shows({"side": "tray", "tray.action": TRY, f"form:{TRY}": {"answer": key}})
    is_open = ui.changed().get("tray.action") == TRY and ui.text(TRY, "answer") == key
    chance = None if screen.session.history.waiting else _chance(screen, key)
    return Button(label, outlook, chance, opens, is_open)


def _chance(screen: Screen, key: str) -> float | None:
    """The odds that the tray will show, before the player adds anything."""
    session = screen.session
    try:
        forecast, _ = session.preview(session.game.find(TRY), {"answer": key}, screen.play.who)
    except PlayError:
        return None
    return getattr(forecast, "chance", None)
