"""Small files in a folder's hidden `.library`. Losing one costs time, never play."""

from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

from pydantic import TypeAdapter, ValidationError

from utopia_nb.core.errors import PlayError
from utopia_nb.core.storage.disk import put

T = TypeVar("T")
TEXTS = TypeAdapter(dict[str, str])


class Remembered(Generic[T]):
    """A dictionary that outlasts the kernel, where the folder can be written to."""

    def __init__(self, folder: Path, name: str, shape: TypeAdapter[dict[str, T]]) -> None:
        self._path, self._shape = folder / ".library" / f"{name}.json", shape
        self.values: dict[str, T] = {}
        with suppress(OSError, ValidationError):
            if self._path.is_file():
                self.values = shape.validate_json(self._path.read_bytes())

    def replace(self, values: dict[str, T]) -> None:
        """Keep these in place of what was known."""
        if values != self.values:
            self.values = values
            with suppress(PlayError, ValueError):
                if not self._path.parent.is_symlink():
                    put(self._path, self._shape.dump_json(values))
