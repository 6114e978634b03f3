"""A folder that is ready to push to GitHub and open on Binder or publish with GitHub Pages."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from utopia_nb.core.errors import PlayError, shorten
from utopia_nb.core.storage.file_names import check_name, numbered, slug
from utopia_nb.publish.binder.requirements import requirement_of
from utopia_nb.publish.binder.shared_folder import (
    README,
    README_END,
    README_START,
    WORKFLOW,
    SharedFolder,
)
from utopia_nb.publish.binder.wheel import kit_wheel, start_notebook
from utopia_nb.publish.book.contents import BookContents
from utopia_nb.publish.exporting import Export
from utopia_nb.publish.files.written import SHARE
from utopia_nb.publish.markdown import literal
from utopia_nb.publish.notebook.cells import opening_source
from utopia_nb.publish.runnable import runnable
from utopia_nb.publish.saves.copies import Copy, pack_path
from utopia_nb.publish.work import Work

_REPO = re.compile(
    r"(?:(?:https?://)?github\.com/|git@github\.com:)?([A-Za-z0-9-]+/(?!\.+$)[\w.-]+?)(?:\.git)?/?",
    re.ASCII,
)
_FILES = Path(__file__).with_name("files")
_IGNORED = b".ipynb_checkpoints/\n.library/\n.workspaces/\n*.campaign.lock\n*-backup*.ipynb\n"
_REMARK = (
    "Play on in the last {unit}, or open its **Share** tab to fork from any {unit}. Either way the"
    " author's campaign stays as it was. Binder discards idle files, so **Download** yours."
)
_SITE = (
    "**[Read it, and play on in your browser]({link})**, on a phone too, with nothing to install."
    " The link works once the owner has chosen GitHub Actions under Settings, Pages, Source, and"
    " the Pages workflow has run.\n\n"
)


def page_name(save: Path, taken: Sequence[str] = ()) -> str:
    """The stem of a campaign's files on a site."""
    names = (each.stem for each in numbered(Path(f"{slug(save.stem)}.html")))
    return next(name for name in names if name not in ("index", *taken))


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
        self.repo, self.game_package = named[1], requirement_of(self.export.session.game)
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

    @property
    def site_link(self) -> str:
        """Where GitHub Pages puts the campaign's book."""
        owner, name = self.repo.split("/")
        host = f"{owner.lower()}.github.io"
        folder = "" if name.lower() == host else f"{name}/"
        return f"https://{host}/{folder}{quote(page_name(Path(self.save)))}.html"

    def files(self) -> Work[dict[str, bytes]]:
        """Every file, by its path in the folder."""
        return self.export.made_by(self._files)

    def _files(self, copy: Copy, reading: BookContents) -> Work[dict[str, bytes]]:
        remark = _REMARK.format(unit=reading.session.game.unit)
        opening = opening_source(self.save, reading.session.history.id)
        notebook = yield from runnable(reading, opening, [remark])
        has_site = not self.game_package.line  # A site has only the kit's own games.
        template = (_FILES / "README.txt").read_text("utf-8")
        readme = template.format(
            title=literal(reading.own_cells.title),
            byline=literal(reading.byline),
            link=self.link,
            notebook=quote(self.notebook),
            remark=remark,
            site=_SITE.format(link=self.site_link) if has_site else "",
        )
        paragraphs = filter(None, [self.game_package.remark, *reading.session.game.notice])
        readme += "".join(f"\n{paragraph}\n" for paragraph in paragraphs)
        packs = {
            pack: text.encode()
            for pack, text in copy.packs.items()
            if pack_path(reading.session.pack_folder, pack)
            and not pack.lower().startswith("binder/")
        }
        wheel, kit = kit_wheel()
        workflow = (_FILES / "pages.yml").read_text("utf-8").encode()
        requirements = filter(None, [f"./binder/{wheel}", self.game_package.line])
        return {
            **packs,
            **({WORKFLOW: workflow} if has_site else {}),
            self.save: copy.content,
            self.notebook: notebook,
            "start.ipynb": start_notebook(),
            README: README_START + readme.encode(errors="replace") + README_END,
            ".gitattributes": b"*.campaign -text\nbinder/postBuild text eol=lf\n",
            ".gitignore": _IGNORED,
            f"binder/{wheel}": kit,
            "binder/requirements.txt": "".join(f"{each}\n" for each in requirements).encode(),
            "binder/runtime.txt": b"python-3.12\n",
            "binder/postBuild": (_FILES / "postBuild").read_text("utf-8").encode(),
            "binder/workspace.json": json.dumps(self._workspace(), indent=2).encode(),
        }

    def write(self, folder: Path, files: dict[str, bytes]) -> str:
        """Fill a folder or bring it up to date, and say what became of the files in the way."""
        check_name(folder)
        shared = SharedFolder(folder, self.export.session, self.export.source(SHARE))
        return f"{shared.fill(files)} {self.game_package.remark}".strip()

    def _workspace(self) -> dict[str, object]:
        tab = f"notebook:{self.notebook}"
        dock = {"type": "tab-area", "currentIndex": 0, "widgets": [tab]}
        layout = {"main": {"dock": dock, "current": tab}, "left": {"collapsed": True}}
        opened = {"data": {"path": self.notebook, "factory": "Notebook"}}
        return {
            "data": {"layout-restorer:data": layout, tab: opened},
            "metadata": {"id": "default"},
        }
