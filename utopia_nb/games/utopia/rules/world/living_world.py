"""What the living world means in Utopia. None of it is in the book."""

from collections.abc import Iterable
from functools import partial
from typing import Annotated, Any

from pydantic import Field

from utopia_nb.core.rules.choosing_cast import everyone, someone
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.cast import Category, Person
from utopia_nb.core.state.records import LARGEST_NUMBER, Line, Name
from utopia_nb.games.utopia.rules.characters.money import pay
from utopia_nb.games.utopia.rules.people.npcs import create_npc
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.week.newsfeed import break_story, headlines
from utopia_nb.games.utopia.rules.week.sphere_phase import Tick, ticked, ticking, week_closing
from utopia_nb.games.utopia.rules.world.powers import HOOK
from utopia_nb.story.world.agendas import Trend, news_trend
from utopia_nb.story.world.casting import is_scenery
from utopia_nb.story.world.deeds import record_deed
from utopia_nb.story.world.newcomers import making
from utopia_nb.story.world.outcomes import making_headlines
from utopia_nb.story.world.owed import bill, collect


@making.join
def _make_an_npc(play: UtopiaPlay, category: Category, known: dict[str, Any]) -> Person:
    return create_npc(play, category, dealt_with=False, **known)


@is_scenery.join
def _is_a_hook(_: UtopiaPlay, person: Person) -> bool:
    return person.role == HOOK


@news_trend.join
def _biggest_change(play: UtopiaPlay) -> Trend | None:
    printed = headlines(play, play.chapter)
    moved = [(name, by) for name, _, by in (printed.changes if printed else ()) if by]
    name, by = max(moved, key=lambda each: abs(each[1]), default=("", 0))
    return Trend(name, 1 if by > 0 else -1) if abs(by) > 1 else None


@making_headlines.join
def _run_it(play: UtopiaPlay, headline: str) -> None:
    break_story(play, headline)


@ticking.at(20)
def _unpaid_costs(play: UtopiaPlay) -> Iterable[Tick]:
    return [Tick(charge.id, charge.label, default=True) for charge in bill(play)]


@week_closing.at(20)
def _collect_unpaid_costs(play: UtopiaPlay) -> None:
    collect(play, partial(ticked, play))


@rule("Money", title="Pay someone", timing="any", offered=everyone)
def pay_someone(
    play: UtopiaPlay,
    person: Annotated[Name, Input("Who", everyone)],
    amount: Annotated[int, Field(ge=1, le=LARGEST_NUMBER), Input("Resources")] = 1,
    *,
    about: Annotated[Line, Input("For what", hint="a debt, a bribe, a gift")] = "",
) -> None:
    """Hand resources to someone in the sphere."""
    paid = someone(play, Person, person)
    pay(play, amount, f"to {paid.name}{about and f', for {about}'}")
    record_deed(play, paid.id, "paid", about)
