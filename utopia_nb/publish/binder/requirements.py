"""How Binder comes by a game that is not part of the kit."""

import re
from typing import NamedTuple

from utopia_nb.core.rules.game import Game
from utopia_nb.core.storage.save import KIT
from utopia_nb.installed import entry_point


class Requirement(NamedTuple):
    """A line for `binder/requirements.txt`, and what to tell the player about it."""

    line: str = ""
    remark: str = ""


def requirement_of(game: Game) -> Requirement:
    """What installs a game's package. The kit's own games need nothing."""
    package = entry_point(game.name).dist
    if package is None or package.name == KIT:
        return Requirement()
    needs = f"{game.title} needs the package {package.name}"
    if package.read_text("direct_url.json") is None:
        line = f"{package.name}=={package.version}"
        return Requirement(line, f"{needs}, which Binder installs from PyPI as `{line}`.")
    # It came from a folder or a link. On PyPI, its name may be a stranger's.
    name = re.sub(r"[-_.]+", "_", package.name).lower()
    tags = re.findall(r"Tag: (\w+)-(\w+)-(\w+)", package.read_text("WHEEL") or "Tag: py3-none-any")
    tag = "-".join(".".join(dict.fromkeys(parts)) for parts in zip(*tags, strict=True))
    wheel = f"binder/{name}-{package.version}-{tag}.whl"
    return Requirement(
        f"./{wheel}",
        f"{needs}, so Binder cannot start until `{wheel}` is in the folder."
        " To make it, run there: `pip wheel --no-deps -w binder PATH-TO-THE-GAME`",
    )
