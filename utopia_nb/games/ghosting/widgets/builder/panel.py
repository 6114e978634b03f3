"""The character builder."""

import random
from typing import Any, get_args

from utopia_nb.core.content.tables import Table
from utopia_nb.extend import Screen, part, render
from utopia_nb.games.ghosting.rules.characters.creation import OTHER_ASPECTS, RANKS, Pregen
from utopia_nb.games.ghosting.rules.characters.figures import Action, Orientation, OwnStunt
from utopia_nb.games.ghosting.rules.characters.stunts import Stunt
from utopia_nb.games.ghosting.rules.play import GhostingPlay
from utopia_nb.games.ghosting.rules.rolls.skills import SKILLS, rung
from utopia_nb.games.ghosting.rules.scenes.options import Options
from utopia_nb.games.ghosting.widgets.builder.starting_gear import starting_gear_html
from utopia_nb.widgets.forms.form import Form, arguments
from utopia_nb.widgets.panels.builder.sheets import (
    WORDS,
    Sheet,
    Words,
    current_sheet,
    offered,
    offered_words,
    sheet_controls,
    way_back,
)
from utopia_nb.widgets.panels.living_world.dial import builder_dial

_OWN_STUNTS = tuple(f"own_stunts.{key}" for key in OwnStunt.model_fields)
BLANK = {"name": "", "gear": ["ThotCom Quality Interface"]}


def _values_of(pregen: Pregen) -> dict[str, Any]:
    """A ready-made character as the form holds one."""
    values = pregen.build.model_dump(mode="json", exclude={"role"})
    ranks, own = values["skills"] or {}, values.pop("own_stunts")
    columns = {f"own_stunts.{key}": [each[key] for each in own] for key in OwnStunt.model_fields}
    skills = sorted(ranks, key=lambda skill: -ranks[skill])
    return {**values, **columns, "name": pregen.name, "skills": skills}


def _own_stunts(sheet: Sheet) -> list[tuple[str, ...]]:
    rows = zip(*(sheet.get(column, ()) for column in _OWN_STUNTS), strict=False)
    return [row for row in rows if row[0] or row[-1]]


def _with_typed_stunts(sheet: Sheet, before: Sheet, new: Sheet) -> Sheet:
    """The new role's own stunts, and then those that the player wrote."""
    theirs = {(row[0], row[-1]) for row in _own_stunts(before)}
    rows = _own_stunts(new) + [row for row in _own_stunts(sheet) if (row[0], row[-1]) not in theirs]
    return {column: [row[n] for row in rows] for n, column in enumerate(_OWN_STUNTS)}


WORDS["ghosting"] = Words(
    ("name", "pronouns", "look", "high_concept", "trouble"),
    ("aspects",),
    _with_typed_stunts,
    _OWN_STUNTS,
)


def _surprise(play: GhostingPlay, roles: list[dict[str, Any]]) -> dict[str, Any]:
    """Any role under a new name and look, using none of the campaign's dice."""
    tables = {"name": "street names", "look": "styles"}
    rows = {field: play.content.find(Table, name).rows for field, name in tables.items()}
    return random.choice(roles) | {field: random.choice(rows[field]).text for field in rows}


def _padded(values: list[str], length: int) -> list[str]:
    return [*values, *[""] * length][:length]


@part("builder")
def builder(screen: Screen[GhostingPlay]) -> str:
    """Every choice on one page, checked as it is made. It opens on a ready-made character."""
    play = screen.play
    pregens = [(pregen, _values_of(pregen)) for pregen in play.content.all(Pregen)]
    values = current_sheet(screen) or offered(screen, pregens[0][1])
    values["skills"] = _padded(values.get("skills", []), len(RANKS))
    values["aspects"] = _padded(values.get("aspects", []), OTHER_ASPECTS)
    form = Form("builder", screen.session.game.find("create_character"), values)
    form.preview(screen, {"name": "…"} | arguments(form.rule, values))
    pyramid: dict[str, list[tuple[int, str]]] = {}
    for rank, place in zip(RANKS, enumerate(values["skills"], 1), strict=True):
        pyramid.setdefault(rung(rank), []).append(place)
    concept, stunts = offered_words(values).get("high_concept"), play.content.all(Stunt)
    return render(
        "ghosting/widgets/builder/builder.html",
        form=form,
        controls=sheet_controls(screen, values),
        way_back=way_back(screen),
        dial=builder_dial(screen),
        blank=BLANK,
        surprise=_surprise(play, [sheet for _, sheet in pregens]),
        pregens=pregens,
        picked=next((each for each, sheet in pregens if sheet["high_concept"] == concept), None),
        orientations=get_args(Orientation),
        skills=SKILLS,
        pyramid=pyramid,
        starting_gear=starting_gear_html(play, values),
        stunts=stunts,
        chosen={each.name: each.text for each in stunts if each.name in values.get("stunts", ())},
        own_stunts=[*_own_stunts(values), ("", "Hack", "overcome", "")],
        actions=get_args(Action),
        settings=None if screen.characters else play.settings(Options),
    )
