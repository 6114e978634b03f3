"""What a form shows of a roll before the dice."""

from markupsafe import Markup

from utopia_nb.games.ghosting.rules.play import GhostingPlay
from utopia_nb.games.ghosting.rules.rolls.checks import Stakes
from utopia_nb.story.templating import render
from utopia_nb.widgets.forms.form import Form, stakes_html


@stakes_html.register
def _stakes(play: GhostingPlay, form: Form, extra: str = "") -> Markup:
    stakes: Stakes = form.forecast
    conditions: dict[str, str] = {}
    for each in stakes.offered:
        conditions.setdefault(each.source.name, each.effect.when)
    roller = stakes.check.ours.figure
    fail, tie, success, style = stakes.odds
    return render(
        "ghosting/widgets/rolls/stakes.html",
        roller=roller.name if roller and roller.id != play.who else "",
        conditions=conditions,
        using=form.values.get("using", ()),
        ours=([None] * len(stakes.pool.dice), stakes.pool.bonuses),
        theirs=([None] * len(stakes.against.dice), stakes.against.bonuses),
        odds=stakes.odds,
        shares={"fail": fail, "tie": tie, "success": success - style, "style": style},
    )
