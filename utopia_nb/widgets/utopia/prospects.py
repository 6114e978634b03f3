"""What the picked move of a fight risks: each wound, and the chance of winning from there."""

from functools import partial
from typing import NamedTuple

from utopia_nb.core.background import Reckoning
from utopia_nb.core.rehearsal import Estimate
from utopia_nb.games.utopia.character import SEVERITIES, Severity
from utopia_nb.games.utopia.checks import Stakes
from utopia_nb.games.utopia.conflict.moves import COVER_DICE
from utopia_nb.games.utopia.conflict.outlook import ATTACKS, strike_for, winning
from utopia_nb.games.utopia.conflict.prospects import Wounding, dealing, taking
from utopia_nb.games.utopia.conflict.records import standing
from utopia_nb.widgets.forms import Form, arguments
from utopia_nb.widgets.parts.reckoning import reckoning
from utopia_nb.widgets.screen import Screen


class Prospects(NamedTuple):
    """A move's odds, as the panel shows them."""

    rows: dict[str, Wounding]
    crowd: bool
    winning: Reckoning[Estimate] | None
    severities: tuple[Severity, ...] = SEVERITIES


def prospects_of(screen: Screen, form: Form | None) -> Prospects | None:
    """The odds of a form's move, if it is one that the rules allow against a foe."""
    play, session = screen.play, screen.session
    if not form or form.refusals or not isinstance(stakes := form.forecast, Stakes):
        return None
    if "move" not in stakes.tags:
        return None
    move, rows = form.rule.name, {}
    args = arguments(form.rule, {c.name: c.value for c in form.controls}) | form.fixed
    if move in ATTACKS:
        rows["Deal"] = dealing(play, stakes, strike_for(play, move, args))
    if threat := taking(play, stakes, COVER_DICE * (move == "take_cover")):
        rows["Take"] = threat
    args.pop("task", None)
    key = session.history.moved, id(session.content), play.who, move, args
    work = partial(winning, session, play.who, move, args)
    chance = None if "flee" in stakes.tags else reckoning(screen, key, work)
    return Prospects(rows, len(standing(play)) > 1, chance)
