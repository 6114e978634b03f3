"""A campaign that is carried on from paper."""

import nbformat
import pytest

from utopia_nb import Campaign, PlayError
from utopia_nb.publish.library.pairing import notebook_for
from utopia_nb.story.charts.line_charts import drawings_of

SO_FAR = "Eleven weeks of rain, and a debt to the Herons."


def carried_on(path, first=12, **setup):
    setup = {"character": "Dillion", "story_so_far": SO_FAR, **setup}
    return Campaign.start(path, seed=3, ask=False, first_chapter=first, **setup)


def play(game, weeks):
    for _ in range(weeks):
        week = game.week()
        week.begin()
        week.close()


def test_the_earlier_weeks_charge_nothing(tmp_path):
    late, early = carried_on(tmp_path / "late.campaign"), carried_on(tmp_path / "early.campaign", 1)
    for game in (late, early):
        play(game, 2)
    assert late.week().number == 14
    assert list(late.ledger["week"]) == [12, 13]
    assert late.ledger.drop(columns="week").equals(early.ledger.drop(columns="week"))


def test_the_earlier_weeks_do_not_exist(tmp_path):
    game = carried_on(tmp_path / "a.campaign")
    play(game, 2)
    with pytest.raises(PlayError, match="numbered from 12 "):
        game.week(11)
    sources = [cell.source for cell in nbformat.read(notebook_for(game.session), 4).cells]
    assert sources[2:] == ["game.week(12)", "game.week(13)", "game.week(14)"]
    game.export(tmp_path / "a.md")
    text = (tmp_path / "a.md").read_text("utf-8")
    assert "2 weeks" in text
    assert "## Week 1\n" not in text
    assert text.index("## Week 12") < text.index(SO_FAR)
    rows = [[chapters for chapters, _ in each.rows()] for each in drawings_of(game.session)]
    assert rows
    assert all(each == ["12", "13"] for each in rows)


def test_a_fork_starts_there_and_keeps_the_story_so_far(tmp_path):
    game = carried_on(tmp_path / "a.campaign")
    play(game, 1)
    fork = game.fork(tmp_path / "b.campaign", week=12)
    assert (fork.week().number, fork.character.name) == (12, "Dillion")
    assert SO_FAR in fork.diary.blocks(12)[0].text


def test_a_scene_can_be_the_first(tmp_path):
    game = Campaign.start(tmp_path / "a.campaign", game="ghosting", first_chapter=7)
    assert game.scene().number == 7


@pytest.mark.parametrize("first", [0, -1, 10_001, "twelve", 1.5])
def test_a_bad_number_leaves_no_file(tmp_path, first):
    with pytest.raises(PlayError, match="first_chapter is a whole number"):
        carried_on(tmp_path / "a.campaign", first)
    assert not list(tmp_path.glob("*.campaign"))
