"""Ghosting the Edge as the kit finds it. Its `play` is set in `rules/play.py`."""

from typing import Annotated

from utopia_nb.core.content.effects import Effect, effects_in
from utopia_nb.core.rules.game import Average, FormStyle, Game, RecapStyle
from utopia_nb.core.shipped import shipped

GROUPS = ("Act", "Aspects", "Set pieces", "Conflict", "Hacking", "Gear", "Recovery", "Milestone")

GAME = Game(
    name="ghosting",
    package="utopia_nb.games.ghosting",
    content_folder=shipped("data") / "ghosting",
    title="Ghosting the Edge",
    unit="scene",
    groups=GROUPS,
    order=20,
    charts=(
        *(Average("ledger", name) for name in ("fate_points", "refresh", "consequences")),
        Average("roll", "shifts", (-2, 2), "The average of a scene's rolls."),
    ),
    forms=FormStyle(kept=("skill",), spread=("skill",)),
    recap=RecapStyle(
        grave=r"^Taken out: | takes an? (\w+ )+consequence| concedes\b",
        major=r"^(Milestone|Compelled by|Traced|Thread closed)|: (won|lost), ",
        routine=r"^(New gear|Installed): | reloads ",
    ),
    roll_streams=("fate", "opposition"),
    hidden_streams=("storylets", "compel", "template", "net", "net nodes"),
    printed_sheet="utopia_nb.games.ghosting.templates.printed_sheet:printed_sheet",
    introduction="utopia_nb.games.ghosting.templates.introduction:introduction",
    explorer="utopia_nb.games.ghosting.odds.exploration:explore",
)

Effects = Annotated[tuple[Effect, ...], effects_in(GAME.package)]
"""The type of a field that lists this game's effects."""
