"""Obsidian's Markdown as the kit's prose. What has no counterpart stays as it was typed."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol
from urllib.parse import unquote

from markdown_it.common.utils import unescapeAll

from utopia_nb.core.errors import PlayError, shorten
from utopia_nb.core.names import fold
from utopia_nb.core.state.links import Target
from utopia_nb.core.state.pictures import LONGEST_CAPTION
from utopia_nb.publish.vault.notes import CODE, COMMENT, fences_in, without_fences
from utopia_nb.story.pictures.scaling import Scaled

KIT_LINE = "> [!kit] "
"""How a line of the kit's begins in a vault."""

_INLINE = re.compile(
    rf"(?P<fence>\0+)|(?P<code>{CODE})|(?P<hidden>{COMMENT})"
    r"|(?P<embed>!)?(?:\[\[(?P<wiki>[^\[\]\n]{1,1000})\]\]"
    r"|\[(?P<words>(?:[^\[\]\n\\]|\\.){0,1000})\]\((?:<(?P<spaced>[^<>\n]{1,2000})>"
    r"|(?P<address>data:[\w/]{1,30};base64,[\w+/=]+|(?:[^()\s]|\([^()\s]{0,200}\)){1,2000}))\))"
)
_CALLOUT = re.compile(
    r"^(?P<quote>(?: {0,3}> ?){1,20})\[!(?P<type>[^\]\n]{1,50})\][+-]? *", re.MULTILINE
)
_HIGHLIGHT = re.compile(r"(?<![\w=])==(?=[^\s=])([^=\n]{1,1000})(?<=\S)==")
_FOOTNOTE = re.compile(r"^(?=\[\^[^\]\n]{1,100}\]:)", re.MULTILINE)
_HTML = re.compile(r"(?<!\\)</?[a-z]{1,20}(?: [^<>\n]{0,500})?/?>")
_ESCAPED = re.compile(r"\\(?=[<$`]|%%|~~~)|(?<=!)\\(?=\[)|  $", re.MULTILINE)
_SCHEME = re.compile(r"[a-z][\w+.-]{1,30}:", re.IGNORECASE)
_PICTURE = re.compile(r"\.(?:png|jpe?g|webp|gif|bmp|svg|avif)$|^data:", re.IGNORECASE)
_SIZE = re.compile(r"(?:^|\|)\d+(?:x\d+)?$")
_PLUGINS = re.compile(r"iron-vault[\w-]*|mechanics|dataview\w*|query|tasks|mermaid|base|leaflet")


class Surroundings(Protocol):
    """The vault around a note."""

    def target(self, name: str) -> Target | None:
        """What the note of this name or path becomes."""

    def image(self, address: str) -> Scaled:
        """A picture of the vault's. The `PlayError` says why not."""

    def remark(self, text: str) -> None:
        """Tell the player of something that was not understood."""


class Embedded(NamedTuple):
    """A picture that a note shows."""

    image: Scaled
    caption: str


@dataclass
class Translation:
    """One block as stored prose, and the comments and pictures that were taken out of it.

    A block that `is_kits` was escaped when the kit wrote it, which is undone.
    """

    vault: Surroundings
    block: str
    is_kits: bool
    comments: list[str] = field(default_factory=list)
    pictures: list[Embedded] = field(default_factory=list)

    def __post_init__(self) -> None:
        pieces, done = list[str](), 0
        for found in _INLINE.finditer(without_fences(self.block)):
            if found["code"] and found[0][0] == "\\":
                continue
            typed = self.block[found.start() : found.end()]
            pieces += self._plain(self.block[done : found.start()]), self._inline(found, typed)
            done = found.end()
        self.text = "".join([*pieces, self._plain(self.block[done:])])
        for _, _, info in fences_in(self.block):
            if _PLUGINS.fullmatch(language := info.strip()):
                self.vault.remark(f"A block of {language} is kept as code, and does nothing here.")

    def _plain(self, text: str) -> str:
        if self.is_kits:
            text = _ESCAPED.sub("", text.replace(KIT_LINE, "> "))
        else:
            if _HTML.search(text) or _FOOTNOTE.search(text):
                self.vault.remark("HTML and footnotes show as they were typed.")
            text = _FOOTNOTE.sub(r"\\", _HIGHLIGHT.sub(r"**\1**", text))
        return _CALLOUT.sub(lambda found: f"{found['quote']}**{found['type'].title()}** ", text)

    def _inline(self, found: re.Match[str], typed: str) -> str:
        if found["hidden"]:
            start, end = found.span("comment" if typed[0] == "%" else "html_comment")
            self.comments += filter(None, [self.block[start:end].strip()])
            return ""
        if found["fence"] or found["code"]:
            if typed.startswith("`iv-"):
                self.vault.remark("Iron Vault's inline mechanics are kept as code.")
            return typed
        if found["wiki"]:
            name, _, words = found["wiki"].replace("\\|", "|").partition("|")
        else:
            name, words = unquote(found["spaced"] or found["address"]), found["words"]
        if found["embed"] and _PICTURE.search(name):
            caption = words if self.is_kits else _SIZE.sub("", words)
            return self._picture(name, unescapeAll(caption), typed)
        if not found["wiki"] and (scheme := _SCHEME.match(name)):
            if scheme[0].lower() not in ("http:", "https:", "mailto:") or found["embed"]:
                self.vault.remark(f"A link to {shorten(scheme[0])} is kept, and opens nothing.")
            return typed
        return self._link(name, words, is_embed=bool(found["embed"])) or typed

    def _picture(self, address: str, caption: str, typed: str) -> str:
        """Take a picture out of the text. A caption that is too long for one stays."""
        try:
            image = self.vault.image(address)
        except PlayError as error:
            self.vault.remark(f"The picture {shorten(address)} is left as text. {error}")
            return typed
        fits = len(caption) <= LONGEST_CAPTION
        self.pictures.append(Embedded(image, caption if fits else ""))
        return "" if fits else caption

    def _link(self, address: str, words: str, *, is_embed: bool) -> str:
        """The stored link to another note, if the vault has it."""
        name, sign, section = address.partition("#")
        if not (target := self.vault.target(name.strip())):
            return ""
        if is_embed:
            self.vault.remark(f"The embedded note {shorten(name)} becomes a link to it.")
            words = "" if words == "iv-embed" else words
        title, typed = re.sub(r"[\[\]|]", "", target.name), name.rpartition("/")[2]
        if not words and not target.private and not self.is_kits:
            words = typed.removesuffix(".md").strip()
        if words and fold(words) == fold(title):  # Without words of its own, it follows a rename.
            title, words = words, ""
        bar = "\\|" if self.block.lstrip("> ").startswith("|") else "|"
        shown = words and bar + words
        return f"@[[{title}{sign}{section}{shown}]]({target.id})"
