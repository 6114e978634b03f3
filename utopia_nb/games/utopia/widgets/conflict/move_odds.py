"""What the picked move of a fight risks: each wound, and the chance of winning from there."""

from math import ceil
from typing import Any

from utopia_nb.games.utopia.odds.winning import ATTACKS, strike_for, winning
from utopia_nb.games.utopia.odds.wounding import dealing, taking
from utopia_nb.games.utopia.rules.characters.character import SEVERITIES
from utopia_nb.games.utopia.rules.conflict.moves import COVER_DICE
from utopia_nb.games.utopia.rules.conflict.records import standing
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.rolls.checks import Stakes
from utopia_nb.story.templating import render
from utopia_nb.widgets.forms.form import Form, arguments, outlook
from utopia_nb.widgets.screen import Screen
from utopia_nb.widgets.slow_odds import slow_odds

FEWEST_TRIALS = 20
"""An estimate from fewer simulated fights is not worth showing."""
LONG_ODDS = 0.25
ENTRANCES = ("fight", "fight_threat", "join_fight")


def move_odds_html(screen: Screen[UtopiaPlay], form: Form) -> str:
    """The odds of a form's move, if it is one that the rules allow against a foe."""
    play, stakes = screen.play, form.forecast
    if form.refusals or not isinstance(stakes, Stakes) or "move" not in stakes.tags:
        return ""
    move, rows = form.rule.name, {}
    args = arguments(form.rule, {c.name: c.value for c in form.controls}) | form.fixed
    if move in ATTACKS:
        rows["Deal"] = dealing(play, stakes, strike_for(play, move, args))
    if threat := taking(play, stakes, COVER_DICE * (move == "take_cover")):
        rows["Take"] = threat
    return render(
        "utopia/widgets/conflict/move_odds.html",
        severities=SEVERITIES,
        rows=rows,
        crowd=len(standing(play)) > 1,
        winning="" if "flee" in stakes.tags else _winning_html(screen, move, args),
    )


@outlook.join
def _before_the_fight(screen: Screen[UtopiaPlay], form: Form) -> str:
    if form.rule.name not in ENTRANCES or form.problem or not form.what_if:
        return ""
    return _winning_html(screen, form.rule.name, form.what_if.action.opening["args"])


def _winning_html(screen: Screen[UtopiaPlay], move: str, args: dict[str, Any]) -> str:
    session, who = screen.session, screen.play.character.id
    args = {name: value for name, value in args.items() if name != "task"}
    key = session.history.moved, id(session.content), who, move, args
    work = slow_odds(screen, key, winning(session, who, move, args))
    win = work.answer if work.answer and not 0 < work.answer.trials < FEWEST_TRIALS else None
    return render(
        "utopia/widgets/conflict/winning.html",
        work=work,
        win=win,
        begun=move not in ENTRANCES,
        margin=win and ceil(win.error * 100),
        long_odds=win and win.chance < LONG_ODDS,
    )
