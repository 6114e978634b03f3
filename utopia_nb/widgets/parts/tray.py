"""The dice tray: the last dice, any waiting choice, and the next action with its odds."""

from itertools import groupby

from markupsafe import Markup

from utopia_nb.core.common.people import Met
from utopia_nb.core.records import Note
from utopia_nb.core.rules import Rule
from utopia_nb.widgets.screen import Screen, environment, part

LOOK_BACK = 12


def offered_rules(screen: Screen) -> list[Rule]:
    """The actions in the tray's list, by group."""
    play, groups = screen.play, screen.session.game.groups
    rules = [
        rule
        for rule in screen.session.game.rules.values()
        if rule.group and (rule.offered is None or rule.offered(play))
    ]
    place = {group: index for index, group in enumerate(groups)}
    return sorted(
        rules,
        key=lambda r: (place.get(r.group, len(groups)), r.group, "lead" not in r.tags, r.title),
    )


def last_dice(screen: Screen) -> Markup:
    """The newest roll of this chapter, drawn as dice."""
    session = screen.session
    for action in reversed(session.history.played[-LOOK_BACK:]):
        for dated in reversed(action.facts):
            kind, stored = (
                dated.fact.get("kind"),
                session.history.state.records.get(dated.fact["id"]),
            )
            if kind in ("roll", "dice") and stored and stored.chapter == screen.number:
                note = stored.view(session.game.model(kind))
                template = "dice.html" if kind == "dice" else f"{session.game.name}/roll.html"
                return screen.html(template, roll=note, can_reroll=action is screen.latest)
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
    groups = [(group, list(members)) for group, members in groupby(rules, lambda rule: rule.group)]
    return screen.html("tray.html", groups=groups, picked=picked)


environment.globals.update(last_dice=last_dice, latest_notes=latest_notes)
