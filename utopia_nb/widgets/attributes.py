"""Attributes that make a button or field send an intent. `js/intents.js` reads them."""

from json import JSONEncoder
from typing import Any

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

_encode = JSONEncoder(sort_keys=True).encode
Values = dict[str, Any]


def _attribute(name: str, intent: Values) -> Markup:
    return Markup(f"{name}='{htmlsafe_json_dumps(intent, _encode)}'")


def does(intent: Values) -> Markup:
    """A button that sends an intent."""
    return _attribute("data-do", intent)


def plays(rule: str, args: Values | None = None, then: Values | None = None) -> Markup:
    """A button that plays a rule, and `then` changes what is open."""
    return does({"do": "play", "rule": rule, "args": args or {}, "then": then or {}})


def shows(ui: Values) -> Markup:
    """A button that changes what is open."""
    return does({"do": "show", "ui": ui})


def edits(rule: str, args: Values | None = None) -> Markup:
    """A field whose value is an argument of a rule, played when the field is left."""
    return _attribute("data-edit", {"do": "edit", "rule": rule, "args": args or {}})
