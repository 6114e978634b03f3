"""A note of a vault: its front matter, and the Markdown blocks of its body."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from io import StringIO
from itertools import accumulate, pairwise
from pathlib import PurePosixPath
from typing import NamedTuple

from markdown_it import MarkdownIt
from ruamel.yaml import YAML, MappingNode, Node, ScalarNode, SequenceNode
from ruamel.yaml.error import YAMLError

from utopia_nb.core.ids import fingerprint

ORIGIN = "utopia-nb"
"""The property by which a campaign knows its own note: an id, the save's last step, and a `digest`
of each property and block that went out."""
BREAK = "<!-- -->"
"""Stands between two passages, and shows as nothing."""
LONGEST_FRONT_MATTER = 100_000

CODE = r"\\.|(?<!`)(?P<ticks>`{1,9})(?!`)[^`\0]{1,2000}(?P=ticks)(?!`)"
COMMENT = r"(?s:%%(?P<comment>.*?)(?:%%|\Z)|<!--(?P<html_comment>.*?)(?:-->|\Z))"
_CODE_OR_COMMENT = re.compile(f"{CODE}|(?P<whole>{COMMENT})")
_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(?P<yaml>(?:.*\n)*?)---[ \t]*(?:\n|\Z)")
_BLOCKS = MarkdownIt("js-default").disable("inline")


class Property(NamedTuple):
    """The texts of a property, and its lines as they were written."""

    values: list[str]
    lines: str


@dataclass
class VaultNote:
    """`properties` are by their names in lower case. Those that are understood are taken out."""

    path: PurePosixPath
    properties: dict[str, Property]
    blocks: list[str]

    def values(self, *names: str) -> list[str]:
        """The texts of these properties."""
        found = (self.properties[name] for name in names if name in self.properties)
        return [value for each in found for value in each.values]

    def take(self, *names: str) -> list[str]:
        """The same, which are then no longer among the `properties`."""
        values = self.values(*names)
        for name in names:
            if self.values(name):
                del self.properties[name]
        return values


def read_note(path: PurePosixPath, text: str) -> VaultNote:
    """Front matter that is not a table of properties stays in the body."""
    found = _FRONT_MATTER.match(text[:LONGEST_FRONT_MATTER])
    properties = _properties(found["yaml"]) if found else None
    body = text[found.end() :] if found and properties is not None else text
    return VaultNote(path, properties or {}, blocks_in(body))


def _properties(text: str) -> dict[str, Property] | None:
    """The YAML is only parsed into nodes, so no tag or alias in it is acted on."""
    try:
        table = YAML(typ="safe", pure=True).compose(text)
    except (YAMLError, RecursionError, ValueError):
        return None
    if not isinstance(table, MappingNode) or table.flow_style:
        return None if text.strip() else {}
    starts = [0, *(key.start_mark.index for key, _ in table.value[1:]), len(text)]
    properties = {
        key.value.lower(): Property(_texts(value), text[start:end].rstrip())
        for (key, value), (start, end) in zip(table.value, pairwise(starts), strict=True)
        if isinstance(key, ScalarNode)
    }
    return properties if len(properties) == len(table.value) else None


def _texts(node: Node) -> list[str]:
    """Nothing for a value that is nested more deeply than a list of texts."""
    items = node.value if isinstance(node, SequenceNode) else [node]
    if all(isinstance(item, ScalarNode) for item in items):
        return [item.value.strip() for item in items if item.value.strip()]
    return []


def note_text(properties: dict[str, object], body: str) -> str:
    """A note's file."""
    yaml, front = YAML(typ="safe", pure=True), StringIO()
    yaml.default_flow_style, yaml.width = False, LONGEST_FRONT_MATTER
    yaml.representer.sort_base_mapping_type_on_output = False
    yaml.dump(properties, front)
    return f"---\n{front.getvalue()}---\n{body}\n"


def blocks_in(text: str) -> list[str]:
    """The paragraphs, lists, quotes and so on, each with the blank lines after it.

    A comment is never cut in two.
    """
    solid = text
    if "%%" in text or "<!--" in text:
        found = _CODE_OR_COMMENT.finditer(without_fences(text))
        solid = _covered(text, (each.span() for each in found if each["whole"]), "x")
    offsets = _line_offsets(solid)
    starts = {offsets[t.map[0]] for t in _BLOCKS.parse(solid) if t.map and not t.level}
    blocks = (text[start:end] for start, end in pairwise(sorted({0, *starts, len(text)})))
    return [block for block in blocks if block.strip()]


def fences_in(text: str) -> list[tuple[int, int, str]]:
    """Where each fenced code block starts and ends, and its language."""
    if "```" not in text and "~~~" not in text:
        return []
    offsets = _line_offsets(text)
    fences = (token for token in _BLOCKS.parse(text) if token.type == "fence")
    return [(offsets[t.map[0]], min(offsets[t.map[1]], len(text)), t.info) for t in fences if t.map]


def without_fences(text: str) -> str:
    """Text of the same length, with null characters for its fenced code."""
    return _covered(text, (fence[:2] for fence in fences_in(text)), "\0")


def _covered(text: str, spans: Iterable[tuple[int, int]], letter: str) -> str:
    pieces, done = list[str](), 0
    for start, end in spans:
        pieces += text[done:start], letter * (end - start)
        done = end
    return "".join([*pieces, text[done:]])


def _line_offsets(text: str) -> list[int]:
    return [0, *accumulate(len(line) + 1 for line in text.split("\n"))]


def property_words(name: str, values: Sequence[object]) -> str:
    """A property as text that stays the same when Obsidian writes the front matter afresh."""
    return " ".join(map(str, (f"{name}:", *values)))


def digest(text: str) -> str:
    """Recognises a block or a property again, however an editor has spaced it."""
    return fingerprint(text.split())[:8]
