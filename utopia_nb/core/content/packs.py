"""Homebrew packs: content files beside the save that a campaign has switched on."""

import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import ValidationError

from utopia_nb.core.content.entries import Content, ContentEntry, built_in, sections_of
from utopia_nb.core.content.game_package import GamePackage
from utopia_nb.core.content.pack_checks import CHECKS, flaws
from utopia_nb.core.content.table_files.reading import Corrections, tables_from
from utopia_nb.core.errors import PlayError, explain, shorten
from utopia_nb.core.names import match, spelling, unknown
from utopia_nb.core.state.records import Key, Record
from utopia_nb.core.state.state import State

SUFFIXES = (".toml", ".csv", ".tsv", ".txt", ".md")
LARGEST_PACK = 1_000_000
MOST_PACKS = 100
MOST_FAULTS = 50
"""That are reported. Finding the nearest name is slow, and a pack may hold thousands."""
HOMEBREW = "homebrew"
PASTED = f"{HOMEBREW}/pasted/"
"""Where a pasted table would be as a file. It needs none, since the save holds it."""

# tomllib takes time and memory by the square of a dotted key's length.
_ENDLESS_KEY = re.compile(
    r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){20}"""
)


class Homebrew(Record):
    """The packs in use, as paths relative to the save's folder; later ones win."""

    kind = HOMEBREW
    packs: tuple[Key, ...] = ()


def used_packs(state: State) -> tuple[str, ...]:
    """The paths of a campaign's packs."""
    homebrew = state.find(Homebrew, HOMEBREW)
    return homebrew.packs[:MOST_PACKS] if homebrew else ()


class Pack(NamedTuple):
    """A pack's good entries, and a sentence for each mistake in it."""

    entries: list[ContentEntry]
    faults: list[str]


def could_be_pack(path: Path) -> bool:
    """Whether a file's name is one that a pack would have."""
    return path.suffix.lower() in SUFFIXES and path.stem.lower() != "readme"


def text_of(data: bytes) -> str:
    """Text that was saved as UTF-8, as UTF-16 or, as Excel does, as Windows-1252."""
    from bs4 import UnicodeDammit  # Slow to import, and only packs need it.

    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
    return re.sub(r"\r\n?", "\n", text)


def read_text(path: Path) -> str:
    """The text of a pack file."""
    if path.suffix.lower() not in SUFFIXES:
        raise PlayError(f"{path.name} is not a pack, which ends in {', '.join(SUFFIXES)}.")
    try:
        if path.exists() and not path.is_file():
            raise PlayError(f"{path.name} is not a file.")
        if path.stat().st_size > LARGEST_PACK:
            raise PlayError(f"{path.name} is larger than the 1 MB a pack may be. Split it.")
        return text_of(path.read_bytes())
    except OSError as error:
        raise PlayError(f"{path.name} cannot be read: {error.strerror}.") from None


def parse_pack(
    name: str, text: str, game: GamePackage, before: Sequence[ContentEntry] = ()
) -> Pack:
    """Check a pack's text. Its entries may name those of the packs `before` it."""
    pack = Pack([], [])
    try:
        if len(text) > LARGEST_PACK:
            raise PlayError("it is larger than the 1 MB a pack may be.")
        if "\0" in text:
            raise PlayError("it is not UTF-8 text. Save it again as UTF-8.")
        if name.lower().endswith(".toml"):
            if _ENDLESS_KEY.search(text):
                raise PlayError("a key has at most 20 parts.")
            document = tomllib.loads(text)
        else:
            told = Corrections(columns=name.lower().endswith((".csv", ".tsv")) or None)
            document = {"tables": tables_from(re.sub(r"[_-]+", " ", Path(name).stem), text, told)}
    except tomllib.TOMLDecodeError as error:
        return Pack([], [f"{name}: {_toml_fault(text, error)}"])
    except (PlayError, ValueError) as error:
        return Pack([], [f"{name}: {str(error).rstrip('.')}."])
    except RecursionError:
        return Pack([], [f"{name}: its brackets are nested too deeply."])
    faults = (f for section in document.items() for f in _read_section(*section, game, pack))
    pack.faults.extend(f"{name}, {fault}" for fault in islice(faults, MOST_FAULTS))
    if not pack.faults:
        pack.faults.extend(f"{name}, {fault}" for fault in _dangling(pack.entries, game, before))
    content = Content(game, [*before, *pack.entries])
    faults = (
        f"{name}, {entry.noun} {shorten(entry.name)}: {fault}"
        for entry in pack.entries
        for check in CHECKS
        for fault in check(entry, content)
    )
    pack.faults.extend(islice(faults, max(0, MOST_FAULTS - len(pack.faults))))
    return pack


def _toml_fault(text: str, error: ValueError) -> str:
    line = re.search(r"at line ([0-9]+)", str(error))
    if line and re.search("[“”‘’„]", text.split("\n")[int(line[1]) - 1]):
        return f'line {line[1]} has a curly quote. Did you mean a straight one, like "this"?'
    return f"{error}."


