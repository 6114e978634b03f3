"""The receipt that closes a week."""

from utopia_nb.games.utopia.game import WEEK_CLOSED
from utopia_nb.games.utopia.rules.characters.character import LIFESTYLES
from utopia_nb.games.utopia.rules.characters.goals import Goal, open_goals
from utopia_nb.games.utopia.rules.people.npcs import Npc
from utopia_nb.games.utopia.rules.week.danger import RAISED, RISKY, risk_danger
from utopia_nb.games.utopia.rules.week.living import cost_changes, expenses, incomes, provision_of
from utopia_nb.games.utopia.rules.week.sphere_phase import (
    Due,
    billing,
    receipt_ticks,
    still_to_close,
)
from utopia_nb.widgets.forms.form import form_for
from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen


@part("side", title="Close week", order=90)
def receipt(screen: Screen) -> str:
    """Everything the sphere phase will do, filled in from the week's play."""
    play = screen.play
    character = play.character
    others = [each for each in still_to_close(play) if each.id != character.id]
    if character.tally[WEEK_CLOSED]:
        return screen.html("utopia/widgets/receipt/closed.html", character=character, others=others)
    form = form_for(screen, "close")
    ticks = {t: form.values.get(f"ticks.{t.name}", t.default) for t in receipt_ticks(play)}
    unticked = {tick.name for tick, yes in ticks.items() if not yes}
    dues = [due for due in billing.gather(play) if due.tick not in unticked]
    if provision := provision_of(play):
        dues.insert(0, Due(provision.label, provision.figure))
    lifestyle = form.values.get("lifestyle") or character.preferred_lifestyle
    people = ((play.state.find(Npc, person), due) for person, due in character.dealings.items())
    achieved = [goal for goal in open_goals(play) if goal.id in form.values.get("completed", ())]
    return screen.html(
        "utopia/widgets/receipt/receipt.html",
        form=form,
        character=character,
        risky=form.values.get("risky", bool(character.tally[RISKY])),
        raised=character.tally[RAISED],
        dealings=[(person, due) for person, due in people if person],
        ticks=ticks,
        dues=dues,
        others=others,
        risk=risk_danger(play),
        goals=play.mine(Goal),
        achieved=achieved,
        wages=sum(goal.pay for goal in achieved),
        lifestyle=lifestyle,
        costs={tier: expenses(play, tier) for tier in LIFESTYLES},
        changes=cost_changes(play, lifestyle),
        incomes=incomes(play, lifestyle),
        below=character.model_copy(update={"lifestyle": lifestyle}).below_origin,
    )
