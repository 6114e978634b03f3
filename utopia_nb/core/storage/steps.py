"""The shape of a save's lines. Opening takes it on trust, for speed; checking and copying don't."""

from functools import cache
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from utopia_nb.core.state.prompts import Prompt
from utopia_nb.core.state.records import LAST_CHAPTER, Count, Step
from utopia_nb.core.storage.save import encode

DEEPEST = 40
"""How deep a line's brackets may nest."""

Chapter = Annotated[int, Field(ge=0, le=LAST_CHAPTER)]
Sides = Annotated[int, Field(ge=0)]


class _Shape(BaseModel):
    model_config = ConfigDict(strict=True, defer_build=True)


class _Fact(_Shape):
    id: str
    who: str | None
    withheld: list[str] = Field(default_factory=list)


class _Removed(_Fact):
    fact: Literal["removed"]


class _Changed(_Fact):
    fact: Literal["changed"]
    fields: dict[str, Any]
    added: dict[str, list[Any] | dict[str, Any]] = Field(default_factory=dict)


class _Reworded(_Fact):
    fact: Literal["reworded"]
    now: str


class _Created(_Fact):
    fact: Literal["created", "noted"]
    kind: str
    fields: dict[str, Any]
    chapter: Chapter | None = None


class _Rolled(_Shape):
    stream: str
    sides: list[Sides]
    faces: list[int]


class _Step(_Shape):
    id: str
    parent: str
    call: str = ""
    nth: Count = 0
    cells: list[dict[str, Any]] = Field(default_factory=list)


class _Advance(_Step):
    facts: list[Annotated[_Created | _Changed | _Removed | _Reworded, Field(discriminator="fact")]]
    rolls: list[_Rolled] = Field(default_factory=list)
    answers: list[Annotated[list[str], Field(min_length=2, max_length=2)]] = Field(
        default_factory=list
    )
    prompt: Prompt | None = None
    words: dict[str, str] = Field(default_factory=dict)
    names: list[str] = Field(default_factory=list)
    private: list[str] = Field(default_factory=list)


class _Play(_Advance):
    step: Literal["play"]
    rule: str
    chapter: Chapter
    who: str | None
    args: dict[str, Any]
    packs: dict[str, str] = Field(default_factory=dict)
    replaces: str = ""
    typed_in: str = ""


class _Answer(_Advance):
    step: Literal["answer"]
    action: str


class _Turn(_Step):
    step: Literal["undo", "redo"]
    action: str


class _Placed(_Step):
    before: str = ""
    after: str = ""


class _Story(_Placed):
    step: Literal["move", "hide", "delete", "show", "try"]
    chapter: Chapter
    block: str
    along: list[str] = Field(default_factory=list)


class _Write(_Placed):
    step: Literal["write"]
    entry: str
    at: Count
    cut: Count
    text: str
    name: str = ""
    aliases: list[str] = Field(default_factory=list)
    deleted: bool = False
    who: str | None = None
    given: list[str] = Field(default_factory=list)


class _Image(_Step):
    step: Literal["image"]
    image: str
    size: Annotated[list[int], Field(min_length=2, max_length=2)]
    thumbnail: str
    whole: str


class _Picture(_Placed):
    step: Literal["picture"]
    picture: str
    on: str = ""
    image: str = ""
    caption: str = ""
    pins: dict[str, list[float] | None] = Field(default_factory=dict)
    given: list[str] = Field(default_factory=list)


class _Arrange(_Step):
    step: Literal["arrange"]
    positions: dict[str, list[float]]


class _Bare(_Step):
    step: Literal["cell", "withheld"]


@cache
def _any_step() -> TypeAdapter[Any]:
    kinds = _Play | _Answer | _Turn | _Write | _Story | _Image | _Picture | _Arrange | _Bare
    return TypeAdapter(Annotated[kinds, Field(discriminator="step")])


def verify(step: Step) -> None:
    """Raise ValueError unless the kit could have written this header or step."""
    level: list[Any] = [step]
    for _ in range(DEEPEST):
        level = [
            inner
            for each in level
            for inner in (each.values() if isinstance(each, dict) else each)
            if isinstance(inner, dict | list)
        ]
        if not level:
            break
    else:
        raise ValueError("its brackets are nested too deeply")
    encode(step)
    if "kit" not in step:
        _any_step().validate_python(step)
