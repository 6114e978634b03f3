"""The half-made character in a builder, which no click loses.

A sheet is the builder's form values. Its `_offered` field holds the words that the kit filled in,
so any others are the player's.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any

from markupsafe import Markup

from utopia_nb.story.templating import render
from utopia_nb.widgets.intents import play
from utopia_nb.widgets.panels.living_world.dial import keep_the_suggestion
from utopia_nb.widgets.parts import Intent, Reply, intent
from utopia_nb.widgets.screen import Screen
from utopia_nb.widgets.ui_state import PanelState

Sheet = dict[str, Any]

FORM = "builder"


class BuilderState(PanelState, name="builder", shared=True):
    """The builder's other sheets. The one that it shows is the form `builder`."""

    earlier: list[Sheet] = []
    """The player's sheets that a ready-made one has replaced, latest last."""
    made: dict[str, Sheet] = {}
    """The sheet of each character made here, by the id of the action, in case it is undone."""


@dataclass(frozen=True)
class Words:
    """The fields of a game's builder that are typed in."""

    lines: tuple[str, ...]
    lists: tuple[str, ...]
    rows: Callable[[Sheet, Sheet, Sheet], Sheet] | None = None
    """Given the sheet, what it was offered and the new one, the new one's tables."""
    others: tuple[str, ...] = ()
    """Those that the builder, or its `rows`, carries over in a way of its own."""


WORDS: dict[str, Words] = {}
"""By game. Each builder adds its own."""


def offered(screen: Screen, sheet: Sheet) -> Sheet:
    """A sheet as the kit fills it in."""
    words = WORDS[screen.session.game.name]
    fields = (*words.lines, *words.lists, *words.others)
    return {**sheet, "_offered": json.dumps({f: sheet[f] for f in fields if f in sheet})}


def offered_words(sheet: Sheet) -> Sheet:
    """The words that the kit filled in."""
    return dict(json.loads(sheet.get("_offered") or "{}"))


def current_sheet(screen: Screen) -> Sheet:
    """What the builder holds. After Undo, that is the character who was taken back."""
    return dict(screen.ui.form(FORM) or screen.ui.of(BuilderState).made.get(_undone(screen), {}))


def _undone(screen: Screen) -> str:
    actions = screen.session.history.actions
    made = screen.ui.of(BuilderState).made
    return next((each for each in made if each in actions and actions[each].undone), "")


def sheet_controls(screen: Screen, sheet: Sheet) -> Markup:
    """What every builder's form begins with."""
    return render("widgets/panels/builder/controls.html", offered=sheet.get("_offered", "{}"))


def way_back(screen: Screen) -> Markup:
    """The button that brings back the player's own sheet, once another has replaced it."""
    earlier = screen.ui.of(BuilderState).earlier
    return render("widgets/panels/builder/back.html") if earlier else Markup()


def _own_sheet(screen: Screen) -> list[Sheet]:
    """The sheet, if the player has changed it. The browser never sends `_untouched`."""
    sheet = current_sheet(screen)
    return [sheet] if sheet and "_untouched" not in sheet else []


@intent
def ready_made(screen: Screen, message: Intent) -> None:
    """Fill the builder in. Unless it is to be `blank`, what the player typed stays."""
    new = offered(screen, message["sheet"])
    if not message.get("blank"):
        new |= _typed(WORDS[screen.session.game.name], current_sheet(screen), new)
    screen.ui.of(BuilderState).earlier += _own_sheet(screen)
    screen.ui.fill(FORM, {**new, "_untouched": True})


def _typed(words: Words, sheet: Sheet, new: Sheet) -> Sheet:
    """The new sheet's fields, with the player's words in their places."""
    before = offered_words(sheet)
    typed = {f: sheet[f] for f in words.lines if sheet.get(f, "") not in ("", before.get(f))}
    for field in words.lists:
        places = zip_longest(*(each.get(field, ()) for each in (sheet, before, new)), fillvalue="")
        typed[field] = [theirs if own in ("", was) else own for own, was, theirs in places]
    return typed | (words.rows(sheet, before, new) if words.rows else {})


@intent
def earlier_sheet(screen: Screen, _: Intent) -> None:
    """Bring back the player's latest sheet. One that they have changed since waits its turn."""
    state = screen.ui.of(BuilderState)
    if earlier := state.earlier:
        state.earlier = [*_own_sheet(screen), *earlier[:-1]]
        screen.ui.fill(FORM, earlier[-1])


@intent
def build_character(screen: Screen, message: Intent) -> Reply:
    """Make the character, and keep the sheet for Undo."""
    state, undone = screen.ui.of(BuilderState), _undone(screen)
    is_first = not screen.characters
    reply = play(screen, message)
    if action := screen.session.history.waiting or screen.latest:
        state.made.pop(undone, None)
        state.made[action.id] = message["values"]
    if is_first:
        keep_the_suggestion(screen)
    state.earlier = []
    screen.ui.fill(FORM, {})
    return reply
