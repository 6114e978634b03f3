"""What becomes of a form once it is played: it is emptied, and Undo gives it back."""

from typing import Any

from utopia_nb.core.state.history import Action
from utopia_nb.widgets.screen import Screen
from utopia_nb.widgets.ui_state import PanelState, Values

MOST_REMEMBERED = 10


class SubmittedState(PanelState, name="submitted", shared=True):
    """The latest forms played."""

    forms: dict[str, tuple[str, dict[str, Any]]] = {}
    """Each one's id and values, without typed dice, by the id of its action."""


def remember_form(screen: Screen, action: Action, form_id: str, values: Values) -> None:
    """Empty the form that played an action. A repeat is one click, but spends nothing twice."""
    state, values = screen.ui.of(SubmittedState), {n: v for n, v in values.items() if n != "_dice"}
    state.forms = dict([*state.forms.items(), (action.id, (form_id, values))][-MOST_REMEMBERED:])
    screen.ui.fill(form_id, _emptied(screen, values), action.who)


def restore_form(screen: Screen, action: Action) -> None:
    """Fill in the form of an action that was undone, or empty it if it was redone.

    A form that the player has changed since is left as it is.
    """
    forms, first = screen.ui.of(SubmittedState).forms, action
    while first.id not in forms and "replaces" in first.opening:
        first = screen.session.history.actions[first.opening["replaces"]]
    if first.id not in forms:
        return
    form_id, values = forms[first.id]
    now = screen.ui.form(form_id, action.who)
    untouched = ([played, _emptied(screen, played)] for _, played in forms.values())
    if not now or any(now in each for each in untouched):
        screen.ui.fill(form_id, values if action.undone else _emptied(screen, values), action.who)
        if action.undone and form_id == action.rule:
            screen.ui.change({"tray.action": action.rule}, action.who)


def _emptied(screen: Screen, values: Values) -> Values:
    return {name: values[name] for name in screen.session.game.forms.kept if name in values}
