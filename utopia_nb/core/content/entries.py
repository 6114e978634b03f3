"""A game's content: TOML entries, validated by pydantic when their kind is first needed."""

import tomllib
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, ClassVar, TypeVar

from pydantic import BaseModel, ConfigDict

from utopia_nb.core.content.game_package import GamePackage
from utopia_nb.core.names import fold, spelling, unknown
from utopia_nb.core.shipped import shipped
from utopia_nb.core.state.records import Name
from utopia_nb.core.text.visibility import Visibility

SECTIONS: list[type["ContentEntry"]] = []


class Data(BaseModel):
    """Any part of an entry. An unknown field is a mistake."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)
    visibility: ClassVar[Visibility] = Visibility.WORDS


class ContentEntry(Data):
    """One `[[section]]` of a content file."""

    section: ClassVar[str]
    noun: ClassVar[str]
    is_prose: ClassVar[bool] = False
    """It holds no effects, categories or other words that a pack's are checked against."""

    name: Name
    text: str = ""
    aliases: tuple[str, ...] = ()
    topics: tuple[str, ...] = ()
    """Sensitive topics that it touches."""
    narrative: bool = False
    """The book gives it no numbers, so the kit only reminds the player of it."""
    replaces: str = ""
    """In a pack, the entry that this one stands in for, if it has another name."""

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        if "section" in cls.__dict__:
            SECTIONS.append(cls)

    def references(self) -> Iterable[tuple[str, type["ContentEntry"], str]]:
        """The other entries that it names, each as its field, their kind and the name."""
        return ()


E = TypeVar("E", bound=ContentEntry)


class Content:
    """A game's entries, with those of some packs added or put in their place."""

    def __init__(self, game: GamePackage, homebrew: Sequence[ContentEntry] = ()) -> None:
        self.game, self._homebrew = game, homebrew
        self._entries: dict[type[ContentEntry], Any] = {}
        self._names: dict[type[ContentEntry], Any] = {}

    def all(self, model: type[E]) -> tuple[E, ...]:
        """Every entry of a kind."""
        if model not in self._entries:
            by_name = {spelling(entry.name): entry for entry in _shipped_entries(self.game, model)}
            for entry in self._homebrew:
                if isinstance(entry, model):
                    by_name[spelling(entry.replaces or entry.name)] = entry
            self._entries[model] = tuple(by_name.values())
        entries: tuple[E, ...] = self._entries[model]
        return entries

    def names(self, model: type[E]) -> list[str]:
        """The name of every entry of a kind."""
        return [entry.name for entry in self.all(model)]

    def get(self, model: type[E], name: str) -> E | None:
        """The entry with this name or alias, if there is one."""
        if model not in self._names:
            self._names[model] = {
                key(known): entry
                for key in (fold, spelling)
                for entry in self.all(model)
                for known in (entry.replaces, *entry.aliases, entry.name)
                if known
            }
        names = self._names[model]
        entry: E | None = names.get(spelling(name)) or names.get(fold(name))
        return entry

    def find(self, model: type[E], name: str) -> E:
        """The entry with this name or alias."""
        entry = self.get(model, name)
        if entry is None:
            raise unknown(name, self.names(model), model.noun)
        return entry


@cache
def _shipped_entries(game: GamePackage, model: type[ContentEntry]) -> tuple[Any, ...]:
    """A section lives in `SECTION.toml` or `SECTION/*.toml`, in the kit's folder or the game's."""
    folders = (shipped("data") / "common", game.content_folder)
    patterns = (f"{model.section}.toml", f"{model.section}/*.toml")
    return tuple(
        model.model_validate(raw)
        for folder in folders
        for pattern in patterns
        for path in sorted(folder.glob(pattern))
        for raw in tomllib.loads(path.read_text(encoding="utf-8"))[model.section]
    )


@cache
def built_in(game: GamePackage) -> Content:
    """The content that ships with a game."""
    return Content(game)


def sections_of(game: GamePackage) -> dict[str, type[ContentEntry]]:
    """The kinds of entry that a loaded game has, by section."""
    own = game.classes(SECTIONS)
    return {model.section: model for model in SECTIONS if model in own}
