"""A rule's arguments as a caller may give them, which is looser than as the rule receives them."""

from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from pydantic import BaseModel, BeforeValidator

from utopia_nb.core.rules.rule import Input, Rule


class Argument(NamedTuple):
    """Its type and its default are Python source. A required one has no default."""

    name: str
    type: str
    default: str
    label: str = ""

    def __str__(self) -> str:
        return f"{self.name}: {self.type}" + (self.default and f" = {self.default}")


def arguments(rule: Rule) -> list[Argument]:
    """In order, the positional ones first."""
    found = []
    for name, field in rule.fields.items():
        spelt = _spelt(field.annotation)
        if any(isinstance(each, BeforeValidator) for each in field.metadata):
            # One name does for a list of them, and a list for a ranking.
            looser = {"Collection[Text]": "Text | ", "Mapping[str, int] | None": "Sequence[str] | "}
            spelt = looser.get(spelt, "") + spelt
        default = "" if field.is_required() else repr(field.get_default(call_default_factory=True))
        label = next((each.label for each in field.metadata if isinstance(each, Input)), "")
        found.append(Argument(name, spelt, default, label))
    return found


def _spelt(annotation: Any) -> str:
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _spelt(parts[0])
    if origin is Literal:
        return f"Literal[{', '.join(map(repr, parts))}]"
    if origin in (Union, UnionType):
        return " | ".join(map(_spelt, parts))
    if origin in (tuple, list, frozenset):
        return f"Collection[{_spelt(parts[0])}]"
    if origin is dict:
        return f"Mapping[{_spelt(parts[0]).replace('Text', 'str')}, {_spelt(parts[1])}]"
    if issubclass(annotation, BaseModel):
        return "Mapping[str, object] | BaseModel"
    return {str: "Text", int: "int", float: "float", bool: "bool", NoneType: "None"}[annotation]
