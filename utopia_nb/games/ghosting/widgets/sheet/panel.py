"""The character sheet."""

from itertools import groupby
from typing import get_args

from utopia_nb.extend import PanelState, Screen, form_html, part, render
from utopia_nb.games.ghosting.rules.characters.creation import OTHER_ASPECTS
from utopia_nb.games.ghosting.rules.characters.figures import Figure, Orientation
from utopia_nb.games.ghosting.rules.characters.stunts import described_stunts
from utopia_nb.games.ghosting.rules.conflict.stress import ABSORBS, HEALS_OVER
from utopia_nb.games.ghosting.rules.play import GhostingPlay
from utopia_nb.games.ghosting.rules.rolls.skills import SKILLS, rung
from utopia_nb.games.ghosting.rules.scenes.options import Options
from utopia_nb.games.ghosting.widgets.stress.tracks import by_severity, stress_tracks
from utopia_nb.widgets.panels.tray.panel import offered_rules


class SheetState(PanelState, name="sheet"):
    """What the sheet has open."""

    change: str = ""
    """The milestone rule whose form shows."""
    ranks: str = ""
    """The id of the figure that has a stepper for every skill."""


class CrewState(PanelState, name="crew", shared=True):
    """Whether the builder stands in place of the sheet."""

    recruiting: bool = False


def settable_skills(screen: Screen, figure: Figure) -> tuple[str, ...]:
    """Every skill while a figure's steppers are open, and otherwise none."""
    return SKILLS if screen.ui.of(SheetState).ranks == figure.id else ()


@part("tab", title="Sheet", order=20)
def sheet(screen: Screen[GhostingPlay]) -> str:
    """Aspects, skills, stunts, stress and the optional rules."""
    recruiting = screen.ui.of(CrewState).recruiting
    page = screen.fill("builder") if recruiting else _cards(screen)
    return render("ghosting/widgets/sheet/tab.html", page=page, recruiting=recruiting)


def _cards(screen: Screen[GhostingPlay]) -> str:
    play, character = screen.play, screen.play.character
    changes = {rule.name: rule for rule in offered_rules(screen) if rule.group == "Milestone"}
    change = changes.get(screen.ui.of(SheetState).change)
    best_first = sorted(character.skills, key=character.rating, reverse=True)
    return render(
        "ghosting/widgets/sheet/sheet.html",
        character=character,
        orientations=get_args(Orientation),
        aspects=enumerate(character.aspects + ("",) * (OTHER_ASPECTS - len(character.aspects)), 3),
        tracks=stress_tracks(play, character),
        consequences=by_severity(play),
        absorbs=ABSORBS,
        heals_over=HEALS_OVER,
        pyramid=[(rung(n), list(skills)) for n, skills in groupby(best_first, character.rating)],
        settable=settable_skills(screen, character),
        changes=list(changes.values()),
        change=change,
        change_form=change and form_html(screen, change.name, "", "Make the change"),
        stunts=described_stunts(play),
        more_cards=screen.fill("card"),
        settings=play.settings(Options),
    )
