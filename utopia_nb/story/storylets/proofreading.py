"""Storylets as plain text with a sample cast, for whoever writes them."""

from collections.abc import Iterator
from typing import get_args

from utopia_nb.story.storylets.entries import Answer, Being, Result, Role, Storylet
from utopia_nb.story.storylets.grammar import Castee, filled

_SAMPLES = {
    "person": [
        Castee("", "Rasa", pronouns="she/her", want="Her old job back"),
        Castee("", "Kit Okoro", pronouns="they/them", want="A way out"),
        Castee("", "Anders", pronouns="he/him", want="An apology, in public"),
        Castee("", "Ms. Mao", pronouns="she/her", want="One more week to pay"),
    ],
    "organization": [
        Castee("", "The Herons", "organization", want="The wharf"),
        Castee("", "Halcyon Freight", "organization", want="A monopoly"),
    ],
    "place": [Castee("", "The Drip", "place"), Castee("", "Kettle Street", "place")],
}
_THINGS = {
    "thread": "Who paid the coroner?",
    "agenda": "A seat on the council",
    "clock": "The audit",
    "job": "Steal the prototype",
    "goal": "Find my sister",
    "news": "Taps Run Dry",
    "item": "Heavy Pistol",
    "origin": "Petty Thief",
    "tension": "Turf War Erupts",
    "trouble": "Owes Everyone",
}


def proof(storylet: Storylet, unit: str, turn: int = 0) -> str:
    """All of its text. Each `turn` has another cast."""
    roles = enumerate(storylet.roles.items(), turn)
    cast = {name: _sample(role, number) for number, (name, role) in roles}
    return "\n".join(filled(line, cast, unit) for line in _lines(storylet) if line)


def _sample(role: Role, number: int) -> Castee:
    if role.cast_from not in get_args(Being):
        return Castee("", _THINGS[role.cast_from], role.cast_from)
    fitting = _SAMPLES[role.categories[(number + 1) % len(role.categories)]]
    return fitting[number // len(role.categories) % len(fitting)]


def _lines(storylet: Storylet) -> Iterator[str]:
    yield from (f"# {storylet.name} ({storylet.tone})", storylet.why, storylet.text)
    yield storylet.question
    for answer in storylet.answers:
        if answer.approach:
            yield f"- “{answer.label}” [{answer.approach}]"
            yield _told("    Win.", answer.win)
            yield _told("    Lose.", answer.lose)
        else:
            yield _told(f"- “{answer.label}”.", answer)
    yield _told("- Ignored.", storylet.ignored)


def _told(start: str, result: Result) -> str:
    skipped = {"text", *Answer.model_fields.keys() - Result.model_fields.keys()}
    effects = result.model_dump(exclude=skipped, exclude_defaults=True)
    listed = "; ".join(f"{field}: {_flat(value)}" for field, value in effects.items())
    return " ".join(filter(None, [start, result.text, listed and f"[{listed}]"]))


def _flat(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{role} {each}" for role, each in value.items())
    return " ".join(value) if isinstance(value, tuple) else str(value)
