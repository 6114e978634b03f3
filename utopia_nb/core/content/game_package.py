"""What belongs to a game is whatever its Python package and its content folder hold."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")

_KIT = ("utopia_nb.story", "utopia_nb.core")
LOADED: dict[str, "GamePackage"] = {}
"""Every game that has been imported, by name."""


def within(package: str, definition: Any) -> bool:
    """Whether a class or function was defined in a package."""
    return f"{definition.__module__}.".startswith(f"{package}.")


@dataclass(eq=False, kw_only=True)
class GamePackage:
    """The part of a `Game` that tells its definitions from those of other games."""

    name: str
    """As in its entry point, and in its saves."""
    package: str
    """Holds `rules` and perhaps `widgets`, each a module or a package. All of both is imported."""
    content_folder: Path
    """Its TOML files, and perhaps `NOTICE.txt` and `tags.txt`."""

    def __post_init__(self) -> None:
        LOADED[self.name] = self

    def classes(self, among: Iterable[T]) -> list[T]:
        """Those that the game defines, and then those that every game has."""
        listed = list(among)
        return [each for home in (self.package, *_KIT) for each in listed if within(home, each)]

    def uses(self, function: object) -> bool:
        """Whether a part, an intent or a hook's function counts here: it is no other game's."""
        return not any(within(g.package, function) for g in LOADED.values() if g is not self)

    def text(self, file: str) -> str:
        """A file in its content folder, or nothing."""
        path = self.content_folder / file
        return path.read_text("utf-8").strip() if path.is_file() else ""
