"""What the picked move of a fight risks: each wound, and the chance of winning from there."""

from typing import NamedTuple

from utopia_nb.core.simulation import Estimate
from utopia_nb.games.utopia.odds.winning import ATTACKS, strike_for, winning
from utopia_nb.games.utopia.odds.wounding import Wounding, dealing, taking
from utopia_nb.games.utopia.rules.characters.character import SEVERITIES, Severity
from utopia_nb.games.utopia.rules.conflict.moves import COVER_DICE
from utopia_nb.games.utopia.rules.conflict.records import standing
from utopia_nb.games.utopia.rules.rolls.checks import Stakes
from utopia_nb.widgets.forms.form import Form, arguments
from utopia_nb.widgets.screen import Screen
from utopia_nb.widgets.slow_odds import SlowOdds, slow_odds


class MoveOdds(NamedTuple):
    """A move's odds, as the panel shows them."""

    rows: dict[str, Wounding]
    crowd: bool
    winning: SlowOdds[Estimate] | None
    severities: tuple[Severity, ...] = SEVERITIES


def move_odds_of(screen: Screen, form: Form | None) -> MoveOdds | None:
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
    work = winning(session, play.who, move, args)
    chance = None if "flee" in stakes.tags else slow_odds(screen, key, work)
    return MoveOdds(rows, len(standing(play)) > 1, chance)
