"""What a form shows of a roll before the dice."""

from markupsafe import Markup

from utopia_nb.games.ghosting.rules.play import GhostingPlay
from utopia_nb.games.ghosting.rules.rolls.checks import Stakes
from utopia_nb.story.templating import render
from utopia_nb.widgets.forms.form import Form, stakes_html


@stakes_html.register
def _stakes(_: GhostingPlay, form: Form, extra: str = "") -> Markup:
    stakes: Stakes = form.forecast
    conditions: dict[str, str] = {}
    for each in stakes.offered:
        conditions.setdefault(each.source.name, each.effect.when)
    fail, tie, success, style = stakes.odds
    return render(
        "ghosting/widgets/rolls/stakes.html",
        conditions=conditions,
        using=form.values.get("using", ()),
        ours=([None] * len(stakes.pool.dice), stakes.pool.bonuses),
        theirs=([None] * len(stakes.against.dice), stakes.against.bonuses),
        odds=stakes.odds,
        shares={"fail": fail, "tie": tie, "success": success - style, "style": style},
    )
