"""Switching homebrew packs on and off."""

from utopia_nb.core.content.packs import (
    HOMEBREW,
    MOST_PACKS,
    Homebrew,
    parse_pack,
    read_text,
    used_packs,
)
from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import match, unknown
from utopia_nb.core.rules.game import common_rule
from utopia_nb.core.rules.play import Play
from utopia_nb.core.state.records import Name
from utopia_nb.core.text.quotes import unquoted


@common_rule(timing="any", tags=["shared"])
def use_pack(play: Play, pack: Name) -> None:
    """Add a homebrew pack to the campaign: a .toml, .csv or .txt file beside the notebook."""
    pack = unquoted(pack)
    pack_folder, used = play.pack_folder, used_packs(play.state)
    path = pack_folder.locate(pack)
    if not path.is_file():
        raise unknown(pack, pack_folder.nearby(), "pack")
    name, text = path.relative_to(pack_folder.folder.resolve()).as_posix(), read_text(path)
    if len(used) >= MOST_PACKS:
        raise PlayError(f"A campaign uses at most {MOST_PACKS} packs. Join some into one file.")
    if faults := parse_pack(name, text, play.content.game, pack_folder.entries).faults:
        raise PlayError(" ".join(faults[:5]))
    play.create(Homebrew, id=HOMEBREW, who=None, packs=tuple(dict.fromkeys((*used, name))))
    play.recorder.step["packs"] = {**pack_folder.texts, name: text}


@common_rule(timing="any", tags=["shared"])
def drop_pack(play: Play, pack: Name) -> None:
    """Stop using a homebrew pack."""
    used = used_packs(play.state)
    dropped = match(pack, used, "pack in use")
    play.create(Homebrew, id=HOMEBREW, who=None, packs=[each for each in used if each != dropped])
