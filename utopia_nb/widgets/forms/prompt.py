"""The choice that a rule is waiting on."""

from itertools import groupby

from markupsafe import Markup

from utopia_nb.core.what_if import waiting_prompt
from utopia_nb.story.templating import render
from utopia_nb.widgets.screen import Screen

MOST_TRIED = 4
"""Trying the answers of a longer choice, to see whether any rolls, would slow the click."""


def prompt_html(screen: Screen) -> Markup:
    """The waiting choice, if there is one."""
    waiting, prompt = screen.session.history.waiting, waiting_prompt(screen.session)
    if not (waiting and prompt):
        return Markup()
    by_hint = groupby(prompt.offers, lambda option: option.refusal or option.hint)
    runs = [(hint, list(options)) for hint, options in by_hint]
    return render(
        "widgets/forms/prompt.html",
        key=f"prompt:{waiting.id}:{len(waiting.answers)}",
        prompt=prompt,
        # Three or more in a row that do the same are set close together, under one hint.
        runs=[(hint, options, hint and len(options) > 2) for hint, options in runs],
        may_roll=len(prompt.offers) > MOST_TRIED or screen.session.may_roll(),
    )
