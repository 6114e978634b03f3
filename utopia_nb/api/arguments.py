"""Turning the arguments of a Python call into what the save holds."""

import inspect
from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from pydantic_core import PydanticSerializationError, to_jsonable_python

from utopia_nb.core.errors import PlayError, shorten
from utopia_nb.core.limits import whole
from utopia_nb.core.rules.rule import Rule
from utopia_nb.core.state.records import Record
from utopia_nb.core.storage.file_names import check_name

_KEYWORD = inspect.Parameter.KEYWORD_ONLY
EVERY_CALL = (
    inspect.Parameter("who", _KEYWORD, default=None, annotation=str | None),
    inspect.Parameter("key", _KEYWORD, default=None, annotation=str | int | None),
    inspect.Parameter("dice", _KEYWORD, default=(), annotation=Sequence[int]),
    inspect.Parameter("force", _KEYWORD, default=False, annotation=bool),
)


class Handle:
    """Something that can be given as an argument, standing for its `id`."""

    id: str


def bind(
    rule: Rule, values: Sequence[Any], args: dict[str, Any]
) -> tuple[dict[str, Any], dict[str, Any]]:
    """A call's arguments for its rule, and those that every call takes."""
    if len(values) > len(rule.positional) or args.keys() & rule.positional[: len(values)]:
        shown = ", ".join(rule.positional) or "nothing"
        others = [f"{name}=" for name in rule.fields if name not in rule.positional]
        fix = f" Name the others: {', '.join(others)}." if others else ""
        raise PlayError(f"{rule.name} takes {shown} by position.{fix}")
    args = _plain(dict(zip(rule.positional, values, strict=False)) | args)
    options = {each.name: args.pop(each.name, each.default) for each in EVERY_CALL}
    return args, options | {"dice": listed_dice(options["dice"])}


def listed_dice(dice: object) -> list[int]:
    """Physical dice as a list."""
    dice = _plain(dice) if hasattr(dice, "tolist") else dice
    if dice is not None and not isinstance(dice, list | tuple):
        raise PlayError("Give physical dice as a list of faces, such as dice=[6, 7].")
    return [_plain(face) for face in dice or ()]


def _plain(value: Any) -> Any:
    """Arguments as the save holds them. A person or thing is given by its id."""
    if isinstance(value, Handle | Record):
        return value.id
    if hasattr(type(value), "tolist"):  # NumPy's numbers and arrays, and a data frame's columns.
        value = value.tolist()
    if isinstance(value, dict):
        return {str(_plain(key)): _plain(inner) for key, inner in value.items()}
    if isinstance(value, list | tuple | set | frozenset):
        return [
            _plain(inner) for inner in (value if isinstance(value, list | tuple) else sorted(value))
        ]
    try:
        return to_jsonable_python(value, inf_nan_mode="strings")
    except (PydanticSerializationError, ValueError):
        raise PlayError(f"An argument cannot be a {type(value).__name__}.") from None


def checked_seed(seed: object) -> int | str | None:
    """A seed, or None for a random one."""
    seed = whole(seed)
    if not isinstance(seed, int | str | None):
        raise PlayError(f"A seed is a whole number or some text, not {shorten(seed)}.")
    return seed


def located(path: str | PathLike[str]) -> Path:
    """The full path of a file that the caller named."""
    try:
        full = Path(path).expanduser().resolve()
    except (TypeError, ValueError, OSError, RuntimeError):
        raise PlayError(f"{shorten(path)} is not a file name. Try 'heist.campaign'.") from None
    check_name(full)
    return full
