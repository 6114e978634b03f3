"""The Rules tab."""

from utopia_nb.story.search.queries import LONGEST_QUERY, rules_about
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


environment.globals.update(rules_html=rules)
