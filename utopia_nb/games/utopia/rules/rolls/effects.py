"""The effects that change a skill roll, and where a character's effects come from."""

from collections.abc import Callable, Collection, Iterable
from typing import Any, Literal

from utopia_nb.core.content.effects import Effect, K, Source, Sourced, gather
from utopia_nb.core.names import match
from utopia_nb.core.rules.hooks import Hook
from utopia_nb.core.state.cache import any_change, cached
from utopia_nb.core.state.records import Named, Words
from utopia_nb.games.utopia.game import Effects
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.rolls.skills import SkillName
from utopia_nb.games.utopia.rules.rolls.solvable import solvable


class PoolEffect(Effect):
    """An effect that the pool builder applies."""


@solvable
class ExtraDice(PoolEffect):
    """Adds d6s to the roll."""

    does: str = "dice"
    d6: int = 1


@solvable
class Advantage(PoolEffect):
    """One source of advantage."""

    does: str = "advantage"


@solvable
class Disadvantage(PoolEffect):
    """One source of disadvantage."""

    does: str = "disadvantage"


@solvable
class Modifier(PoolEffect):
    """Adds a flat amount to the roll."""

    does: str = "modifier"
    amount: int


@solvable
class Harder(PoolEffect):
    """Adds d6s or a flat amount to the difficulty."""

    does: str = "difficulty"
    d6: int = 0
    amount: int = 0


@solvable
class Swap(Effect):
    """Rolls another skill instead."""

    does: str = "swap"
    skill: SkillName


Until = Literal["used", "scene", "week", "removed"]


class Condition(Named):
    """Effects that last until they are used, the scene or week ends, or a rule removes them."""

    kind = "condition"
    until: Until = "week"
    effects: Effects = ()
    text: Words = ""
    shared: bool = False
    """It covers everyone in its owner's scene. A second of its name adds nothing."""


sourcing: Hook[[UtopiaPlay], Iterable[Source]] = Hook()
"""Each rule module that gives the character effects says so here."""

scene_ended: Hook[[UtopiaPlay], None] = Hook()

HANDLERS: dict[str, Callable[[UtopiaPlay, Source], None]] = {}
"""The functions that an effect's `handler` may name."""


@cached(any_change)
def sources(play: UtopiaPlay) -> list[Source]:
    """Everything that has effects on the acting character."""
    return sourcing.gather(play)


def effects_on(play: UtopiaPlay, kind: type[K], tags: Collection[str]) -> list[Sourced[K]]:
    """The character's effects of a kind that concern a roll or a wound with these tags."""
    return gather(sources(play), kind, tags)


@sourcing.at(1)
def _conditions(play: UtopiaPlay) -> Iterable[Source]:
    if play.character.starving:
        yield Source("Starving", (Disadvantage(),))
    for each in play.state.all(Condition):
        if each.who == play.who or (each.shared and any(c.id == each.who for c in play.scene)):
            yield Source(each.name, each.effects, each.id, group=each.name * each.shared)


def has_condition(play: UtopiaPlay, name: str) -> bool:
    """Whether the character has a condition of this name."""
    return any(each.name == name for each in play.mine(Condition))


def end_conditions(play: UtopiaPlay, *until: Until) -> None:
    """Remove the conditions that last this long."""
    for condition in play.mine(Condition):
        if condition.until in until:
            play.remove(condition)
    if "scene" in until:
        scene_ended(play)


def uses_left(play: UtopiaPlay, source: Source) -> int | None:
    """What remains of a source's weekly uses; None when it has no limit."""
    if source.uses is None:
        return None
    return max(0, source.uses - play.character.tally[source.id or source.name])


def check_uses(play: UtopiaPlay, source: Source, uses: int = 1) -> None:
    """Refuse a source that is used up."""
    left = uses_left(play, source)
    play.require(left is None or left >= uses, f"{source.name} has no uses left this week.")


def run_handler(play: UtopiaPlay, name: str, source: Source) -> None:
    """Run the handler that data names, if it names one."""
    if name:
        HANDLERS[match(name, HANDLERS, "handler")](play, source)


def used_up(play: UtopiaPlay, each: Sourced[Any]) -> bool:
    """Whether taking part in a roll costs an effect a use, or ends it."""
    condition = play.state.find(Condition, each.source.id)
    return bool(each.effect.uses or (condition and condition.until == "used"))


def pay_for(play: UtopiaPlay, used: Iterable[Sourced[Any]]) -> None:
    """Spend the uses of effects that took part, run their handlers, and end one-use conditions."""
    for each in used:
        source, effect = each.source, each.effect
        if effect.uses:
            play.count(source.id or source.name, effect.uses)
        run_handler(play, effect.handler, source)
        condition = play.state.find(Condition, source.id)
        if condition and condition.until == "used":
            play.remove(condition)
