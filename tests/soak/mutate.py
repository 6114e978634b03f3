"""Change the data one number at a time, in memory, and list the changes that no test notices.

    python -m tests.soak.mutate [--only PATTERN] [--sample N] [pytest arguments]

A number grows by 1, a table's row takes a face from the next, or an entry loses its effects.
The tests first run unchanged, to learn which fields each reads. Each mutant then gets a fork of
that warm process, which runs only the tests that read its field. It needs `os.fork`.

No mutant of a game's data should survive. Many in the lessons do, since a loaded die that shows
one more seldom changes an answer.
"""

import argparse
import os
import random
import re
import sys
import tomllib
from collections import defaultdict
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple
from unittest.mock import patch

import pytest
from _pytest.runner import runtestprotocol

from tests.support.paths import ROOT
from utopia_nb.core.content import entries
from utopia_nb.widgets.panels.learning import course

TESTS = [
    "games/*/rules",
    "games/*/test_book*.py",
    "story/oracle",
    "widgets/panels/learning/test_lesson*.py",
]
CACHES_CONTENT = re.compile(r"utopia_nb\.(core\.content\.entries|games\.\w+\.rules|.*learning)")
parse = cache(tomllib.loads)
"""The kit is given this parser too, so it sees a change to a document."""


class Mutant(NamedTuple):
    label: str
    field: tuple[str, str]
    """The entry's name, and the field that a test must read to notice."""
    changes: list[tuple[Any, Any, Any]]
    """Each a dictionary or list, a key and the new value."""


def numbers(holder, path=()):
    """Each number in here: what holds it, and the keys that lead to it."""
    for key, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
        if isinstance(value, dict | list):
            yield from numbers(value, (*path, key))
        elif type(value) is int:
            yield holder, (*path, key)


def mutants_of(entry, file):
    name = entry.get("name") or entry.get("title")
    for holder, path in numbers(entry):
        old = holder[path[-1]]
        label = f"{file}: {name}: {'.'.join(map(str, path))} {old} to {old + 1}"
        yield Mutant(label, (name, path[0]), [(holder, path[-1], old + 1)])
    for holder, field in ((entry, "effects"), (entry.get("use", {}), "use")):
        if holder.get("effects"):
            yield Mutant(f"{file}: {name}: no effects", (name, field), [(holder, "effects", [])])
    rows = entry["rows"] if "die" in entry else []
    for row, after in pairwise(rows):
        first, _, last = after["roll"].partition("-")
        if last:
            longer, shorter = f"{row['roll'].split('-')[0]}-{first}", f"{int(first) + 1}-{last}"
            changes = [(row, "roll", longer), (after, "roll", shorter)]
            yield Mutant(f"{file}: {name}: {row['roll']} to {longer}", (name, "faces"), changes)


def all_mutants():
    for path in sorted((ROOT / "data").rglob("*.toml")):
        document, file = parse(path.read_text("utf-8")), path.relative_to(ROOT).as_posix()
        sections = [[document]] if "lessons" in path.parts else document.values()
        yield from (m for section in sections for entry in section for m in mutants_of(entry, file))


def forget_data():
    """Empty the caches of content, which would hide both a test's reads and a mutation."""
    for name, module in list(sys.modules.items()):
        if CACHES_CONTENT.match(name):
            for value in vars(module).values():
                if isinstance(value, type(parse)) and value.__module__ == name:
                    value.cache_clear()


def passes(test):
    return not any(report.failed for report in runtestprotocol(test, log=False))


def readers_by_field(tests):
    """The tests that read each field of each entry, those that read least first."""
    reads, readers = {}, defaultdict(list)

    def note(entry, field):
        values = object.__getattribute__(entry, "__dict__")
        reads[test].add((values.get("name") or values.get("title"), field))
        return object.__getattribute__(entry, field)

    with (
        patch.object(entries.ContentEntry, "__getattribute__", note),
        patch.object(course.LessonScript, "__getattribute__", note),
    ):
        for test in tests:
            reads[test] = set()
            forget_data()
            if not passes(test):
                print(f"Left out, as it fails already: {test.nodeid}")
                del reads[test]
    for test in sorted(reads, key=lambda test: len(reads[test])):
        for field in reads[test]:
            readers[field].append(test)
    return readers


def survives(mutant, tests):
    if child := os.fork():
        return os.waitpid(child, 0)[1] == 0
    try:
        for holder, key, value in mutant.changes:
            holder[key] = value
        forget_data()
        os._exit(0 if all(map(passes, tests)) else 1)
    finally:
        os._exit(2)  # A fork must never return to the loop.


class Mutating:
    """A pytest plugin that takes over once the tests are collected."""

    def __init__(self, mutants):
        self.mutants = mutants

    def pytest_runtestloop(self, session):
        readers = readers_by_field(session.items)
        for mutant in self.mutants:
            tests = readers[mutant.field]
            if survives(mutant, tests):
                session.testsfailed += 1
                print(f"{mutant.label} (tests that read it: {len(tests)})", flush=True)
        print(f"{session.testsfailed} of {len(self.mutants)} mutants survived.")
        return True


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0], allow_abbrev=False)
    parser.add_argument("--only", default="", help="a pattern in a mutant's file, entry or field")
    parser.add_argument("--sample", type=int, help="try this many, the same ones each time")
    given, rest = parser.parse_known_args()
    if not hasattr(os, "fork"):
        sys.exit("This needs os.fork, which Windows lacks.")
    mutants = [mutant for mutant in all_mutants() if re.search(given.only, mutant.label)]
    if given.sample:
        mutants = random.Random(1).sample(mutants, min(given.sample, len(mutants)))
    paths = [str(path) for pattern in TESTS for path in sorted((ROOT / "tests").glob(pattern))]
    options = ["-qs", "--tb=native", "-o", "tmp_path_retention_policy=failed"]
    with patch.object(tomllib, "loads", parse):
        return pytest.main([*paths, *options, *rest], plugins=[Mutating(mutants)])


if __name__ == "__main__":
    sys.exit(main())
