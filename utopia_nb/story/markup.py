"""Prose as HTML and as Markdown, with each mention under its current name."""

import re
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markupsafe import Markup

from utopia_nb.core.state.cast import member
from utopia_nb.core.state.mentions import current_name
from utopia_nb.core.state.prose import MENTION
from utopia_nb.core.state.state import State

_LINKED = Markup('<a class="un-mention" href="#cast-{id}" data-person="{id}">{name}</a>')
_UNLINKED = Markup('<span class="un-mention">{name}</span>')
_LINK = re.compile(r'<a class="un-mention" [^>]*>([^<]*)</a>')

Mentioned = tuple[str, str, str]
"""A mention as stored, the current name, and the id to link to, if any."""


def _mention(state: StateInline, silent: bool) -> bool:
    found = MENTION.match(state.src, state.pos, state.posMax)
    if not found or found[0] not in state.env:
        return False
    if not silent:
        name, target = state.env[found[0]]
        html = (_LINKED if target else _UNLINKED).format(id=target, name=name)
        state.push("html_inline", "", 0).content = str(html)
    state.pos = found.end()
    return True


# Images are off: one in a stranger's diary would call out to their server.
_MARKDOWN = MarkdownIt("js-default", {"breaks": True}).disable("image")
_MARKDOWN.inline.ruler.before("link", "mention", _mention)


def markdown(text: str, mentioned: tuple[Mentioned, ...] = ()) -> Markup:
    """Markdown as HTML. HTML in it stays text."""
    names: dict[str, Any] = {stored: (name, target) for stored, name, target in mentioned}
    tokens = _MARKDOWN.parse(text, names)
    for block in tokens if mentioned else ():
        for token in block.children or [block]:
            if token.type in ("code_inline", "code_block", "fence"):
                token.content = MENTION.sub(
                    lambda m: names.get(m[0], [m["name"]])[0], token.content
                )
    return Markup(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, names))


def prose_html(state: State, text: str, *, links: bool = False) -> Markup:
    """Stored prose as HTML. With `links`, a mention leads to `#cast-ID`."""
    mentioned = []
    for stored, mention in {each[0]: each for each in MENTION.finditer(text)}.items():
        found = member(state, mention["id"])
        mentioned.append((stored, current_name(state, mention), found.id if found else ""))
    html = markdown(text, tuple(mentioned))
    return html if links else Markup(_LINK.sub(str(_UNLINKED.format(name=r"\1")), str(html)))


def prose_markdown(state: State, text: str) -> str:
    """Stored prose as the player's own Markdown. Markup in a name stays text."""
    return MENTION.sub(
        lambda mention: re.sub(r"[\\`*_\[\]<>&|~$#]", r"\\\g<0>", current_name(state, mention)),
        text,
    )
