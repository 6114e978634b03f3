"""The Rules tab, and the "Why?" of a result."""

from markupsafe import Markup

from utopia_nb.story.reference.why import why
from utopia_nb.story.search.queries import LONGEST_QUERY, rules_about
from utopia_nb.widgets.panels.tray.panel import LOOK_BACK
from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen, environment

FIRST_FEW = 5
"""How many of the articles found are shown before the player asks for more."""


@part("tab", title="Rules", order=40)
def rules(screen: Screen) -> str:
    """The reference under its headings, or the articles that have what the player types."""
    words = screen.ui.get("form:rules", {}).get("words", "")[:LONGEST_QUERY]
    found = tuple(rules_about(screen.session, words))
    most = screen.ui.get("more_rules", {}).get(words, FIRST_FEW)
    return screen.html(
        "widgets/panels/reference/rules.html",
        words=words,
        found=found,
        most=most,
        longest=LONGEST_QUERY,
    )


def tray_action(screen: Screen) -> str:
    """The id of the action whose result is in the tray, if there is one."""
    for action in reversed(screen.session.history.played[-LOOK_BACK:]):
        if action.chapter == screen.number and any(d.fact["fact"] == "noted" for d in action.facts):
            return action.id
    return ""


def why_html(screen: Screen, action_id: str, opened_by: str) -> Markup:
    """An action's explanation. `opened_by` is the entry of `ui` that closes it again."""
    action = screen.session.history.actions.get(action_id)
    if action is None or action.undone:
        return Markup()
    return screen.html(
        "widgets/panels/reference/why.html", why=why(screen.session, action), opened_by=opened_by
    )


environment.globals.update(why_html=why_html, rules_html=rules, tray_action=tray_action)
