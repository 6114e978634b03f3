"""Attributes that make a button or field send an intent. `js/intents.js` reads them."""

from json import JSONEncoder

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from utopia_nb.widgets.ui_state import Values, is_declared

_encode = JSONEncoder(sort_keys=True).encode


def _attribute(name: str, intent: Values) -> Markup:
    return Markup(f"{name}='{htmlsafe_json_dumps(intent, _encode)}'")


def does(intent: Values) -> Markup:
    """A button that sends an intent."""
    return _attribute("data-do", intent)


def sends(intent: Values) -> Markup:
    """A form that sends an intent, with its values."""
    return _attribute("data-submit", intent)


def plays(rule: str, args: Values | None = None, then: Values | None = None) -> Markup:
    """A button that plays a rule, and `then` changes what is open."""
    return does({"do": "play", "rule": rule, "args": args or {}, "then": then or {}})


def shows(ui: Values) -> Markup:
    """A button that changes what is open. Keys are as in `ui_state`."""
    if unknown := [key for key in ui if not is_declared(key)]:
        raise KeyError(f"No panel declares {unknown}")
    return does({"do": "show", "ui": ui})


def opens(place: str) -> Markup:
    """A button that opens the pane at a place, such as "rules", "chapter:3" or "person:ID"."""
    return shows({"pane.at": place})


def edits(rule: str, args: Values | None = None) -> Markup:
    """A field whose value is an argument of a rule, played when the field is left."""
    return _attribute("data-edit", {"do": "edit", "rule": rule, "args": args or {}})
