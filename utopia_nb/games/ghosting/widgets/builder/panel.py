"""The character builder."""

import random
from typing import Any, get_args

from utopia_nb.core.content.tables import Table
from utopia_nb.core.rules.hooks import Hook
from utopia_nb.games.ghosting.rules.characters.creation import OTHER_ASPECTS, RANKS, Pregen
from utopia_nb.games.ghosting.rules.characters.figures import Action, Orientation, OwnStunt
from utopia_nb.games.ghosting.rules.characters.stunts import Stunt
from utopia_nb.games.ghosting.rules.scenes.options import Options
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
from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen, joined

_OWN_STUNTS = tuple(f"own_stunts.{key}" for key in OwnStunt.model_fields)

builder_cards: Hook[[Screen, dict[str, Any]], str] = Hook()
"""More steps inside the builder's form, given its values."""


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


def _surprise(screen: Screen, roles: list[dict[str, Any]]) -> dict[str, Any]:
    """Any role under a new name and look, using none of the campaign's dice."""
    tables = {"name": "street names", "look": "styles"}
    rows = {field: screen.play.content.find(Table, name).rows for field, name in tables.items()}
    return random.choice(roles) | {field: random.choice(rows[field]).text for field in rows}


def _padded(values: list[str], length: int) -> list[str]:
    return [*values, *[""] * length][:length]


@part("builder")
def builder(screen: Screen) -> str:
    """Every choice on one page, checked as it is made. It opens on a ready-made character."""
    play = screen.play
    pregens = [(pregen, _values_of(pregen)) for pregen in play.content.all(Pregen)]
    values = current_sheet(screen) or offered(screen, pregens[0][1])
    values["skills"] = _padded(values.get("skills", []), len(RANKS))
    values["aspects"] = _padded(values.get("aspects", []), OTHER_ASPECTS)
    form = Form("builder", screen.session.game.find("create_character"), values)
    form.preview(screen, {"name": "…"} | arguments(form.rule, values))
    return screen.html(
        "ghosting/widgets/builder/builder.html",
        form=form,
        values=values,
        pregens=pregens,
        picked=offered_words(values).get("high_concept"),
        controls=sheet_controls(screen, values),
        way_back=way_back(screen),
        surprise=_surprise(screen, [choices for _, choices in pregens]),
        ranks=RANKS,
        stunts=play.content.all(Stunt),
        own=[*_own_stunts(values), ("", "Hack", "overcome", "")],
        actions=get_args(Action),
        orientations=get_args(Orientation),
        more=joined(builder_cards(screen, values)),
        switches=play.settings(Options),
    )
