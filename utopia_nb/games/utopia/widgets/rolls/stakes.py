"""The dice and odds of a skill roll that a form is about to make."""

from markupsafe import Markup

from utopia_nb.games.utopia.odds.challenge import challenge_forecast
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.rolls.checks import Stakes
from utopia_nb.games.utopia.rules.rolls.effects import uses_left
from utopia_nb.games.utopia.rules.week.forecasts import push_forecast
from utopia_nb.games.utopia.widgets.rolls.effects import bonus_of
from utopia_nb.story.templating import render
from utopia_nb.widgets.forms.form import Form, stakes_html

MOST_COMPARED = 100
"""With this many dice, the odds with one more would take too long to work out."""


def _offers(play: UtopiaPlay, stakes: Stakes) -> dict[str, tuple[str, str]]:
    """Gear and abilities that the player may say apply, each with its label and its condition."""
    offers: dict[str, tuple[str, str]] = {}
    for each in stakes.offered:
        name, effect = each.source.name, each.effect
        left = uses_left(play, each.source) if effect.uses else None
        gives = ", ".join(filter(None, [bonus_of(effect), "" if left is None else f"{left} left"]))
        offers.setdefault(name, (f"{name} ({gives})" if gives else name, effect.when))
    return offers


def _chances(stakes: Stakes, form: Form) -> Markup:
    """Crits, complications, and what a little more help would do."""
    opposed = "unopposed" not in stakes.tags
    compared = opposed and stakes.chance < 1 and len(stakes.pool.dice) < MOST_COMPARED
    helped = compared and len(stakes.advantages) - len(stakes.disadvantages) in (-1, 0)
    up_to, worst = stakes.pool.rerolls
    return render(
        "utopia/widgets/rolls/chances.html",
        stakes=stakes,
        with_d6=compared and stakes.with_d6(),
        with_advantage=helped and stakes.with_edge([*stakes.advantages, ""], stakes.disadvantages),
        push=compared and stakes.pushable and form.what_if and push_forecast(form.what_if),
        rerolls=[f"every die up to {up_to}"] * bool(up_to) + [f"your worst {worst}"] * bool(worst),
    )


@stakes_html.register
def roll_stakes(
    play: UtopiaPlay, form: Form, extra: str = "", stakes: Stakes | None = None
) -> Markup:
    """The form's roll; or, of a form that makes several, the one given."""
    stakes = stakes or form.forecast
    return render(
        "utopia/widgets/rolls/stakes.html",
        stakes=stakes,
        opposed="unopposed" not in stakes.tags,
        offers=_offers(play, stakes),
        taken=form.values.get("using", ()),
        chances=_chances(stakes, form) if stakes.tags and not stakes.doomed else "",
        advantages=dict.fromkeys(stakes.advantages),
        disadvantages=dict.fromkeys(stakes.disadvantages),
        ahead=stakes.challenge and challenge_forecast(play, stakes.challenge, stakes),
        extra=extra,
    )
