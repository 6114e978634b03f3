"""The receipt that closes a week. Its figures come from closing the week and winding that back."""

from typing import Any

from utopia_nb.core.names import signed
from utopia_nb.core.what_if import WhatIf
from utopia_nb.games.utopia.rules.characters.character import LIFESTYLES
from utopia_nb.games.utopia.rules.characters.goals import Goal, open_goals
from utopia_nb.games.utopia.rules.people.npcs import Npc
from utopia_nb.games.utopia.rules.play import WEEK_CLOSED, UtopiaPlay
from utopia_nb.games.utopia.rules.week.danger import RISKY
from utopia_nb.games.utopia.rules.week.forecasts import Closing, closings, next_danger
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
    reputations_due,
    waited_for,
)
from utopia_nb.games.utopia.widgets.receipt.people import people_of_the_week
from utopia_nb.story.templating import render
from utopia_nb.widgets.forms.form import Form, arguments, form_for
from utopia_nb.widgets.forms.prompt import prompt_html
from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen


def _budget(play: UtopiaPlay, form: Form, wages: int, ends: list[Closing]) -> str:
    """The week's money, at the lifestyle picked."""
    lifestyle = form.values.get("lifestyle") or play.character.preferred_lifestyle
    varies = len({(e.ledger.income, e.ledger.resources, e.ledger.starving) for e in ends}) > 1
    luck = (" on the worst dice", " on the best dice") if varies else ("",)
    return render(
        "utopia/widgets/receipt/budget.html",
        character=play.character.model_copy(update={"lifestyle": lifestyle}),
        costs={tier: expenses(play, tier) for tier in LIFESTYLES},
        changes=cost_changes(play, lifestyle),
        wages=wages,
        incomes=incomes(play, lifestyle),
        ends=[(when, end.ledger) for when, end in zip(luck, ends, strict=False)],
    )


def _reputations(
    play: UtopiaPlay, people: list[Npc], form: Form, ends: list[Closing]
) -> list[tuple[Npc, int, int, int]]:
    """Each person with the change that is queued, and their reputation now and after closing."""
    character, after = play.character, ends[0].reputations if ends else {}
    due = reputations_due(play)
    # Someone stays listed when the player's change cancels what closing would have done.
    rows, answered = [], (name.removeprefix("reputations.") for name in form.values)
    for person_id in dict.fromkeys([*(each.id for each in people), *after, *answered]):
        if person := play.state.find(Npc, person_id):
            now, queued = (
                person.reputations.get(character.id, 0),
                due.get(person_id, 0),
            )
            rows.append((person, queued, now, after.get(person_id, now)))
    return rows


def _still_apply(play: UtopiaPlay, values: dict[str, Any], ticks: list[str]) -> dict[str, Any]:
    """A form's values, less those for a line that play in a cell has since taken away."""
    kept = {name: values[name] for name in ("risky", "lifestyle", *ticks) if name in values}
    kept["completed"] = [g.id for g in open_goals(play) if g.id in values.get("completed", ())]
    people = (name for name in values if play.state.find(Npc, name.removeprefix("reputations.")))
    return kept | {name: values[name] for name in people}


@part("side", title="Close week", order=90)
def receipt(screen: Screen[UtopiaPlay]) -> str:
    """Everything the sphere phase will do, filled in from the week's play."""
    play, character, prompt = screen.play, screen.play.character, prompt_html(screen)
    others = {each.id: each.name for each in waited_for(play) if each.id != character.id}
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
    values = _still_apply(play, form.values, [f"ticks.{tick.name}" for tick in ticks])
    ends = closings(WhatIf.of(screen.session, "close", arguments(form.rule, values), play.who))
    achieved = [goal for goal in open_goals(play) if goal.id in values["completed"]]
    left_open = [goal for goal in open_goals(play) if goal not in achieved]
    changes = sorted({end.ledger.danger - character.danger for end in ends})
    return render(
        "utopia/widgets/receipt/receipt.html",
        **closing,
        form=form,
        in_group=len(screen.characters) > 1,
        risky=form.values.get("risky", bool(character.tally[RISKY])),
        danger_change="stays" if changes == [0] else " to ".join(map(signed, changes)),
        next_danger=next_danger(ends),
        ticks=ticks,
        dues=[(due, due.rule and screen.session.game.find(due.rule)) for due in dues],
        people=_reputations(play, people_of_the_week(screen.session.history, play), form, ends),
        goals=play.mine(Goal),
        achieved=achieved,
        missed=[goal for goal in left_open if ends and goal.id not in ends[0].goals],
        budget=_budget(play, form, sum(goal.pay for goal in achieved), ends),
    )
