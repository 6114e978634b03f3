"""What a reader of a shared campaign could find."""

import re
from base64 import b64decode
from io import BytesIO
from pathlib import Path
from tempfile import mkdtemp
from zipfile import ZipFile

from utopia_nb import Campaign
from utopia_nb.publish.sharing.shared_copy import cleaned

SHARED = ["a.html", "a-sheet.html", "a.md", "rolls.csv", "ledger.csv", "a.ipynb", "a.zip"]


def decoded(content):
    """A file's text, and that of every archive in it, however deep."""
    if content.startswith(b"PK"):
        with ZipFile(BytesIO(content)) as archive:
            return "".join(name + decoded(archive.read(name)) for name in archive.namelist())
    text = content.decode(errors="replace")
    carried = re.findall(r"UEsDB[A-Za-z0-9+/=]{50,}", text)
    # Base64 spells any short word by chance.
    unpacked = re.sub(r"UEsDB[A-Za-z0-9+/=]{50,}", "", text)
    return unpacked + "".join(decoded(b64decode(each)) for each in carried)


def exported(game):
    """The text of every export that is meant for others, with the archives unpacked."""
    folder = Path(mkdtemp(dir=game.path.parent))
    for name in SHARED:
        game.export(folder / name)
    text = "".join(decoded((folder / name).read_bytes()) for name in SHARED)
    return re.sub(r"[A-Za-z0-9+/=]{60,}", "", text)


def shared_copy(game, folder):
    path = folder / "copy.campaign"
    path.write_bytes(cleaned(game.session).content)
    return Campaign.open(path)