def _read_section(section: str, raws: Any, game: GamePackage, pack: Pack) -> Iterator[str]:
    models = sections_of(game)
    try:
        model = models[match(section, models, "section")]
    except PlayError as error:
        yield f"[[{section[:60]}]]: {error}"
        return
    if not isinstance(raws, list):
        yield f"{section}: begin each entry with [[{model.section}]], in double brackets."
        return
    seen = set()
    for number, raw in enumerate(raws, 1):
        named = isinstance(raw, dict) and "name" in raw
        where = f"{model.noun} {shorten(raw['name']) if named else number}"
        try:
            entry = model.model_validate(raw)
        except ValidationError as error:
            yield f"{where}: {explain(error)}"
        except PlayError as error:
            yield f"{where}: {error}"
        else:
            yield from (f"{where}: {flaw}" for flaw in islice(flaws(entry, game), 5))
            if spelling(entry.name) in seen:
                yield f"{where}: name is used twice in this pack."
            seen.add(spelling(entry.name))
            pack.entries.append(entry)


def _dangling(
    entries: list[ContentEntry], game: GamePackage, before: Sequence[ContentEntry]
) -> Iterator[str]:
    earlier, content = Content(game, before), Content(game, [*before, *entries])
    missing = [
        (entry, field, model, name)
        for entry in entries
        for field, model, name in [*entry.references(), ("replaces", type(entry), entry.replaces)]
        if name and not (earlier if field == "replaces" else content).get(model, name)
    ]
    for entry, field, model, name in missing[:MOST_FAULTS]:
        fault = unknown(name, content.names(model), model.noun)
        yield f"{entry.noun} {entry.name!r}: {field}: {fault}"


class PackFolder:
    """A campaign's content. A pack's file rules; if it is gone or broken, the save's copy does."""

    def __init__(self, folder: Path, game: GamePackage) -> None:
        self.folder, self.content = folder, built_in(game)
        self.entries: list[ContentEntry] = []
        self.texts: dict[str, str] = {}
        """What each pack in force says."""
        self.gone: list[str] = []
        self.faults: list[str] = []
        self._titles: dict[str, str] = {}
        self._stamps: object = []

    def locate(self, pack: str) -> Path:
        """A pack's file, which a stranger's save cannot place outside the campaign's folder."""
        try:
            path = (self.folder / pack).resolve()
        except (OSError, RuntimeError, ValueError):
            raise PlayError(f"{shorten(pack)} is not a file name.") from None
        if not path.is_relative_to(self.folder.resolve()):
            raise PlayError(f"Put {shorten(path.name)} beside the notebook, or in a folder there.")
        return path

    def nearby(self) -> list[str]:
        """The files beside the save, or in its `homebrew` folder, that could be packs."""
        paths = (*self.folder.glob("*.*"), *self.folder.glob(f"{HOMEBREW}/*.*"))
        packs = filter(could_be_pack, paths)
        return sorted(path.relative_to(self.folder).as_posix() for path in packs)

    def title(self, pack: str) -> str:
        """What to call a pack in use: its file, or the names of the tables that were pasted."""
        return self._titles.get(pack, pack)

    def update(self, packs: Sequence[str], copies: Mapping[str, str]) -> None:
        """Load these packs again if any has changed."""
        stamps = [(pack, self._stamp(pack)) for pack in packs]
        if stamps == self._stamps:
            return
        self._stamps, self.entries, self.texts, self.gone, self.faults = stamps, [], {}, [], []
        for pack, stamp in stamps:
            try:
                if stamp:
                    self._take(pack, self._read(pack))
                elif not pack.startswith(PASTED):
                    self.gone.append(pack)
            except PlayError as error:
                self.faults.append(str(error))
            try:
                if pack not in self.texts:
                    self._take(pack, copies.get(pack))
            except PlayError as error:
                self.faults.append(str(error))
        self.content = Content(self.content.game, self.entries)

    def _take(self, pack: str, text: str | None) -> None:
        if text is None:
            raise PlayError(f"The pack {pack} is missing. Put it back beside the notebook.")
        entries, faults = parse_pack(pack, text, self.content.game, self.entries)
        if faults:
            raise PlayError(faults[0])
        self.entries += entries
        self.texts[pack] = text
        if pack.startswith(PASTED):
            self._titles[pack] = ", ".join(entry.name for entry in entries)

    def _read(self, pack: str) -> str:
        return read_text(self.locate(pack))

    def _stamp(self, pack: str) -> object:
        try:
            status = (self.folder / pack).stat()
        except (OSError, ValueError):
            return None
        return status.st_mtime_ns, status.st_size


class MemoryPacks(PackFolder):
    """The content of a copy, whose packs are texts that came with it. It reads no file."""

    def __init__(self, packs: Mapping[str, str], game: GamePackage) -> None:
        super().__init__(Path(), game)
        self._packs = packs

    def locate(self, pack: str) -> Path:
        """Where a pack would be, from the campaign's folder."""
        path = Path(pack)
        if path.anchor or ".." in path.parts or "\0" in pack:
            raise PlayError(f"Put {shorten(path.name)} beside the notebook, or in a folder there.")
        return path

    def nearby(self) -> list[str]:
        """The packs that came with it."""
        return sorted(self._packs)

    def _read(self, pack: str) -> str:
        return self._packs[pack]

    def _stamp(self, pack: str) -> object:
        return pack in self._packs
