"""`utopia check` finds an effect that waits for a tag that nothing has."""

import re
from pathlib import Path

import pytest

import utopia_nb.games.utopia
from utopia_nb.api.check import check
from utopia_nb.core.shipped import shipped
from utopia_nb.games.utopia.rules.rolls.skills import SKILLS

BOOTS = """
[[items]]
name = "Ghost Boots"
text = "Soles that drink sound."
category = "tech"
cost = 6
effects = [{{ does = "dice", d6 = 1, {field} = ["{tag}"] }}]
"""


def faults(folder, tag, field="on"):
    (folder / "neon.toml").write_text(BOOTS.format(tag=tag, field=field), "utf-8")
    return [finding.text for finding in check(folder / "neon.toml") if finding.fault]


@pytest.mark.parametrize("field", ["on", "needs", "unless"])
def test_a_tag_that_no_roll_has_is_found(tmp_path, field):
    [fault] = faults(tmp_path, "snaek", field)
    assert re.search(rf"Ghost Boots.*{field}.*snaek.*Did you mean 'sneak'", fault)


@pytest.mark.parametrize("tag", ["sneak", "gather resources", "danger 4+", "obstacle"])
def test_a_tag_that_the_rules_give_passes(tmp_path, tag):
    assert faults(tmp_path, tag) == []


def test_every_skill_and_action_is_a_listed_tag():
    files = Path(utopia_nb.games.utopia.__file__).parent.rglob("*.py")
    source = "".join(path.read_text("utf-8") for path in files)
    actions = re.findall(r'(?:Check\(\s*|_check\(play, )"([A-Z][\w ]+)"', source)
    listed = (shipped("data") / "utopia/tags.txt").read_text("utf-8").splitlines()
    assert len(actions) > 30
    assert {*SKILLS, *map(str.lower, actions)} - set(listed) == {"complex hack"}  # No roll has it.
