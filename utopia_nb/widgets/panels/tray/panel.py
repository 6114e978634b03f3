"""The dice tray: the last dice, any waiting choice, and the next action with its odds."""

from collections import Counter
from functools import cache
from itertools import groupby
from typing import Any

from markupsafe import Markup

from utopia_nb.core.rules.game import Game
from utopia_nb.core.rules.hooks import GameHook
from utopia_nb.core.rules.rule import Rule
from utopia_nb.core.state.records import Note
from utopia_nb.story.cast.people import Met
from utopia_nb.story.diary.as_html import note_html
from utopia_nb.story.templating import render
from utopia_nb.story.world.dial import dial
from utopia_nb.widgets.dice.rolled import faces_html, roll_html
from utopia_nb.widgets.forms.form import form_html
from utopia_nb.widgets.forms.prompt import prompt_html
from utopia_nb.widgets.panels.why.html import why_html
from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen
from utopia_nb.widgets.ui_state import PanelState

LOOK_BACK = 12
MOST_NOTES = 4
LIKELY_LETTERS = 50
"""How many letters of the likely actions' titles fit on their one row."""
HABIT_ACTIONS = 60
"""How far back the player's habits are read."""

pressing: GameHook[[Any], str] = GameHook()
"""Given a play, any action that must come before the others. The tray turns to it."""
likely: GameHook[[Any], list[str]] = GameHook()
"""Given a play, the actions that a player most probably wants, the likeliest first."""


class TrayState(PanelState, name="tray"):
    """What the tray has open."""

    action: str = ""
    pressed: str = ""
    """The pressing action that it last turned to."""
    why: str = ""
    """The action whose explanation is open."""


@cache
def _listed(game: Game) -> list[Rule]:
    place = {group: index for index, group in enumerate(game.groups)}
    return sorted(
        (rule for rule in game.rules.values() if rule.group),
        key=lambda r: (place.get(r.group, len(place)), r.group, "lead" not in r.tags, r.title),
    )


def offered_rules(screen: Screen) -> tuple[Rule, ...]:
    """The actions in the tray's list, by group."""
    play = screen.play
    return tuple(r for r in _listed(screen.session.game) if r.offered is None or r.offered(play))


def _likely_rules(screen: Screen, rules: tuple[Rule, ...]) -> list[Rule]:
    """What the game suggests and what this character often does, in the order of the full list."""
    play = screen.play
    names = {rule.name for rule in rules} - {"try_card"}  # A card's answer opens that one.
    leads = [rule.name for rule in rules if "lead" in rule.tags]
    suggested = [name for name in (*pressing(play), *likely.gather(play), *leads) if name in names]
    recent = reversed(screen.session.history.played[-HABIT_ACTIONS:])
    # A mention or a pin adds to the cast too, which is no reason to offer that here.
    habitual = names - {rule.name for rule in rules if rule.timing == "aside"}
    counts = Counter(each.rule for each in recent if each.who == play.who and each.rule in habitual)
    habits = [name for name, times in counts.most_common() if times > 1]
    chosen, room = set(), LIKELY_LETTERS
    for name in dict.fromkeys([*suggested[:2], *habits, *suggested]):
        if (letters := len(screen.session.game.rules[name].title)) <= room:
            chosen.add(name)
            room -= letters
    return [rule for rule in rules if rule.name in chosen]


def _last_dice(screen: Screen) -> Markup:
    """The newest roll of this chapter, drawn as dice, until something else has happened."""
    session = screen.session
    for action in reversed(session.history.played[-LOOK_BACK:]):
        for dated in reversed(action.facts):
            kind, stored = (
                dated.fact.get("kind"),
                session.history.state.records.get(dated.fact["id"]),
            )
            if kind in ("roll", "dice") and stored and stored.chapter == screen.number:
                note: Any = stored.view(session.game.model(kind))
                if kind == "roll":
                    return roll_html(session.game.name, note, can_reroll=action is screen.latest)
                faces = faces_html(note.sides, note.faces, note.notation, note.dropped)
                return render("widgets/panels/tray/dice.html", roll=note, faces=faces)
        if any(dated.fact["fact"] == "noted" for dated in action.facts):
            break
    return Markup()


def latest_notes(screen: Screen) -> list[Note]:
    """What the latest action wrote, besides its rolls."""
    action, state = screen.latest, screen.session.history.state
    facts = action.facts if action and action.chapter == screen.number else []
    noted = (dated.fact["id"] for dated in facts if dated.fact["fact"] == "noted")
    return [note for each in noted if (note := state.find(Note, each) or state.find(Met, each))]


def _latest_noted(screen: Screen) -> str:
    """The id of the action whose result is in the tray, if there is one."""
    for action in reversed(screen.session.history.played[-LOOK_BACK:]):
        if action.chapter == screen.number and any(d.fact["fact"] == "noted" for d in action.facts):
            return action.id
    return ""


def last_roll_html(screen: Screen) -> Markup:
    """The latest dice and what they led to, with a button that explains them."""
    dice, game = _last_dice(screen), screen.session.game.name
    # What a card said has just been read on the card, and is in the story.
    results = [n for n in latest_notes(screen) if n.style != "oracle" or n.kind == "oracle"]
    notes = [note_html(game, note) for note in results[-MOST_NOTES:]]
    action = _latest_noted(screen) if dice or notes else ""
    asked = action and screen.ui.of(TrayState).why == action
    why = why_html(screen, action, "tray.why", dice_shown=True) if asked else Markup()
    return render(
        "widgets/panels/tray/last_roll.html", dice=dice, notes=notes, action=action, why=why
    )


@part("side", title="Dice tray", order=10)
def tray(screen: Screen) -> str:
    """Pick an action, see its odds, roll."""
    rules, state = offered_rules(screen), screen.ui.of(TrayState)
    if (needed := next(filter(None, pressing(screen.play)), "")) != state.pressed:
        state.action = state.pressed = needed
    picked = next((rule for rule in rules if rule.name == state.action), rules[0])
    groups = [(name, list(group)) for name, group in groupby(rules, lambda rule: rule.group)]
    form = Markup() if screen.session.history.waiting else form_html(screen, picked.name)
    above = last_roll_html(screen) + prompt_html(screen)
    return above + render(
        "widgets/panels/tray/tray.html",
        groups=groups,
        likely=_likely_rules(screen, rules),
        picked=picked,
        deals=screen.view == "chapter" and dial(screen.play) != "off",
        form=form,
    )
