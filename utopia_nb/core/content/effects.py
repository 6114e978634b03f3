"""Effects as data, shared by gear, abilities, conditions and special rules."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Annotated, Any, Generic, TypeVar

from pydantic import (
    BeforeValidator,
    GetPydanticSchema,
    SerializeAsAny,
    SerializerFunctionWrapHandler,
    model_serializer,
)

from utopia_nb.core.content.entries import Data
from utopia_nb.core.content.game_package import within
from utopia_nb.core.names import fold, unknown

_KINDS: list[tuple[str, type["Effect"]]] = []
"""Each class by its name. Of a game's classes with one name, the first is the one that is read."""


class Effect(Data):
    """Something that applies to some rolls. A subclass sets `does` and adds its numbers.

    A roll has tags: its skill, its action, and whatever else a rule says of it.
    """

    does: str
    on: tuple[str, ...] = ()
    """It applies to rolls with any of these tags; with none listed, to every roll."""
    needs: tuple[str, ...] = ()
    """The roll must have all of these tags."""
    unless: tuple[str, ...] = ()
    when: str = ""
    """What must be so in the fiction. The effect is then offered, and applies only if chosen."""
    uses: int = 0
    """How many of its source's uses it costs."""
    handler: str = ""
    """The name of a Python function to run when it is used, for what data cannot say."""

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        super().__pydantic_init_subclass__(**kwargs)
        if isinstance(name := cls.model_fields["does"].default, str):
            _KINDS.append((name, cls))

    @model_serializer(mode="wrap")
    def _with_its_kind(self, dump: SerializerFunctionWrapHandler) -> dict[str, Any]:
        """Saves leave out defaults, but an effect cannot be read back without `does`."""
        return {"does": self.does, **dump(self)}

    def fits(self, tags: Collection[str]) -> bool:
        """Whether it concerns a roll with these tags."""
        return (
            (not self.on or any(tag in tags for tag in self.on))
            and all(tag in tags for tag in self.needs)
            and not any(tag in tags for tag in self.unless)
        )


def effects_in(package: str) -> GetPydanticSchema:
    """Has a field read effects by the names that one game gave them.

    Each game declares `Effects = Annotated[tuple[Effect, ...], effects_in("its_package")]`.
    """

    def of_its_kind(effect: Any) -> Any:
        if not isinstance(effect, dict):
            return effect
        does = str(effect.get("does"))
        kinds = {name: kind for name, kind in reversed(_KINDS) if within(package, kind)}
        if does not in kinds:
            raise ValueError(str(unknown(does, reversed(kinds), "effect")))
        return kinds[does].model_validate(effect)

    each = Annotated[SerializeAsAny[Effect], BeforeValidator(of_its_kind)]
    return GetPydanticSchema(lambda _, schema_of: schema_of(tuple[each, ...]))


K = TypeVar("K", bound=Effect)


@dataclass(frozen=True)
class Source:
    """Something that has effects: an item, an ability, a condition, a special rule."""

    name: str
    effects: tuple[Effect, ...]
    id: str = ""
    """The record behind it, if there is one."""
    uses: int | None = None
    """Its uses a chapter, if they are limited."""
    group: str = ""
    """Of the sources in a group, only the one with the highest `rank` counts on a roll."""
    rank: tuple[int, ...] = ()


@dataclass(frozen=True)
class Sourced(Generic[K]):
    """An effect and where it comes from."""

    source: Source
    effect: K


def gather(sources: Iterable[Source], kind: type[K], tags: Collection[str]) -> list[Sourced[K]]:
    """The effects of a kind that concern a roll with these tags, offered ones included."""
    return [
        Sourced(source, effect)
        for source in sources
        for effect in source.effects
        if isinstance(effect, kind) and effect.fits(tags)
    ]


def in_force(found: Iterable[Sourced[K]], using: Iterable[str]) -> list[Sourced[K]]:
    """Those that apply by themselves or that the player is using, and the best of each group."""
    chosen = {fold(name) for name in using}
    live = [each for each in found if not each.effect.when or fold(each.source.name) in chosen]
    best: dict[str, Source] = {}
    for each in sorted(live, key=lambda each: each.source.rank, reverse=True):
        best.setdefault(each.source.group, each.source)
    return [
        each for each in live if not each.source.group or best[each.source.group] is each.source
    ]
