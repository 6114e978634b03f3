"""The way on for a character who has been knocked out."""

from utopia_nb.games.utopia.rules.actions.recovery import MEDI_FEE, knockout, needs_rescue
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.special.exposure import expedition
from utopia_nb.story.templating import render
from utopia_nb.widgets.panels.tray.panel import pressing
from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen


@pressing.join
def _way_to_healing(play: UtopiaPlay) -> str:
    if not (wound := knockout(play)):
        return ""
    if expedition(play):
        return "return_home"
    return "treat_radiation" if wound.radiation and not needs_rescue(play) else "recover"


@part("below", order=85, shown=lambda screen: screen.stage == "open" and knockout(screen.play))
def unconscious(screen: Screen[UtopiaPlay]) -> str:
    """Why nothing else can be done, and what healing will cost."""
    return render(
        "utopia/widgets/recovery/unconscious.html",
        character=screen.play.character,
        rule=screen.session.game.find(_way_to_healing(screen.play)),
        rescue=needs_rescue(screen.play),
        fee=MEDI_FEE,
    )
