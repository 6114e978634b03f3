"""Whatever ships in data/ has a test of its effect, or is marked as only narrative."""

import ast
import tomllib
from functools import cache

import pytest

from tests.support.paths import TESTS

DATA = TESTS.parent / "data"
SECTIONS = ("items", "abilities", "stunts", "gear", "traits", "tables")


@cache
def covered():
    """The names in every `covers` mark. Read from the source, so that this can run alone."""
    return {
        argument.value
        for path in TESTS.rglob("test_*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call) and ast.unparse(node.func).endswith("covers")
        for argument in node.args
        if isinstance(argument, ast.Constant)
    }


def to_check(folder):
    """All that is not narrative. A row is `table name: tag`, or without a tag its table's name."""
    for path in sorted(folder.rglob("*.toml")):
        sections = tomllib.loads(path.read_text("utf-8"))
        for entry in (each for section in SECTIONS for each in sections.get(section, ())):
            if entry.get("narrative"):
                assert not entry.get("effects"), f"{entry['name']} has effects, so it needs a test"
            elif "rows" in entry:
                tags = (row.get("tag") if isinstance(row, dict) else "" for row in entry["rows"])
                yield from (f"{entry['name']}: {tag}" if tag else entry["name"] for tag in tags)
            else:
                yield entry["name"]


@pytest.mark.parametrize("folder", sorted(DATA.iterdir()), ids=lambda folder: folder.name)
def test_every_item_ability_and_row_is_tested_or_narrative(folder):
    assert sorted(set(to_check(folder)) - covered()) == []


def test_the_check_finds_what_is_neither(tmp_path):
    (tmp_path / "new.toml").write_text(
        'items = [{name = "Ray Gun"}, {name = "Hat", narrative = true}]\n'
        'tables = [{name = "Mishap", rows = [{text = "Ow", tag = "wound"}, "Oh"]}]'
    )
    assert set(to_check(tmp_path)) - covered() == {"Ray Gun", "Mishap: wound", "Mishap"}
