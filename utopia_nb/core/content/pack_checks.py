"""Entries of a pack that have the right fields, but would break play or silently do nothing."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from difflib import get_close_matches
from fnmatch import fnmatchcase
from functools import cache

from utopia_nb.core.content.effects import Effect
from utopia_nb.core.content.entries import Content, ContentEntry, Data, built_in, sections_of
from utopia_nb.core.content.game_package import GamePackage
from utopia_nb.core.content.tables import Table
from utopia_nb.core.errors import shorten
from utopia_nb.core.names import fold, unknown
from utopia_nb.core.state.records import LARGEST_NUMBER

MOST_EFFECTS = 20
LARGEST_EFFECT = 50
"""The largest number in an effect, such as its dice."""

_VOCABULARIES = {
    "handler": "handler",
    "category": "category",
    "on": "tag",
    "needs": "tag",
    "unless": "tag",
}
"""The fields whose words the rules look for, exactly as the game's own content spells them."""

CHECKS: list[Callable[[ContentEntry, Content], Iterable[str]]] = []
"""Functions that find further mistakes in an entry, given the content that it joins."""


def flaws(entry: ContentEntry, game: GamePackage) -> Iterator[str]:
    """A sentence for each, which begins with its field."""
    values = list(_values(entry))
    if sum(field == "does" for _, field, _ in values) > MOST_EFFECTS:
        yield f"effects: an entry has at most {MOST_EFFECTS}."
    for part, field, value in values:
        if isinstance(value, int):
            most = LARGEST_EFFECT if isinstance(part, Effect) else LARGEST_NUMBER
            least = 0 if field in ("d6", "uses") else -most
            if not least <= value <= most:
                yield f"{field} cannot be {shorten(value)}: give a number from {least} to {most}."
        elif field in _VOCABULARIES and value:
            yield from _misspelt(field, str(value), _words(game, _VOCABULARIES[field]))
    if isinstance(entry, Table):
        yield from _untagged(entry, built_in(game).get(Table, entry.replaces or entry.name))


def idle_tags(entries: Sequence[ContentEntry], game: GamePackage) -> Iterator[str]:
    """A sentence for each tag that an effect looks for, and neither the rules nor the pack give."""
    values = [(entry, field, str(value)) for entry in entries for _, field, value in _values(entry)]
    patterns = game.text("tags.txt").splitlines()[1:]
    known = {*_words(game, "tag").values(), *(tag for tag in patterns if "*" not in tag)}
    known.update(value for _, field, value in values if field == "tags")
    known.update(fold(value) for _, field, value in values if field in ("skill", "skills"))
    for entry, field, tag in values:
        sought = _VOCABULARIES.get(field) == "tag" and tag not in known
        if sought and not any(fnmatchcase(tag, pattern) for pattern in patterns):
            yield f"{entry.noun} {entry.name!r}: {field}: {unknown(tag, sorted(known), 'tag')}"


def likely_slips(entries: Sequence[ContentEntry], game: GamePackage) -> Iterator[str]:
    """A sentence for each tag or category that the pack seems not to coin, but to misspell."""
    yield from (fault for fault in idle_tags(entries, game) if "Did you mean" in fault)
    known = _words(game, "category")
    for entry in entries:
        word = str(getattr(entry, "category", ""))
        parts = {part: whole for whole in known.values() for part in (whole, *whole.split())}
        if word not in parts and (near := get_close_matches(word[:100], parts, 1, 0.8)):
            meant = " or ".join(repr(each) for each in known.values() if near[0] in each)
            where = f"{entry.noun} {entry.name!r}: category"
            yield f"{where}: nothing else is a {shorten(word)}. Did you mean {meant}?"


def _values(part: Data) -> Iterator[tuple[Data, str, object]]:
    """Every plain value inside an entry, with the part and the field that hold it."""
    for field, held in part:
        for value in held if isinstance(held, tuple) else (held,):
            if isinstance(value, Data):
                yield from _values(value)
            else:
                yield part, field, value


@cache
def _words(game: GamePackage, vocabulary: str) -> dict[str, str]:
    """The game's own words of a kind, by their folded form."""
    models = (model for model in sections_of(game).values() if not model.is_prose)
    return {
        fold(str(value)): str(value)
        for model in models
        for entry in built_in(game).all(model)
        for _, field, value in _values(entry)
        if value and _VOCABULARIES.get(field) == vocabulary
    }


def _misspelt(field: str, word: str, known: dict[str, str]) -> Iterator[str]:
    """A pack may coin a tag or a category, but it cannot bring a handler."""
    if known.get(fold(word), word) != word:
        yield f"{field}: write {shorten(word)} as {known[fold(word)]!r}."
    elif field == "handler" and fold(word) not in known:
        yield f"handler: {unknown(word, known.values(), 'handler')}"


def _untagged(table: Table, replaced: Table | None) -> Iterator[str]:
    """Rules read the tags of a game's table. If each of its rows has one, they need one."""
    tags = {row.tag for row in replaced.rows} if replaced else {""}
    strays = (row for row in table.rows if row.tag not in tags)
    if tags != {""} and (row := next(strays, None)):
        yield (
            f"the row {shorten(row.text)} needs a tag that the rules know, not {shorten(row.tag)}."
            f" Under the heading tag, give one of: {', '.join(sorted(tags - {''}))}."
        )
