"""A folder that is ready to push to GitHub and open on Binder."""

import json
import os
import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from utopia_nb.core.errors import PlayError, shorten
from utopia_nb.core.storage.disk import put
from utopia_nb.publish.copies import Copy, pack_path
from utopia_nb.publish.exporting import Export
from utopia_nb.publish.markdown import literal
from utopia_nb.publish.notebook import opening_source
from utopia_nb.publish.reading import Reading
from utopia_nb.publish.runnable import check_replaceable, runnable
from utopia_nb.publish.wheel import kit_wheel, start_notebook
from utopia_nb.publish.work import Work

_REPO = re.compile(
    r"(?:(?:https?://)?github\.com/|git@github\.com:)?([A-Za-z0-9-]+/(?!\.+$)[\w.-]+?)(?:\.git)?/?",
    re.ASCII,
)
_POST_BUILD = """#!/usr/bin/env bash
set -euo pipefail

# Only trusted notebooks wake by themselves.
jupyter trust ./*.ipynb
# Open on the campaign, whichever link led here.
jupyter lab workspaces import binder/workspace.json
"""
_REMARK = (
    "Play on in the last {unit}, or open its **Share** tab to fork from any {unit}. Either way the"
    " author's campaign stays as it was. Binder discards idle files, so **Download** yours."
)
_README = """# {title}

[![Open on Binder](https://mybinder.org/badge_logo.svg)]({link})

*{byline}*

Read the story in [the notebook]({notebook}), or press the badge to open it live. {remark}

To play on your own computer, with Python 3.11 or later:

```sh
pip install -r binder/requirements.txt
utopia play .
```

The wheel in `binder/` is utopia-nb, an unofficial play kit. The campaign holds no private entries
and no erased prose.
"""
_OURS_ONCE = ("README.md", ".gitattributes", ".gitignore")


@dataclass
class Share:
    """A campaign's folder for one GitHub repository."""

    export: Export
    repo: str
    branch: str = "HEAD"

    def __post_init__(self) -> None:
        named = _REPO.fullmatch(str(self.repo).strip()[:300])
        if not named:
            raise PlayError(
                f"{shorten(self.repo)} is not a GitHub repository. Give its owner and name, such"
                " as ada/heist."
            )
        self.repo = named[1]
        stem = Path(self.export.name).stem
        self.save = "start-campaign.campaign" if stem.lower() == "start" else self.export.name
        self.notebook = Path(self.save).with_suffix(".ipynb").name

    @property
    def link(self) -> str:
        """Where the badge leads."""
        page = quote(f"lab/tree/{quote(self.notebook)}", safe="")
        return (
            f"https://mybinder.org/v2/gh/{self.repo}/{quote(self.branch, safe='')}?urlpath={page}"
        )

    def files(self) -> Work[dict[str, bytes]]:
        """Every file, by its path in the folder."""
        return self.export.made_by(self._files)

    def _files(self, copy: Copy, reading: Reading) -> Work[dict[str, bytes]]:
        remark = _REMARK.format(unit=reading.session.game.unit)
        notebook = yield from runnable(reading, opening_source(self.save), remark)
        readme = _README.format(
            title=literal(reading.margins.title),
            byline=literal(reading.byline),
            link=self.link,
            notebook=quote(self.notebook),
            remark=remark,
        )
        packs = {
            pack: text.encode()
            for pack, text in copy.packs.items()
            if pack_path(reading.session.shelf, pack) and not pack.lower().startswith("binder/")
        }
        wheel, kit = kit_wheel()
        return {
            **packs,
            self.save: copy.content,
            self.notebook: notebook,
            "start.ipynb": start_notebook(),
            "README.md": readme.encode(errors="replace"),
            ".gitattributes": b"*.campaign -text\nbinder/postBuild text eol=lf\n",
            ".gitignore": b".ipynb_checkpoints/\n.workspaces/\n*.campaign.lock\n*-backup*.ipynb\n",
            f"binder/{wheel}": kit,
            "binder/requirements.txt": f"./binder/{wheel}\n".encode(),
            "binder/runtime.txt": b"python-3.12\n",
            "binder/postBuild": _POST_BUILD.encode(),
            "binder/workspace.json": json.dumps(self._workspace(), indent=2).encode(),
        }

    def write(self, folder: Path, files: dict[str, bytes]) -> None:
        """Fill a folder, or bring an earlier share up to date. Nothing else is overwritten."""
        if self._shared_before(folder, files):
            check_replaceable(folder / self.notebook, self.export.session.history.id, backup=False)
        elif taken := [n for n in files if n not in _OURS_ONCE and os.path.lexists(folder / n)]:
            raise PlayError(
                f"{folder.name} already has a {taken[0]}, which sharing would overwrite. Choose a"
                " new folder."
            )
        for name, content in files.items():
            path = folder / name
            if name in _OURS_ONCE and path.is_file():
                theirs = path.read_bytes()
                present = (self.link.encode() if name == "README.md" else content) in theirs
                put(path, theirs if present else theirs + b"\n" + content)
            else:
                put(path, content)

    def _shared_before(self, folder: Path, files: dict[str, bytes]) -> bool:
        if not (folder / self.save).is_file():
            return False
        earlier = Copy.read(folder / self.save)
        unplayed = earlier.cleaned == len(earlier.steps)
        return unplayed and Copy.parse(files[self.save], self.save).covers(earlier)

    def _workspace(self) -> dict[str, object]:
        tab = f"notebook:{self.notebook}"
        dock = {"type": "tab-area", "currentIndex": 0, "widgets": [tab]}
        layout = {"main": {"dock": dock, "current": tab}, "left": {"collapsed": True}}
        opened = {"data": {"path": self.notebook, "factory": "Notebook"}}
        return {
            "data": {"layout-restorer:data": layout, tab: opened},
            "metadata": {"id": "default"},
        }
