"""Sorting a damaged save's lines into the ways that it was played, by the parent each names."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from utopia_nb.core.storage.reader import decode

MOST_BRANCHES = 10
_WORDLESS = re.compile(rb'\{"step":"(?!write")[a-z]+","id":"(\w+)","parent":"(\w+)"')
"""The start of a line that revises no passage. It may be all that can be read of one."""

Numbered = list[tuple[int, bytes]]


class Line(NamedTuple):
    """A step. It is `after_gap` if lines before it are lost, and nothing is known of them."""

    number: int
    content: bytes
    after_gap: bool


class Branch(NamedTuple):
    """One line of play from the header on, and the numbers of the lines that are in no branch."""

    header: bytes
    lines: list[Line]
    unused: set[int]


def branches(content: bytes) -> Iterator[Branch]:
    """A save has more than one after a merge, whether or not that left its markers."""
    lines = [(n, line) for n, line in enumerate(content.split(b"\n"), 1) if line.strip()]
    for side in _sides(lines):
        for save in _saves(side):
            yield from _branches(save)


def _sides(lines: Numbered) -> list[Numbered]:
    """What git's conflict markers set apart."""
    ours: Numbered = []
    theirs: Numbered = []
    into = [ours, theirs]
    targets = {b"<": [ours], b"|": [], b"=": [theirs], b">": [ours, theirs]}
    for number, line in lines:
        if line[:1] in targets and line.startswith(line[:1] * 7):
            into = targets[line[:1]]
        else:
            for side in into:
                side.append((number, line))
    return [ours] if ours == theirs else [ours, theirs]


def _saves(lines: Numbered) -> list[Numbered]:
    """Each header begins a save, as when the sides of a merge differed from their first line."""
    saves: list[Numbered] = []
    for number, line in lines:
        found = decode(line) if b'"kit"' in line else None
        is_header = isinstance(found, dict) and "kit" in found
        if not saves or (is_header and len(saves) < MOST_BRANCHES and line != saves[-1][0][1]):
            saves.append([])
        saves[-1].append((number, line))
    return saves


def _branches(save: Numbered) -> Iterator[Branch]:
    (_, header), *rest = save
    if not isinstance(found := decode(header), dict):
        return
    root = str(found.get("id"))
    steps, parents, unused = _steps(rest, header)
    steps.pop(root, None)
    previous = root
    before_gap: dict[str, str] = {}
    for step, line in steps.items():
        if parents[step] != root and parents[step] not in steps:
            steps[step] = line._replace(after_gap=True)
            parents[step] = before_gap.setdefault(parents[step], previous)
        previous = step
    continued = {parents[step] for step in steps}
    ends = [step for step in steps if step not in continued]
    paths = [_path(end, root, parents) for end in ends[-MOST_BRANCHES:]]
    paths = [path for path in paths if path] or [[]]
    unused |= {steps[step].number for step in steps.keys() - set().union(*paths)}
    for path in paths:
        yield Branch(header, [steps[step] for step in path], unused)


def _steps(lines: Numbered, header: bytes) -> tuple[dict[str, Line], dict[str, str], set[int]]:
    """Steps and their parents by id, and the lines that are no step. A repeat is no loss."""
    steps: dict[str, Line] = {}
    parents: dict[str, str] = {}
    unused = set()
    for number, line in lines:
        step, parent = _link(line)
        if step and step not in steps:
            steps[step], parents[step] = Line(number, line, after_gap=False), parent
        elif line.strip() != (steps[step].content if step else header).strip():
            unused.add(number)
    return steps, parents, unused


def _link(line: bytes) -> tuple[str, str]:
    """A line's id and its parent's, where they can be read."""
    step = decode(line)
    if isinstance(step, dict) and isinstance(step.get("id"), str) and "kit" not in step:
        return step["id"], str(step.get("parent") or f"before {step['id']}")
    start = _WORDLESS.match(line)
    return (start[1].decode(), start[2].decode()) if start else ("", "")


def _path(end: str, root: str, parents: dict[str, str]) -> list[str]:
    """The steps from the header to this one, or none if their parents go round in a circle."""
    path: dict[str, None] = {}
    while end != root:
        if end in path:
            return []
        path[end], end = None, parents[end]
    return list(reversed(path))
