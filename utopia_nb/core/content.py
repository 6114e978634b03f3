"""A game's content: TOML entries, validated by pydantic when their kind is first needed."""

import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, ClassVar, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from utopia_nb.core.errors import PlayError, explain
from utopia_nb.core.names import fold, unknown
from utopia_nb.core.records import Name
from utopia_nb.core.shipped import shipped


class Data(BaseModel):
    """Any part of an entry. An unknown field is a mistake."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Entry(Data):
    """One `[[section]]` of a content file."""

    section: ClassVar[str]
    noun: ClassVar[str]

    name: Name
    text: str = ""
    aliases: tuple[str, ...] = ()
    topics: tuple[str, ...] = ()
    """Sensitive topics that it touches."""
    narrative: bool = False
    """The book gives it no numbers, so the kit only reminds the player of it."""


E = TypeVar("E", bound=Entry)


class Content:
    """The entries in a folder, where a section lives in `SECTION.toml` or `SECTION/*.toml`."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._entries: dict[type[Entry], Any] = {}
        self._names: dict[type[Entry], Any] = {}

    def all(self, model: type[E]) -> tuple[E, ...]:
        """Every entry of a kind."""
        if model not in self._entries:
            self._entries[model] = tuple(self._load(model))
        entries: tuple[E, ...] = self._entries[model]
        return entries

    def names(self, model: type[E]) -> list[str]:
        """The name of every entry of a kind."""
        return [entry.name for entry in self.all(model)]

    def get(self, model: type[E], name: str) -> E | None:
        """The entry with this name or alias, if there is one."""
        if model not in self._names:
            self._names[model] = {
                fold(known): entry
                for entry in self.all(model)
                for known in (*entry.aliases, entry.name)
            }
        entry: E | None = self._names[model].get(fold(name))
        return entry

    def find(self, model: type[E], name: str) -> E:
        """The entry with this name or alias."""
        entry = self.get(model, name)
        if entry is None:
            raise unknown(name, self.names(model), model.noun)
        return entry

    def _load(self, model: type[E]) -> Iterator[E]:
        section = model.section
        paths = [*self._folder.glob(f"{section}.toml"), *self._folder.glob(f"{section}/*.toml")]
        for path in sorted(paths):
            for raw in tomllib.loads(path.read_text(encoding="utf-8"))[section]:
                try:
                    yield model.model_validate(raw)
                except ValidationError as error:
                    raise PlayError(f"{path.name}, {raw.get('name')!r}: {explain(error)}") from None


@cache
def built_in(game: str) -> Content:
    """The content that ships with a game."""
    return Content(shipped("data") / game)
