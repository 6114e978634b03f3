"""Utopia as the kit finds it. Its `play` is set in `rules/play.py`."""

from typing import Annotated

from utopia_nb.core.content.effects import Effect, effects_in
from utopia_nb.core.rules.game import Average, Comparison, FormStyle, Game, RecapStyle
from utopia_nb.core.shipped import shipped

GROUPS = (
    "Act",
    "Special rules",
    "Conflict",
    "Abilities",
    "People",
    "Money",
    "Upkeep",
    "Skill actions",
    "Gear",
    "Places",
    "Goals",
    "The city",
)

GAME = Game(
    name="utopia",
    package="utopia_nb.games.utopia",
    content_folder=shipped("data") / "utopia",
    title="Utopia",
    unit="week",
    groups=GROUPS,
    order=10,
    credit="Utopia is a role-playing game by David Markiwsky.",
    charts=(
        *(Average("ledger", name) for name in ("resources", "danger", "bravado", "wounds")),
        Comparison(
            "News severity",
            "headlines",
            (("Central tension", "severity"), ("All stories", "total_severity")),
            (0, 6),
        ),
    ),
    forms=FormStyle(
        kept=("skill", "knowledge"),
        for_rolls=("knowledge", "advantage", "disadvantage", "bravado"),
        spread=("skill",),
    ),
    recap=RecapStyle(
        grave=r" (dies|perishes|falls unconscious|passes out|is shaken|loses a limb)\b",
        major=r"^(Taken, for|Job done|Goal achieved|Challenge complete|Thread closed)|\. The end, ",
        routine=r" (buys|sells|gains|uses|now has|no longer has) |^The news adds",
    ),
    roll_streams=("skill", "difficulty", "bravado", "reroll"),
    hidden_streams=(
        "storylets",
        "npc",
    ),
    printed_sheet="utopia_nb.games.utopia.templates.printed_sheet:printed_sheet",
    introduction="utopia_nb.games.utopia.templates.introduction:introduction",
    explorer="utopia_nb.games.utopia.odds.exploration:explore",
)

Effects = Annotated[tuple[Effect, ...], effects_in(GAME.package)]
"""The type of a field that lists this game's effects."""
