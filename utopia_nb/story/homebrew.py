"""Switching homebrew packs on and off."""

from collections.abc import Sequence
from itertools import islice
from typing import Annotated

import tomli_w
from pydantic import Field

from utopia_nb.core.content.pack_checks import likely_slips
from utopia_nb.core.content.packs import (
    HOMEBREW,
    LARGEST_PACK,
    MOST_PACKS,
    PASTED,
    Homebrew,
    parse_pack,
    read_text,
    used_packs,
)
from utopia_nb.core.content.table_files.cells import has_columns
from utopia_nb.core.content.table_files.reading import Corrections, tables_from
from utopia_nb.core.errors import PlayError
from utopia_nb.core.ids import fingerprint
from utopia_nb.core.names import match, spelling, unknown
from utopia_nb.core.rules.game import common_rule
from utopia_nb.core.rules.play import Play
from utopia_nb.core.state.records import Line, Name
from utopia_nb.core.text.quotes import unquoted
from utopia_nb.core.text.visibility import Visibility


@common_rule(timing="any", tags=["shared"])
def use_pack(play: Play, pack: Name) -> None:
    """Add a homebrew pack to the campaign: a .toml, .csv, .txt or .md file beside the notebook."""
    pack = unquoted(pack)
    pack_folder, used = play.pack_folder, used_packs(play.state)
    path = pack_folder.locate(pack)
    if not path.is_file():
        raise unknown(pack, pack_folder.nearby(), "pack")
    name, text = path.relative_to(pack_folder.folder.resolve()).as_posix(), read_text(path)
    _add_pack(play, used, name, text)


Pasted = Annotated[str, Field(max_length=LARGEST_PACK), Visibility.PRIVATE]
"""A shared copy holds the table that was read from it, for as long as that is in use."""


@common_rule(title="Add a table", timing="any", tags=["shared"])
def add_table(
    play: Play,
    name: Name,
    text: Pasted,
    *,
    columns: bool | None = None,
    heading: bool | None = None,
    rolls: bool | None = None,
    die: Line = "",
) -> None:
    """Add a random table from its text: a list, a Markdown table, or rows of a spreadsheet.

    The kit works out whether it has `columns`, whether its first line is a `heading`, whether its
    numbers are `rolls`, and its `die`, such as "2d6". Give any that it gets wrong.
    """
    told = Corrections(columns, heading, rolls, unquoted(die))
    pack = pasted_pack(unquoted(name), unquoted(text), told)
    stem = f"{PASTED}{fingerprint(spelling(name))[:6]}-"
    others = [each for each in used_packs(play.state) if not each.startswith(stem)]
    _add_pack(play, others, f"{stem}{fingerprint(pack)[:6]}.toml", pack)


def pasted_pack(name: str, text: str, told: Corrections) -> str:
    """The tables in some pasted text, as the text of a pack."""
    text = "\n".join(text.splitlines())
    if told.columns is None:
        told = told._replace(columns=has_columns(text, ",;\t"))
    try:
        tables = tables_from(name, text, told)
    except PlayError as error:
        raise PlayError(f"That table cannot be read: {error}") from None
    return tomli_w.dumps({"tables": tables})


def _add_pack(play: Play, used: Sequence[str], name: str, text: str) -> None:
    game, before = play.content.game, play.pack_folder.entries
    if len(used) >= MOST_PACKS:
        raise PlayError(f"A campaign uses at most {MOST_PACKS} packs. Join some into one file.")
    entries, faults = parse_pack(name, text, game, before)
    if faults:
        raise PlayError(" ".join(faults[:5]))
    for slip in islice(likely_slips(entries, game), 1):
        play.require(False, f"{name}, {slip}")
    play.create(Homebrew, id=HOMEBREW, who=None, packs=tuple(dict.fromkeys((*used, name))))
    play.recorder.step["packs"] = {**play.pack_folder.texts, name: text}


@common_rule(timing="any", tags=["shared"])
def drop_pack(play: Play, pack: Name) -> None:
    """Stop using a homebrew pack, or a table that was added."""
    used = used_packs(play.state)
    titles = {play.pack_folder.title(each): each for each in used} | {each: each for each in used}
    dropped = titles[match(pack, titles, "pack in use")]
    play.create(Homebrew, id=HOMEBREW, who=None, packs=[each for each in used if each != dropped])
