"""What the picked move of a fight risks: each wound, and the chance of winning from there."""

from math import ceil

from utopia_nb.games.utopia.odds.winning import ATTACKS, strike_for, winning
from utopia_nb.games.utopia.odds.wounding import dealing, taking
from utopia_nb.games.utopia.rules.characters.character import SEVERITIES
from utopia_nb.games.utopia.rules.conflict.moves import COVER_DICE
from utopia_nb.games.utopia.rules.conflict.records import standing
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.rolls.checks import Stakes
from utopia_nb.story.templating import render
from utopia_nb.widgets.forms.form import Form, arguments
from utopia_nb.widgets.screen import Screen
from utopia_nb.widgets.slow_odds import slow_odds

FEWEST_TRIALS = 20
"""An estimate from fewer simulated fights is not worth showing."""


def move_odds_html(screen: Screen[UtopiaPlay], form: Form) -> str:
    """The odds of a form's move, if it is one that the rules allow against a foe."""
    play, session, stakes = screen.play, screen.session, form.forecast
    if form.refusals or not isinstance(stakes, Stakes) or "move" not in stakes.tags:
        return ""
    move, rows = form.rule.name, {}
    args = arguments(form.rule, {c.name: c.value for c in form.controls}) | form.fixed
    if move in ATTACKS:
        rows["Deal"] = dealing(play, stakes, strike_for(play, move, args))
    if threat := taking(play, stakes, COVER_DICE * (move == "take_cover")):
        rows["Take"] = threat
    args.pop("task", None)
    key = session.history.moved, id(session.content), play.who, move, args
    steps = winning(session, play.character.id, move, args)
    work = None if "flee" in stakes.tags else slow_odds(screen, key, steps)
    win = work.answer if work else None
    return render(
        "utopia/widgets/conflict/move_odds.html",
        severities=SEVERITIES,
        rows=rows,
        crowd=len(standing(play)) > 1,
        work=work,
        too_early=not win or 0 < win.trials < FEWEST_TRIALS,
        margin=win and ceil(win.error * 100),
    )
