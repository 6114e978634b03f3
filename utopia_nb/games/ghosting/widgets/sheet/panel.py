"""The character sheet and an NPC's card, editable in place."""

from typing import get_args

from utopia_nb.core.state.cast import Person
from utopia_nb.games.ghosting.game import GhostingPlay
from utopia_nb.games.ghosting.rules.characters.cast import Template
from utopia_nb.games.ghosting.rules.characters.figures import Npc, Orientation
from utopia_nb.games.ghosting.rules.characters.stunts import described_stunts
from utopia_nb.games.ghosting.rules.conflict.stress import ABSORBS, HEALS_OVER
from utopia_nb.games.ghosting.rules.scenes.options import Options
from utopia_nb.widgets.panels.sphere.panel import card_rows
from utopia_nb.widgets.panels.tray.panel import offered_rules
from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen


@part("tab", title="Sheet", order=20)
def sheet(screen: Screen) -> str:
    """Aspects, skills, stunts, stress and the optional rules."""
    play = screen.play
    return screen.html(
        "ghosting/widgets/sheet/sheet.html",
        character=play.character,
        stunts=described_stunts(play),
        changes=[rule for rule in offered_rules(screen) if rule.group == "Milestone"],
        orientations=get_args(Orientation),
        absorbs=ABSORBS,
        heals_over=HEALS_OVER,
        switches=play.settings(Options),
    )


@card_rows.join
def _npc_rows(screen: Screen, person: Person) -> str:
    play = screen.play
    if not isinstance(play, GhostingPlay):
        return ""
    npc, templates = play.state.get(Npc, person.id), play.content.names(Template)
    return screen.html("ghosting/widgets/sheet/person.html", person=npc, templates=templates)
