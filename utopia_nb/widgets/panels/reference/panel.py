"""The rules, in the pane."""

from collections import defaultdict

from utopia_nb.story.search.queries import LONGEST_QUERY, rules_about
from utopia_nb.story.templating import render
from utopia_nb.widgets.panels.learning.coach import can_guide, guided
from utopia_nb.widgets.panels.pane.marking import highlighted
from utopia_nb.widgets.panels.pane.state import place
from utopia_nb.widgets.screen import Screen
from utopia_nb.widgets.ui_state import PanelState

FIRST_FEW = 5
"""How many of the articles found are shown before the player asks for more."""


class RulesState(PanelState, name="rules"):
    """The rules."""

    all_for: str = ""
    """The words for which every article found is shown."""


@place("rules")
def rules(screen: Screen, _: str) -> str:
    """The reference under its headings, or the articles that have what the player types."""
    words = screen.ui.text("rules", "words")[:LONGEST_QUERY]
    found = rules_about(screen.session, words)
    shown = found if screen.ui.of(RulesState).all_for == words else found[:FIRST_FEW]
    contents = defaultdict(list)
    for article in found:
        contents[article.heading].append(article)
    return render(
        "widgets/panels/reference/rules.html",
        words=words,
        highlighted=highlighted,
        searching=bool(words.strip()),
        longest=LONGEST_QUERY,
        contents=contents,
        total=len(found),
        shown=shown,
        more=len(found) - len(shown),
        offer_guide=can_guide(screen) and not guided(screen),
        unit=screen.session.game.unit,
    )
