"""Prose as HTML and as Markdown, with each mention and link under its target's current name."""

import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markupsafe import Markup, escape

from utopia_nb.core.state.links import Reference, reference, rewritten
from utopia_nb.core.state.mentions import editable, words_of
from utopia_nb.core.state.prose import REFERENCE, references_in
from utopia_nb.core.state.state import State

_LINKS = {
    "person": '<a class="un-mention" href="#cast-{id}" data-person="{id}"{section}>{words}</a>',
    "page": '<a class="un-link" href="#page-{id}" data-page="{id}"{section}>{words}</a>',
    "chapter": '<a class="un-link" href="#chapter-{id}" data-chapter="{id}">{words}</a>',
    "missing": '<a class="un-link un-missing" href="#missing" data-missing="{name}">{words}</a>',
}
_CHECKBOX = '<input class="task-list-item-checkbox"'
TASK = re.compile(r"\[[ xX]\]")

Drawn = Mapping[str, tuple[str, str]]
"""Mentions and links as they are stored, each with its HTML and with how it reads in code."""
Ticking = Callable[[int], str]
"""The attributes that make a task's box work, given where its `[ ]` is in the text."""


def _reference(state: StateInline, silent: bool) -> bool:
    found = REFERENCE.match(state.src, state.pos, state.posMax)
    if not found or found[0] not in state.env:
        return False
    if not silent:
        state.push("html_inline", "", 0).content = state.env[found[0]][0]
    state.pos = found.end()
    return True


@cache
def _parser(*, addresses: bool, tasks: bool) -> MarkdownIt:
    """The plugins are slow to import and to run, so only text that may need them gets them."""
    # Images are off: one in a stranger's diary would call out to their server.
    parser = MarkdownIt("js-default", {"breaks": True, "linkify": addresses}).disable("image")
    parser.inline.ruler.before("link", "reference", _reference)
    if parser.linkify:  # "She left.So did I" is not an address.
        parser.linkify.set({"fuzzy_link": False})
        parser.linkify.add("www.", {"validate": _after_www, "normalize": _with_scheme})
    if tasks:
        from mdit_py_plugins.tasklists import tasklists_plugin

        parser.use(tasklists_plugin)
    return parser


def _after_www(linkify: Any, text: str, start: int) -> int:
    """How much of a text goes on the address that a "www." has begun."""
    if text[max(0, start - 5) : start] == ".www.":
        return 0
    length: int = linkify.test_schema_at(f"//{text[start : start + 2000]}", "http:", 0)
    return max(0, length - 2)


def _with_scheme(_: object, match: Any) -> None:
    match.url = f"https://{match.url}"


def markdown(text: str, drawn: Drawn | None = None, ticking: Ticking | None = None) -> Markup:
    """Markdown as HTML. HTML in it stays text."""
    addresses, tasks = (re.search(sign, text) for sign in (r"://|www\.|\w@\w", r"\[[ xX]\]\s"))
    parser, env = _parser(addresses=bool(addresses), tasks=bool(tasks)), dict(drawn or {})
    # A table takes the backslash off the bar in one of its cells' links.
    env |= {stored.replace("\\|", "|"): each for stored, each in env.items()}
    tokens = parser.parse(text, env)
    lines = [0, *(each.end() for each in re.finditer(r"\r\n?|\n", text))] if tasks else []
    for block in tokens:
        for token in block.children or [block]:
            if drawn and token.type in ("code_inline", "code_block", "fence"):
                token.content = REFERENCE.sub(lambda m: env.get(m[0], ("", m[0]))[1], token.content)
            elif token.type == "html_inline" and token.content.startswith(_CHECKBOX):
                task = TASK.search(text, lines[block.map[0]]) if block.map else None
                words = REFERENCE.sub(lambda m: env.get(m[0], ("", m[0]))[1], block.content)
                attributes = ticking(task.start()) if ticking and task else "disabled"
                token.content = _checkbox(words, attributes, done="checked" in token.content)
            elif token.type == "link_open" and not str(token.attrs["href"]).startswith("#"):
                token.attrs |= {"target": "_blank", "rel": "noopener noreferrer"}
    return Markup(parser.renderer.render(tokens, parser.options, env))


def _checkbox(words: str, attributes: str, *, done: bool) -> str:
    label = escape(words.strip()[:100])
    return f'{_CHECKBOX} type="checkbox" aria-label="{label}" {attributes}{" checked" * done}>'


def prose_html(
    state: State,
    text: str,
    *,
    links: bool = False,
    missing: bool = True,
    ticking: Ticking | None = None,
) -> Markup:
    """Stored prose as HTML.

    With `links`, it leads to `#cast-ID`, `#page-ID` and `#chapter-N`, and tells private pages'
    titles. That is for the live screen and for a shared copy, which has no private pages.
    Only the screen can make a page that is `missing`, so elsewhere that is no link.
    """
    drawn = {}
    for stored, found in {each[0]: each for each in references_in(text)}.items():
        each = reference(state, found)
        target, words = each.target, words_of(state, each, private=links)
        html = f'<span class="un-{"link" if each.is_link else "mention"}">{{words}}</span>'
        if links and (target.kind != "missing" or (each.is_link and missing)):
            html = _LINKS[target.kind]
        number = target.id.removeprefix("chapter:").removeprefix("page:")
        in_code = editable(state, stored) if each.is_link and not target.private else words
        heading = each.section.rpartition("#")[2]
        section = Markup(' data-section="{}"').format(heading) if heading else ""
        html = Markup(html).format(id=number, name=target.name, words=words, section=section)
        drawn[stored] = str(html), in_code
    return markdown(text, drawn, ticking)


def prose_markdown(
    state: State, text: str, link: Callable[[Reference, str], str] | None = None
) -> str:
    """Stored prose as the player's own Markdown. Markup in a name stays text.

    Namesakes have their numbers. `link` makes a reference and its escaped words into a link.
    """

    def write(each: Reference) -> str:
        told_apart = each.target.kind == "person" and not each.shown
        words = each._replace(name=each.target.name).words if told_apart else words_of(state, each)
        words = re.sub(r"[\\`*_\[\]<>&|~$#]", r"\\\g<0>", words)
        return link(each, words) if link and not each.target.private else words

    return rewritten(state, text, write)
