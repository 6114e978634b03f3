"""Who may see each field. Text declares it through its type; numbers and choices are public."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import cache
from typing import Annotated, Any, Literal, get_args, get_origin, get_type_hints

from pydantic import BaseModel
from pydantic.fields import FieldInfo


class Visibility(Enum):
    """Put one in a string's `Annotated`. Of several in a field, the last listed here counts."""

    KEY = auto()
    """An id, or a word that the rules know. Public."""
    WORDS = auto()
    """Free text. Public until it is reworded or erased."""
    SENTENCE = auto()
    """The words of a line in the story. Public unless the line is hidden."""
    PRIVATE = auto()
    """For the player alone."""
    UNDECLARED = auto()
    """A bare `str`, or anything else that could hold text. Never shared."""


def visibility_of(field: FieldInfo) -> Visibility:
    """Who may see a record's field or a rule's argument."""
    found = _declared(Annotated[field.annotation, None, *field.metadata])
    return max(found, key=lambda each: each.value, default=Visibility.KEY)


def _declared(annotation: Any) -> Iterator[Visibility]:
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        notes = [note for note in parts[1:] if isinstance(note, Visibility)]
        yield from notes[-1:] or _declared(parts[0])
    elif origin is not None:
        for part in () if origin is Literal else parts:
            yield from _declared(part)
    elif annotation not in (int, float, bool, type(None), ...):
        yield _of_class(annotation)


@cache
def _of_class(model: Any) -> Visibility:
    """A class may declare for all of its parts, with a `visibility` of its own."""
    if isinstance(declared := getattr(model, "visibility", None), Visibility):
        return declared
    if isinstance(model, type) and issubclass(model, BaseModel):
        parts = [visibility_of(field) for field in model.model_fields.values()]
    elif hasattr(model, "_fields"):  # A named tuple.
        hints = get_type_hints(model, include_extras=True).values()
        parts = [each for hint in hints for each in _declared(hint)]
    else:
        return Visibility.UNDECLARED
    return max(parts, key=lambda each: each.value, default=Visibility.KEY)
