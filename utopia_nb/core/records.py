"""Typed, read-only views of the things a campaign holds."""

from typing import Annotated, Any, ClassVar

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

LARGEST_NUMBER = 10**9
LAST_CHAPTER = 10_000
LONGEST_LINE = 1000
LONGEST_TEXT = 1_000_000

Count = Annotated[int, Field(ge=0, le=LARGEST_NUMBER)]
Line = Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_LINE)]
Name = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_LINE)
]
Text = Annotated[str, StringConstraints(max_length=LONGEST_TEXT)]

CAMPAIGN = "campaign"
"""The id and kind of the one record that holds what is true of the whole campaign."""

MODELS: dict[str, list[type["Record"]]] = {}
"""The classes that view each kind, in the order they were defined."""


class Record(BaseModel):
    """A person, thing or note, with a permanent id and the id of the character it belongs to.

    A class ignores stored fields that it does not name, so several can view one kind, and a new
    field with a default needs no migration.
    """

    model_config = ConfigDict(frozen=True, defer_build=True)
    kind: ClassVar[str]

    id: str
    who: str | None = None

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        if hasattr(cls, "kind"):
            MODELS.setdefault(cls.kind, []).append(cls)


class Named(Record):
    """A record that players refer to by name."""

    name: Name


class Protagonist(Named):
    """A player's character, as far as the core knows one."""

    kind = "character"
    retired: int | None = None
    """The chapter in which they left the campaign."""


class Calendar(Record):
    """The chapter being played: a week or a scene."""

    kind = CAMPAIGN
    chapter: Annotated[int, Field(ge=1, le=LAST_CHAPTER)] = 1
    begun: bool = False
    ended: bool = False
    """The story has reached its end."""


class Note(Record):
    """A line of the story that the kit wrote. `text` is stored, so the diary never changes."""

    kind = "note"
    text: str
    style: str = "event"
    under: str | None = None
    """The id of the note that this one folds under, as a round does under its fight."""

    @classmethod
    def columns(cls) -> list[str]:
        """The attributes that a data frame shows."""
        return [name for name in cls.model_fields if name not in Note.model_fields]
