"""Pictures in the notebook's Markdown cells. Exports carry them inside, and fetch nothing."""

import re
from base64 import b64decode, b64encode
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import nbformat
from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markupsafe import Markup

from utopia_nb.core.errors import PlayError
from utopia_nb.core.ids import fingerprint
from utopia_nb.story.pictures.raster import plain_image

LARGEST_PICTURE = 20_000_000
_ANY_SIDE = 2**32
_TYPES = {
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".gif": "image/gif",
    ".webp": "image/webp",
    ".svg": "image/svg+xml",
}
_PICTURE = re.compile(
    r"!\[(?P<alt>[^\[\]\n]{0,500})\]"
    r"""\(<?(?P<source>[^()<>"\n]{1,500}?)>?(?P<title> "[^"\n]{0,500}")?\)"""
)
_DATA = re.compile(rf"data:(?:{'|'.join(map(re.escape, _TYPES.values()))});base64,[A-Za-z0-9+/=]+")
_INLINE = re.compile(rf"!\[(?P<alt>[^\[\]\n]{{0,500}})\]\((?P<data>{_DATA.pattern})\)")
_ESCAPED = re.compile(rf"!\\(\[[^\[\]\n]{{0,1000}}\]\({_DATA.pattern}\))")


def attach_files(cell: nbformat.NotebookNode, folder: Path) -> None:
    """Turn the pictures that a cell shows from files in the notebook's folder into attachments."""

    def attached(picture: re.Match[str]) -> str:
        path = _picture_file(folder, unquote(picture["source"]))
        if not path:
            return picture[0]
        name = fingerprint(picture["source"]) + path.suffix
        if name not in cell.setdefault("attachments", {}):
            cell.attachments[name] = {_TYPES[path.suffix.lower()]: _base64(path)}
        return f"![{picture['alt']}](attachment:{name}{picture['title'] or ''})"

    cell.source = _PICTURE.sub(attached, cell.source)


def _picture_file(folder: Path, source: str) -> Path | None:
    """A stranger's notebook cannot reach outside its folder."""
    with suppress(OSError, RuntimeError, ValueError):
        path = (folder / source).resolve()
        if path.suffix.lower() in _TYPES and path.is_relative_to(folder.resolve()):
            return path if path.is_file() else None
    return None


def _base64(path: Path) -> str:
    try:
        if path.stat().st_size > LARGEST_PICTURE:
            raise PlayError(f"{path.name} is larger than the 20 MB a picture may be. Shrink it.")
        return b64encode(path.read_bytes()).decode()
    except OSError as error:
        raise PlayError(f"The picture {path.name} cannot be read: {error.strerror}.") from None


def strip_attachments(cell: nbformat.NotebookNode) -> None:
    """Take the location and other metadata out of a cell's PNG, JPEG and WebP pictures."""
    for formats in cell.get("attachments", {}).values():
        for kind, text in formats.items() if isinstance(formats, dict) else ():
            with suppress(PlayError, TypeError, ValueError):
                content = b64decode(text)
                formats[kind] = plain_image(content, len(content), _ANY_SIDE).base64


def inlined(cell: nbformat.NotebookNode) -> str:
    """A cell's Markdown, with each attached picture as a `data:` address."""
    attachments: dict[str, Any] = cell.get("attachments", {})

    def inline(picture: re.Match[str]) -> str:
        name = picture["source"].removeprefix("attachment:")
        formats = attachments.get(name) or attachments.get(unquote(name)) or {}
        for kind, content in formats.items():
            if _DATA.fullmatch(data := f"data:{kind};base64,{''.join(str(content).split())}"):
                return f"![{picture['alt']}]({data})"
        return picture[0]

    return _PICTURE.sub(inline, cell.source)


def with_pictures(escaped: str) -> str:
    """Markdown whose pictures were all escaped, with those that it carries shown again."""
    return _ESCAPED.sub(r"!\1", escaped)


def _picture(state: StateInline, silent: bool) -> bool:
    found = _INLINE.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        html = Markup('<img alt="{alt}" src="{data}">').format(**found.groupdict())
        state.push("html_inline", "", 0).content = str(html)
    state.pos = found.end()
    return True


_MARKDOWN = MarkdownIt("js-default", {"breaks": True}).disable("image")
_MARKDOWN.inline.ruler.before("link", "picture", _picture)


def cell_html(text: str) -> Markup:
    """A Markdown cell as HTML, with the pictures that it carries. HTML in it stays text."""
    return Markup(_MARKDOWN.render(text))
