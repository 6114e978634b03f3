"""The dice tray: the last dice, any waiting choice, and the next action with its odds."""

from collections.abc import Iterable
from functools import cache
from itertools import groupby

from markupsafe import Markup

from utopia_nb.core.rules.game import Game
from utopia_nb.core.rules.rule import Rule
from utopia_nb.core.state.prompts import Option, Prompt
from utopia_nb.core.state.records import Note
from utopia_nb.story.cast.people import Met
from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen, environment, steady

LOOK_BACK = 12
MOST_TRIED = 4
"""Trying the answers of a longer choice, to see whether any rolls, would slow the click."""


@cache
def _listed(game: Game) -> list[Rule]:
    place = {group: index for index, group in enumerate(game.groups)}
    return sorted(
        (rule for rule in game.rules.values() if rule.group),
        key=lambda r: (place.get(r.group, len(place)), r.group, "lead" not in r.tags, r.title),
    )


@steady
def offered_rules(screen: Screen) -> tuple[Rule, ...]:
    """The actions in the tray's list, by group."""
    play = screen.play
    return tuple(r for r in _listed(screen.session.game) if r.offered is None or r.offered(play))


@steady
def last_dice(screen: Screen) -> Markup:
    """The newest roll of this chapter, drawn as dice, until something else has happened."""
    session = screen.session
    for action in reversed(session.history.played[-LOOK_BACK:]):
        for dated in reversed(action.facts):
            kind, stored = (
                dated.fact.get("kind"),
                session.history.state.records.get(dated.fact["id"]),
            )
            if kind in ("roll", "dice") and stored and stored.chapter == screen.number:
                note = stored.view(session.game.model(kind))
                template = (
                    "widgets/panels/tray/dice.html"
                    if kind == "dice"
                    else f"{session.game.name}/widgets/rolls/roll.html"
                )
                return screen.html(template, roll=note, can_reroll=action is screen.latest)
        if any(dated.fact["fact"] == "noted" for dated in action.facts):
            break
    return Markup()


def latest_notes(screen: Screen) -> list[Note]:
    """What the latest action wrote, besides its rolls."""
    action, state = screen.latest, screen.session.history.state
    facts = action.facts if action and action.chapter == screen.number else []
    noted = (dated.fact["id"] for dated in facts if dated.fact["fact"] == "noted")
    return [note for each in noted if (note := state.find(Note, each) or state.find(Met, each))]


@part("side", title="Dice tray", order=10)
def tray(screen: Screen) -> str:
    """Pick an action, see its odds, roll."""
    rules = offered_rules(screen)
    picked = next((rule for rule in rules if rule.name == screen.ui.get("action")), rules[0])
    return screen.html("widgets/panels/tray/tray.html", rules=rules, picked=picked)


@steady
def may_roll(screen: Screen, prompt: Prompt) -> bool:
    """Whether the waiting choice could have a use for physical dice."""
    return len(prompt.offers) > MOST_TRIED or screen.session.may_roll()


def by_hint(offers: Iterable[Option]) -> list[tuple[str, list[Option]]]:
    """A prompt's offers, in runs that have the same hint."""
    return [(hint, list(run)) for hint, run in groupby(offers, lambda o: o.refusal or o.hint)]


environment.filters.update(by_hint=by_hint)
environment.globals.update(last_dice=last_dice, latest_notes=latest_notes, may_roll=may_roll)
