"""`utopia check` makes nothing up, and tells of all that a repaired copy lacks."""

import json
import random
import shutil

import pytest

from tests.support.chapters import reopened, texts
from tests.support.paths import FIXTURES
from utopia_nb import Campaign, PlayError
from utopia_nb.api.check import check
from utopia_nb.publish.saves.copies import Copy


def repaired(path, content):
    """The report, and each copy's first chapter."""
    path = path.with_name("damaged") / path.name
    shutil.rmtree(path.parent, ignore_errors=True)
    path.parent.mkdir()
    path.write_bytes(content)
    with pytest.raises(PlayError, match="is damaged"):
        Campaign.open(path)
    report = "\n".join(finding.text for finding in check(path))
    assert path.read_bytes() == content
    return report, [reopened(copy) for copy in sorted(path.parent.glob("*-repaired*.campaign"))]


def without(content, index):
    lines = content.splitlines(keepends=True)
    del lines[index]
    return b"".join(lines)


@pytest.mark.parametrize("newline", [b"\n", b"\r\n"])
@pytest.mark.parametrize(
    "merge",
    [
        b"%(base)s<<<<<<< HEAD\n%(ours)s=======\n%(theirs)s>>>>>>> other\n",
        b"%(base)s%(ours)s%(theirs)s",
        b"%(base)s%(ours)s%(base)s%(theirs)s",
    ],
    ids=["markers", "no markers", "both whole files"],
)
def test_a_merge_gives_a_copy_of_each_side(either, tmp_path, merge, newline):
    path = either.campaign.path
    either.write("opening", "The rain fell.")
    base, sides = path.read_bytes(), {}
    for side, text in [(b"ours", "The cold rain fell."), (b"theirs", "The rain stopped.")]:
        there = reopened(shutil.copy(path, tmp_path / side.decode()))
        there.write("opening", text)
        there.roll("d6")
        sides[side] = there.campaign.path.read_bytes()[len(base) :]
    report, copies = repaired(path, (merge % {b"base": base, **sides}).replace(b"\n", newline))
    assert {copy.campaign.path.read_bytes() for copy in copies} == {
        base + side for side in sides.values()
    }
    assert "held 2 lines of play" in report


def test_a_passage_stays_as_it_was_before_a_missing_line(either):
    for text in ("The rain fell.", "At dawn the rain fell.", "At dawn the rain fell on Mao."):
        either.write("opening", text)
    either.write("next", "She ran.")
    content = either.campaign.path.read_bytes()
    report, [copy] = repaired(either.campaign.path, without(content, -3))
    assert texts(copy) == ["The rain fell.", "She ran."]
    assert f"missing before line {len(content.splitlines()) - 2}" in report
    assert "Typed into it afterwards: ' on Mao'" in report


def test_a_passage_whose_first_line_is_missing_is_not_made_public(either):
    for text in ("Mao lied.", "Mao lied to Bo."):
        either.write("aside", text, private=True)
    report, [copy] = repaired(either.campaign.path, without(either.campaign.path.read_bytes(), -2))
    assert (texts(copy), "' to Bo'" in report) == ([], True)


def test_a_damaged_action_does_not_cost_later_edits(either):
    either.write("opening", "Rain.")
    either.roll("d6")
    either.write("opening", "Rain again.")
    *lines, rolled, written = either.campaign.path.read_bytes().splitlines(keepends=True)
    report, [copy] = repaired(either.campaign.path, b"".join([*lines, rolled[:90], b"\n", written]))
    assert (texts(copy), f"lacks line {len(lines) + 1}." in report) == (["Rain again."], True)


def test_every_lost_line_is_listed(either):
    content = either.campaign.path.read_bytes()
    first = len(content.splitlines()) + 1
    report, _ = repaired(either.campaign.path, content + b"?\n" * 30 + b"\n?\n")
    assert f"lacks line {first} to {first + 29}, {first + 31}." in report


def test_a_torn_last_line_is_told_of(either):
    path = either.campaign.path
    path.write_bytes(path.read_bytes() + b'{"step":"wri')
    assert ["cut short" in each.text for each in check(path) if not each.fault] == [True, False]


@pytest.mark.parametrize("seed", range(3))
def test_whichever_line_is_missing_each_passage_is_one_that_was_written(either, seed):
    chance, path = random.Random(seed), either.campaign.path
    drafts, written = {name: [] for name in "abc"}, set()
    first = len(path.read_bytes().splitlines())
    for number in range(15):
        words = drafts[name := chance.choice("abc")]
        at = chance.randint(0, len(words))
        words[at : at + chance.randint(0, 1)] = ["w" * chance.randint(1, 6) + str(number)]
        either.write(name, " ".join(words))
        written.add(" ".join(words))
        if chance.random() < 0.3:
            either.roll("d6", key=number)
    content = path.read_bytes()
    for index in range(first, len(content.splitlines()) - 1):
        report, [copy] = repaired(path, without(content, index))
        assert set(texts(copy)) <= written
        assert f"missing before line {index + 1}" in report


@pytest.mark.parametrize("game", ["utopia", "ghosting"])
def test_a_damaged_save_of_format_1_keeps_every_line_that_is_not_reported(game, tmp_path):
    content = (FIXTURES / f"format-1-{game}.campaign").read_bytes()
    for index in range(5, len(content.splitlines()) - 1, 17):
        damaged = without(content, index)
        report, [copy] = repaired(tmp_path / "old.campaign", damaged)
        kept = Copy.read(copy.campaign.path)
        ids = [json.loads(line)["id"] for line in damaged.splitlines()[1:]]
        lost = set(ids) - {step["id"] for step in kept.steps}
        assert (kept.header["format"], bool(lost)) == (2, "It lacks line" in report)
        assert len(lost) < len(ids) / 4
