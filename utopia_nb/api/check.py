"""Checking packs and saves, for `utopia check`."""

import os
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from utopia_nb.core.content.pack_checks import idle_tags, likely_slips
from utopia_nb.core.content.packs import (
    HOMEBREW,
    MOST_FAULTS,
    Pack,
    could_be_pack,
    parse_pack,
    read_text,
)
from utopia_nb.core.content.tables import Table
from utopia_nb.core.errors import PlayError, shorten
from utopia_nb.core.names import plural
from utopia_nb.core.rules.game import Game
from utopia_nb.core.session import Session
from utopia_nb.core.storage.disk import put
from utopia_nb.core.storage.divergence import diverged
from utopia_nb.core.storage.file_names import check_name, numbered, shortened
from utopia_nb.core.storage.finding import saves_in
from utopia_nb.core.storage.parsed_save import ParsedSave
from utopia_nb.core.storage.repair import repairs
from utopia_nb.core.storage.save import DamagedError
from utopia_nb.installed import find_game, game_titles
from utopia_nb.story.storylets.checks import stray_topics
from utopia_nb.story.storylets.entries import Storylet
from utopia_nb.story.storylets.proofreading import proof


class Finding(NamedTuple):
    """One line of the report."""

    text: str
    fault: bool = False


def check(path: Path) -> list[Finding]:
    """Check a pack, a save with its packs, or the saves and TOML packs in a folder."""
    if os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises for a name that is too long
        packs = filter(could_be_pack, path.glob(f"{HOMEBREW}/*"))
        saves = saves_in(path)
        files = sorted([*saves, *path.glob("*.toml"), *packs])
        found = [finding for file in files if file.is_file() for finding in _check_file(file)]
        found += [Finding(str(pair), fault=True) for pair in diverged(saves)]
        return found or [Finding(f"There is no save or pack in {path}.", fault=True)]
    pairs = diverged(saves_in(path.parent)) if os.path.lexists(path) else []
    return _check_file(path) + [Finding(str(pair), fault=True) for pair in pairs if path in pair]


def _check_file(path: Path) -> list[Finding]:
    found: list[Finding] = []
    try:
        check_name(path)
        found.extend(_check_save(path) if path.suffix == ".campaign" else _check_pack(path))
    except PlayError as error:
        found.append(Finding(str(error), fault=True))
    return found


def proofread(path: Path, casts: int) -> list[Finding]:
    """The mistakes in a pack, or else each of its storylets with so many sample casts."""
    game, (entries, faults) = _fitted(path)
    if faults:
        return [Finding(fault, fault=True) for fault in faults]
    storylets = [entry for entry in entries if isinstance(entry, Storylet)]
    proofs = [proof(each, game.unit, turn) for each in storylets for turn in range(casts)]
    none = Finding(f"{path.name} has no storylets.", fault=True)
    return [Finding(f"{text}\n") for text in proofs] or [none]


def _fitted(path: Path) -> tuple[Game, Pack]:
    """A pack does not say which game it is for: it is for the one that it fits best."""
    text = read_text(path)
    packs = {game: parse_pack(path.name, text, game) for game in map(find_game, game_titles())}
    game = min(packs, key=lambda game: (-len(packs[game].entries), len(packs[game].faults)))
    return game, packs[game]


def _check_pack(path: Path) -> Iterator[Finding]:
    game, (entries, faults) = _fitted(path)
    # These stop no play, since another pack may give the tag.
    topics = stray_topics(entries, map(find_game, game_titles()))
    doubts = islice(
        chain(idle_tags(entries, game), likely_slips(entries, game), topics), MOST_FAULTS
    )
    faults = faults or [f"{path.name}, {doubt}" for doubt in dict.fromkeys(doubts)]
    yield from (Finding(fault, fault=True) for fault in faults)
    for entry in () if faults else entries:
        rows = _extent(entry) if isinstance(entry, Table) else ""
        yield Finding(f"{path.name}: {entry.noun} {entry.name!r}{rows}")
    if not entries and not faults:
        yield Finding(f"{path.name} has no entries.", fault=True)


def _extent(table: Table) -> str:
    """Enough to see whether a title or a heading was taken for a row."""
    first, last = (shorten(table.rows[end].text) for end in (0, -1))
    return f", {plural(len(table.rows), 'row')} from {first} to {last}"


def _check_save(path: Path) -> Iterator[Finding]:
    try:
        session = Session(path.resolve(), find_game)
        ParsedSave.parse(session.save.content, path.name)
    except DamagedError as error:
        yield Finding(
            f"Line {error.line} of {path.name} is damaged. The file is untouched.", fault=True
        )
        yield from _write_repairs(path)
        return
    for stored in session.history.state.records.values():
        stored.view(session.game.model(stored.kind))
    yield from (Finding(fault, fault=True) for fault in session.pack_folder.faults)
    yield from (
        Finding(f"{pack} has gone; the save's copy applies.") for pack in session.pack_folder.gone
    )
    if session.save.torn:
        yield Finding(f"The last line of {path.name} was cut short, and what it held is left out.")
    yield Finding(f"{path.name} is whole, at {session.game.unit} {session.calendar.chapter}.")


def _write_repairs(path: Path) -> Iterator[Finding]:
    names = numbered(path.with_stem(f"{shortened(path.stem)}-repaired"))
    if not (mended := list(repairs(path.read_bytes()))):
        yield Finding(
            "It cannot be repaired. Take its first line from the latest copy that you have."
        )
    for content, losses in mended:
        copy = next(name for name in names if not name.exists() or name.read_bytes() == content)
        put(copy, content)
        yield Finding("\n  ".join([f"Wrote {copy.name}; open it from the start page.", *losses]))
    if len(mended) > 1:
        yield Finding(
            f"{path.name} held {len(mended)} lines of play, as after a merge. Each copy has one,"
            " and lacks what was played only in another."
        )
