"""Random tables."""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import ConfigDict, Field, model_validator

from utopia_nb.core.content.entries import ContentEntry, Data
from utopia_nb.core.dice.faces import MOST_SIDES
from utopia_nb.core.errors import shorten
from utopia_nb.core.names import in_ranges

MOST_ROWS = 10_000
ROLL = r"([0-9]{1,4})(?:\.0)?(?: ?(?:[-–—−]|to) ?([0-9]{1,4}))?"
"""A face or a range of faces."""
NEVER = "-"
"""The roll of a row that never comes up."""


class Row(Data):
    """One result. `roll` is its face or range of faces; `tag` tells a rule what it means."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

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
        if self.roll == NEVER:
            return range(0)
        faces = re.fullmatch(ROLL, self.roll)
        ends = (faces[1], faces[2] or faces[1]) if faces else ("1", "0")
        low, high = (100 if end == "00" else int(end) for end in ends)
        if not low <= high <= MOST_SIDES:
            raise ValueError(
                f"the row {shorten(self.text)} needs a roll such as 4 or 5-8, up to {MOST_SIDES},"
                f" not {shorten(self.roll)}"
            )
        return range(low, high + 1)


class Table(ContentEntry):
    """Rows that share out the faces of a die; without a die, every row is as likely."""

    section = "tables"
    noun = "table"
    is_prose = True

    die: Annotated[int, Field(ge=1, le=MOST_SIDES)] | None = None
    rows: Annotated[tuple[Row, ...], Field(min_length=1, max_length=MOST_ROWS)]
    own: bool = False
    """The kit's own table, not the book's."""
    listed: bool = True
    """The Oracle panel offers it. One whose rows only a rule can fill in is not."""

    @model_validator(mode="after")
    def _covers_die(self) -> Self:
        if self.die:
            if len(self.rows) > MOST_SIDES:
                raise ValueError(f"a table with a die has at most {MOST_SIDES} rows")
            spans, results = [row.span for row in self.rows], range(1, self.die + 1)
            if faults := coverage_faults(spans, results, f"d{self.die}"):
                raise ValueError(faults)
        return self

    @cached_property
    def faces(self) -> tuple[Row, ...]:
        """The row for each face, from 1 up."""
        if not self.die:
            return self.rows
        rows = sorted(self.rows, key=lambda row: row.span.start)
        return tuple(row for row in rows for _ in row.span)


def coverage_faults(spans: Iterable[Iterable[int]], results: Collection[int], dice: str) -> str:
    """The gaps and overlaps in the way that rows share out the results of some dice."""
    hits = Counter(face for span in spans for face in span)
    found = {
        "no row covers": [face for face in results if not hits[face]],
        "rows overlap on": [face for face in hits if hits[face] > 1],
        f"a {dice} cannot roll": [face for face in hits if face not in results],
    }
    return "; ".join(f"{fault} {in_ranges(faces, '-')}" for fault, faces in found.items() if faces)
