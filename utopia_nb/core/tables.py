"""Random tables."""

import re
from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from utopia_nb.core.content import Data, Entry
from utopia_nb.core.notation import MOST_SIDES


class Row(Data):
    """One result. `roll` is its face or range of faces; `tag` tells a rule what it means."""

    text: str
    roll: str = ""
    tag: str = ""
    topics: tuple[str, ...] = ()

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, row: Any) -> Any:
        return {"text": row} if isinstance(row, str) else row

    @property
    def span(self) -> range:
        """The faces that land on it."""
        faces = re.fullmatch(r"(\d{1,4})(?:-(\d{1,4}))?", self.roll)
        if not faces:
            raise ValueError(f"the row {self.text!r} needs a roll such as '4' or '5-8'")
        return range(int(faces[1]), int(faces[2] or faces[1]) + 1)


class Table(Entry):
    """Rows that share out the faces of a die; without a die, every row is as likely."""

    section = "tables"
    noun = "table"

    die: Annotated[int, Field(ge=1, le=MOST_SIDES)] | None = None
    rows: Annotated[tuple[Row, ...], Field(min_length=1)]
    own: bool = False
    """The kit's own table, not the book's."""

    @model_validator(mode="after")
    def _covers_die(self) -> Self:
        if self.die:
            faces = [face for row in self.rows for face in row.span]
            if sorted(faces) != list(range(1, self.die + 1)):
                raise ValueError(f"the rows must cover each face of the d{self.die} once")
        return self

    @cached_property
    def faces(self) -> tuple[Row, ...]:
        """The row for each face, from 1 up."""
        if not self.die:
            return self.rows
        rows = sorted(self.rows, key=lambda row: row.span.start)
        return tuple(row for row in rows for _ in row.span)
