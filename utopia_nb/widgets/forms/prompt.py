"""The choice that a rule is waiting on."""

from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from utopia_nb.core.state.prompts import Option
from utopia_nb.story.templating import render
from utopia_nb.widgets.screen import Screen

MOST_TRIED = 4
"""Trying the answers of a longer choice, to see whether any rolls, would slow the click."""


class Offers(NamedTuple):
    """Neighbouring options that have the same hint."""

    hint: str
    options: list[Option]

    @property
    def compact(self) -> bool:
        """Whether they are enough to be set close together, under the one hint."""
        return bool(self.hint) and len(self.options) > 2


def prompt_html(screen: Screen) -> Markup:
    """The waiting choice, if there is one."""
    if not (waiting := screen.session.history.waiting):
        return Markup()
    prompt = waiting.prompt
    assert prompt
    runs = groupby(prompt.offers, lambda option: option.refusal or option.hint)
    return render(
        "widgets/forms/prompt.html",
        key=f"prompt:{waiting.id}:{len(waiting.answers)}",
        prompt=prompt,
        runs=[Offers(hint, list(run)) for hint, run in runs],
        may_roll=len(prompt.offers) > MOST_TRIED or screen.session.may_roll(),
    )
