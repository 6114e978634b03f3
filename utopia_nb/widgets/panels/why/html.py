"""The "Why?" of a result."""

from markupsafe import Markup

from utopia_nb.core.dice.faces import die_name
from utopia_nb.core.dice.streams import Rolled
from utopia_nb.story.reference.why import why
from utopia_nb.story.templating import render
from utopia_nb.widgets.dice.rolled import faces_html, roll_html
from utopia_nb.widgets.screen import Screen

MOST_THROWS = 24
_KNOWN_BY_SHAPE = (0, 6, 10)


def why_html(screen: Screen, action_id: str, opened_by: str, *, dice_shown: bool = False) -> Markup:
    """An action's explanation, which the field `opened_by` closes again.

    If its `dice_shown` already, they are drawn again only to tell several rolls apart.
    """
    action, game = screen.session.history.actions.get(action_id), screen.session.game.name
    if action is None or action.undone:
        return Markup()
    found = why(screen.session, action)
    draw = not dice_shown or len(found.results) > 1
    return render(
        "widgets/panels/why/why.html",
        why=found,
        opened_by=opened_by,
        results=[(roll_html(game, n) if draw else "", reasons) for n, reasons in found.results],
        other_dice=[_labelled(rolled) for rolled in found.other_dice[:MOST_THROWS]],
    )


def _labelled(rolled: Rolled) -> Markup:
    sides = rolled["sides"]
    named = "" if sides[0] in _KNOWN_BY_SHAPE else f" ({die_name(sides[0])})"
    return faces_html(sides, rolled["faces"], rolled["stream"] + named)
