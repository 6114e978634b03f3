"""The "Why?" of a result."""

from markupsafe import Markup

from utopia_nb.story.reference.why import why
from utopia_nb.widgets.screen import Screen, environment


def why_html(screen: Screen, action_id: str, opened_by: str) -> Markup:
    """An action's explanation. `opened_by` is the entry of `ui` that closes it again."""
    action = screen.session.history.actions.get(action_id)
    if action is None or action.undone:
        return Markup()
    return screen.html(
        "widgets/panels/reference/why.html", why=why(screen.session, action), opened_by=opened_by
    )


environment.globals.update(why_html=why_html)
