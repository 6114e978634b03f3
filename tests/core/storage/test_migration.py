"""Saves of format 1 in which things were renamed, merged and removed, as that release made them."""

import json
import re
import shutil

import pytest

from tests.support.chapters import current
from tests.support.paths import FIXTURES
from tests.support.shared import exported, shared_copy
from utopia_nb import Campaign
from utopia_nb.story.diary.as_html import diary_html

WITHDRAWN = r"OLD[A-Z]+|TYPEDSECRET|PRIVATETIE|Viktor Hale|\b(?:[Rr]ook|Al|[Ww]ren|Dillion)\b"


@pytest.fixture(params=["utopia", "ghosting"])
def old(request, tmp_path):
    save = FIXTURES / f"format-1-reworded-{request.param}.campaign"
    return Campaign.open(shutil.copy(save, tmp_path / "old.campaign"))


def lines(content):
    return [json.loads(line) for line in content.splitlines()]


def test_opening_and_exporting_leave_the_file_as_it_is(old):
    before = old.path.read_bytes()
    exported(old)
    assert (old.path.read_bytes(), lines(before)[0]["format"]) == (before, 1)


def test_the_first_new_step_rewrites_it_with_the_same_ids_every_time(old, tmp_path):
    before = old.path.read_bytes()
    (tmp_path / "other").mkdir()
    twin = Campaign.open(shutil.copy(old.path, tmp_path / "other"))
    for game in (old, twin):
        current(game).write("new", "Rain.")
    after = lines(old.path.read_bytes())
    assert after[0]["format"] == 2
    assert [step["id"] for step in after[:-1]] == [step["id"] for step in lines(before)]
    assert after[:-1] == lines(twin.path.read_bytes())[:-1]


def test_the_waiting_choice_resumes_in_the_save_and_in_its_share(old, tmp_path):
    copy = shared_copy(old, tmp_path)
    for game in (old, copy):
        assert game.prompt
        while game.prompt:
            game.latest.choose(game.prompt.suggested)
    assert copy.rolls.total.tolist() == old.rolls.total.tolist()


def test_a_share_holds_no_withdrawn_word(old):
    assert re.search(WITHDRAWN, old.path.read_text("utf-8"))
    shared = exported(old).replace("ask Rook to wait", "")  # The player's own words stay.
    assert re.findall(WITHDRAWN, shared) == []


def test_old_lines_follow_a_new_name(old):
    name = "Alba" if old.session.game.name == "utopia" else "Jay"
    assert f"Met {name}" in diary_html(old.session, 1)
    current(old).describe(name, name="Zephyr")
    story = diary_html(old.session, 1)
    assert ("Met Zephyr" in story, name in story) == (True, False)


def test_a_choice_resumes_although_its_rule_now_sets_one_more_field(game, week):
    week.use_skill("the lock", skill="sneak", difficulty=60)
    *earlier, waiting = lines(game.path.read_bytes())
    del next(fact for fact in waiting["facts"] if fact["kind"] == "roll")["fields"]["task"]
    older = game.path.with_name("older.campaign")
    older.write_text("".join(json.dumps(step) + "\n" for step in [*earlier, waiting]), "utf-8")
    assert Campaign.open(older).latest.choose("push").success
