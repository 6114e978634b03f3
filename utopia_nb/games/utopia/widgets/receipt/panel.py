"""The receipt that closes a week."""

from utopia_nb.games.utopia.rules.characters.character import LIFESTYLES
from utopia_nb.games.utopia.rules.characters.goals import Goal, open_goals
from utopia_nb.games.utopia.rules.people.npcs import Npc
from utopia_nb.games.utopia.rules.play import WEEK_CLOSED, UtopiaPlay
from utopia_nb.games.utopia.rules.week.danger import RAISED, RISKY, risk_danger
from utopia_nb.games.utopia.rules.week.living import (
    cost_changes,
    expenses,
    incomes,
    provision_of,
)
from utopia_nb.games.utopia.rules.week.sphere_phase import (
    Due,
    billing,
    receipt_ticks,
    still_to_close,
)
from utopia_nb.story.templating import render
from utopia_nb.widgets.forms.form import Form, form_for
from utopia_nb.widgets.forms.prompt import prompt_html
from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen


def _budget(play: UtopiaPlay, form: Form, wages: int, dues: list[Due]) -> str:
    """The week's money, at the lifestyle picked."""
    lifestyle = form.values.get("lifestyle") or play.character.preferred_lifestyle
    costs, purse = {t: expenses(play, t) for t in LIFESTYLES}, play.character.resources + wages
    return render(
        "utopia/widgets/receipt/budget.html",
        character=play.character.model_copy(update={"lifestyle": lifestyle}),
        costs=costs,
        changes=cost_changes(play, lifestyle),
        wages=wages,
        incomes=incomes(play, lifestyle),
        dues=dues,
        left=purse - costs[lifestyle],
        starves=purse < costs["murkblood"],
    )


@part("side", title="Close week", order=90)
def receipt(screen: Screen[UtopiaPlay]) -> str:
    """Everything the sphere phase will do, filled in from the week's play."""
    play, character, prompt = screen.play, screen.play.character, prompt_html(screen)
    others = {each.id: each.name for each in still_to_close(play) if each.id != character.id}
    closing = {"character": character, "week": screen.number, "others": others}
    if character.tally[WEEK_CLOSED]:
        return prompt + render("utopia/widgets/receipt/closed.html", **closing)
    if prompt:
        return prompt
    form = form_for(screen, "close")
    shown = (t for t in receipt_ticks(play) if not t.after or form.values.get(f"ticks.{t.after}"))
    ticks = {t: form.values.get(f"ticks.{t.name}", t.default) for t in shown}
    unticked = {tick.name for tick, yes in ticks.items() if not yes}
    dues = [due for due in billing.gather(play) if due.tick not in unticked]
    if provision := provision_of(play):
        dues.insert(0, Due(provision.label, provision.figure))
    people = ((play.state.find(Npc, person), due) for person, due in character.dealings.items())
    achieved = [goal for goal in open_goals(play) if goal.id in form.values.get("completed", ())]
    risky = form.values.get("risky", bool(character.tally[RISKY]))
    cools = character.danger and not character.tally[RAISED]
    return render(
        "utopia/widgets/receipt/receipt.html",
        **closing,
        form=form,
        in_group=len(screen.characters) > 1,
        risky=risky,
        danger_change="+1" if risky and risk_danger(play) else "−1" if cools else "stays",
        ticks=ticks,
        dues=[(due, due.rule and screen.session.game.find(due.rule)) for due in dues],
        dealings=[(person, due) for person, due in people if person],
        goals=play.mine(Goal),
        achieved=achieved,
        budget=_budget(play, form, sum(goal.pay for goal in achieved), dues),
    )
