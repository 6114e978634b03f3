"""The sphere phase, which closes each week."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from utopia_nb.core.names import match, plural
from utopia_nb.core.rules.hooks import Hook
from utopia_nb.core.rules.rule import Names
from utopia_nb.core.state.records import Calendar, Key, Note
from utopia_nb.games.utopia.rules.characters.character import Character, Lifestyle
from utopia_nb.games.utopia.rules.characters.goals import Goal, achieve, open_goals, settle_goals
from utopia_nb.games.utopia.rules.people.npcs import Npc, owe_reputation, shift_reputation
from utopia_nb.games.utopia.rules.play import WEEK_CLOSED, UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.effects import end_conditions
from utopia_nb.games.utopia.rules.week.danger import (
    RAISED,
    RISKY,
    Location,
    add_danger,
    risk_danger,
)
from utopia_nb.games.utopia.rules.week.living import collect_income, pay_expenses
from utopia_nb.story.world.opinions import with_deeds
from utopia_nb.story.world.turn import close_chapter


class Ledger(Note):
    """Where a character stood when a week closed."""

    kind = "ledger"
    resources: int
    income: int
    expenses: int
    lifestyle: Key
    starving: bool
    danger: int
    bravado: int
    skill_points: int
    wounds: int


@dataclass(frozen=True)
class Tick:
    """A yes-or-no line that a rule adds to the receipt, with its pre-filled answer."""

    name: str
    label: str
    default: bool = False
    after: str = ""
    """It is shown, and pre-filled, only once the line of this name is ticked."""


@dataclass(frozen=True)
class Due:
    """A line of the receipt for something that closing will do, such as a roll and its odds."""

    label: str
    figure: str = ""
    tick: str = ""
    """It happens only if the line of this name is ticked."""
    rule: str = ""
    """A rule that the line offers to play first."""


billing: Hook[[UtopiaPlay], Iterable[Due]] = Hook()
ticking: Hook[[UtopiaPlay], Iterable[Tick]] = Hook()
goals_counted: Hook[[UtopiaPlay], None] = Hook()
"""While the goals achieved this week are still on the sheet."""
week_closing: Hook[[UtopiaPlay], None] = Hook()
"""After income, before danger cools and expenses are paid."""
week_closed: Hook[[UtopiaPlay], None] = Hook()
"""After expenses, before the ledger is written."""
week_ended: Hook[[UtopiaPlay], None] = Hook()
"""Once every character has closed the week, before the next one comes."""


def receipt_ticks(play: UtopiaPlay) -> list[Tick]:
    """The lines that abilities and special rules add to this week's receipt."""
    return list(dict.fromkeys(ticking.gather(play)))


def reputations_due(play: UtopiaPlay) -> dict[str, int]:
    """The changes that play has queued for the receipt, with those that deeds bring."""
    return with_deeds(play, play.character.dealings)


def still_to_close(play: UtopiaPlay) -> list[Character]:
    """The living characters who have not had this week's sphere phase."""
    return [each for each in play.party if not each.tally[WEEK_CLOSED]]


def waited_for(play: UtopiaPlay) -> list[Character]:
    """Who can end the week: those still to close, or if they have all died, one of the dead."""
    unclosed = (c for c in play.state.all(Character) if not (c.retired or c.tally[WEEK_CLOSED]))
    return still_to_close(play) or list(unclosed)


def ticked(play: UtopiaPlay, name: str) -> bool:
    """While the week closes, whether a line of the receipt was ticked."""
    return bool(play.character.tally[f"ticked {name}"])


def _tick(play: UtopiaPlay, given: dict[str, bool]) -> None:
    ticks = {tick.name: tick for tick in receipt_ticks(play)}
    answers = {match(name, ticks, "line of the receipt"): yes for name, yes in given.items()}
    for name, tick in ticks.items():
        if answers.get(name, tick.default and (not tick.after or ticked(play, tick.after))):
            play.count(f"ticked {name}")


@rule(title="Close the week", tags=["once", "free", "sums up"])
def close(
    play: UtopiaPlay,
    *,
    risky: bool | None = None,
    reputations: dict[Key, Annotated[int, Field(ge=-6, le=6)]] | None = None,
    completed: Names = (),
    lifestyle: Lifestyle | None = None,
    ticks: dict[Key, bool] | None = None,
) -> None:
    """Close the week: danger, reputations, goals, income and living expenses.

    `risky` says whether the week was illegal or made enemies, which adds 1 danger; by default it
    does if an action marked it so. `reputations` maps names to changes, in place of those that
    play has queued. `completed` names goals achieved. `lifestyle` is what to pay for.
    `ticks` answers the lines that abilities and special rules add to the receipt.
    """
    opening = play.update(scene="")  # Each closes alone.
    lifestyle = lifestyle or opening.preferred_lifestyle
    _tick(play, ticks or {})
    due = reputations_due(play)
    play.update(dealings=due)
    for location in play.mine(Location):
        play.remove(location)
    end_conditions(play, "scene")
    for name in completed:
        achieve(play, play.named(Goal, name, open_goals(play)))
    goals_counted(play)
    settle_goals(play)
    _update_reputations(play, due, reputations or {})

    income = paid = 0
    if not opening.dead:
        if opening.tally[RISKY] if risky is None else risky:
            add_danger(play, risk_danger(play), "a risky week")
        collect_income(play, lifestyle)
        week_closing(play)
        if not play.character.tally[RAISED]:
            add_danger(play, -1, "the heat dies down")
        income = play.character.resources - opening.resources
        paid = pay_expenses(play, lifestyle)
        week_closed(play)

    end_conditions(play, "week")
    body = [wound for wound in play.character.wounds if wound.track == "body"]
    play.update(wounds=body, extra_danger=0, dealings={}, tally={WEEK_CLOSED: 1})
    _write_ledger(play, income=income, paid=paid)
    turn_the_page(play)


def _update_reputations(play: UtopiaPlay, queued: dict[str, int], chosen: dict[str, int]) -> None:
    """A chosen change replaces the queued one; what closing itself adds still counts."""
    for name, change in chosen.items():
        person = play.named(Npc, name)
        owe_reputation(play, person, change - queued.get(person.id, 0))
    for person_id, change in play.character.dealings.items():
        if known := play.state.find(Npc, person_id):
            shift_reputation(play, known, change)


def _write_ledger(play: UtopiaPlay, *, income: int, paid: int) -> None:
    now = play.character
    play.note(
        Ledger,
        text=f"{now.name} ends the week with {plural(now.resources, 'resource')},"
        f" danger {now.danger} and {now.bravado} bravado.",
        income=income,
        expenses=paid,
        wounds=len(now.wounds),
        **now.model_dump(
            include={"resources", "lifestyle", "starving", "danger", "bravado", "skill_points"}
        ),
    )


def turn_the_page(play: UtopiaPlay) -> None:
    """Move on to the next week once every living character has closed this one."""
    if not still_to_close(play):
        week_ended(play)
        close_chapter(play)
        for character in play.state.all(Character):
            play.change(character, tally={})
        play.change(play.settings(Calendar), chapter=play.chapter + 1, begun=False)
