"""Typed, read-only views of the things a campaign holds."""

from collections.abc import Iterable
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    StringConstraints,
    ValidatorFunctionWrapHandler,
    WrapValidator,
)

from utopia_nb.core.names import best_called
from utopia_nb.core.text.quotes import LongText, Quote, has_quotes, unquoted, wording_of
from utopia_nb.core.text.visibility import Visibility

LARGEST_NUMBER = 10**9
LAST_CHAPTER = 10_000
LONGEST_LINE = 1000
LONGEST_TEXT = 1_000_000


def _keeping_quotes(value: Any, check: ValidatorFunctionWrapHandler) -> Any:
    """Limits apply to what was typed, not to a line that only quotes it."""
    if type(value) is LongText:
        return str(value)
    if not isinstance(value, str) or not has_quotes(value):
        return check(value)
    if wording_of(value):
        check(unquoted(value))
    return Quote(value)


_QUOTING = WrapValidator(_keeping_quotes)

Count = Annotated[int, Field(ge=0, le=LARGEST_NUMBER)]
Key = Annotated[str, Visibility.KEY]
Words = Annotated[str, _QUOTING, Visibility.WORDS]
"""Free text with no limit of its own, such as a label that the kit made from a name."""
Line = Annotated[
    str,
    StringConstraints(strip_whitespace=True, max_length=LONGEST_LINE),
    _QUOTING,
    Visibility.WORDS,
]
Name = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_LINE),
    _QUOTING,
    Visibility.WORDS,
]
Text = Annotated[str, StringConstraints(max_length=LONGEST_TEXT), _QUOTING, Visibility.WORDS]
Sentence = Annotated[str, _QUOTING, Visibility.SENTENCE]
Secret = Annotated[Line, Visibility.PRIVATE]

Step = dict[str, Any]
"""One line of a save."""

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
    quoted: ClassVar[tuple[str, ...]] = ()
    """The fields that can be edited and that lines quote. The lines follow such an edit."""
    id_from_words: ClassVar[bool] = False
    """Its id is a fingerprint of what was typed, so a shared copy may have to change it."""

    id: Key
    who: Key | None = None

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        if hasattr(cls, "kind"):
            MODELS.setdefault(cls.kind, []).append(cls)


class Named(Record):
    """A record that players refer to by name."""

    name: Name


M = TypeVar("M", bound=Named)


def first_called(name: str, records: Iterable[M]) -> M | None:
    """The first record with this name or id, where none and several are both fine."""
    every = list(records)
    found = [each for each in every if each.id == name]
    return next(iter(found or best_called(name, every, lambda each: each.name)), None)


class Protagonist(Named):
    """A player's character, as far as the core knows one."""

    kind = "character"
    quoted = ("name",)
    retired: int | None = None
    """The chapter in which they left the campaign."""


class Alias(Record):
    """What is left of a duplicate after a merge. Its id is `alias_id` of the duplicate's."""

    kind = "alias"
    duplicate: Key
    kept: Key


def alias_id(duplicate: str) -> str:
    """The id of the alias that a merge leaves."""
    return f"{duplicate}:merged"


class Calendar(Record):
    """The chapter being played."""

    kind = CAMPAIGN
    chapter: Annotated[int, Field(ge=1, le=LAST_CHAPTER)] = 1
    begun: bool = False
    ended: bool = False
    """The story has reached its end."""
    first: Annotated[int, Field(ge=1, le=LAST_CHAPTER)] = 1
    """Where the campaign started. One that was carried on from paper has no earlier chapters."""

    @property
    def numbers(self) -> range:
        """Every chapter so far."""
        return range(self.first, self.chapter + 1)


class Note(Record):
    """A line of the story that the kit wrote. It keeps its own wording, and quotes names."""

    kind = "note"
    in_recap: ClassVar[bool] = True
    """Whether a recap may tell of it."""
    text: Sentence
    style: Key = "event"
    under: Key | None = None
    """The id of the note that this one folds under, as a round does under its fight."""

    @classmethod
    def columns(cls) -> list[str]:
        """The attributes that a data frame shows."""
        return [name for name in cls.model_fields if name not in Note.model_fields]
