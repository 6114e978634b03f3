"""`format-1.campaign` is what the first release made of the code in `format-1-cells.txt`."""

import shutil
from pathlib import Path

import pytest

from tests.support.shell import Shell
from utopia_nb import Campaign, PlayError

SOURCE = Path(__file__).with_name("format-1-cells.txt").read_text("utf-8")
CELLS = SOURCE.split("# %%\n")
PRINTED = [[23] * 6, True, 1, 502, 13]


@pytest.fixture(autouse=True)
def save(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Path(shutil.copy(Path(__file__).with_name("format-1.campaign"), "old.campaign"))


@pytest.mark.parametrize("ids", [False, True])
def test_a_notebook_sees_what_it_saw_and_each_call_answers_all_its_repeats(save, ids):
    shell, saved = Shell(), save.read_bytes()
    for _ in range(2):
        assert [value for seen in shell.run_all(CELLS, ids=ids) for value in seen] == PRINTED
    assert save.read_bytes() == saved


def test_a_cell_that_plays_nothing_leaves_the_save_in_its_format(save):
    shell, saved = Shell(), save.read_bytes()
    shell.run_all([CELLS[0], "if game.character.resources > 5:\n    week.acquire('Knife')"])
    assert save.read_bytes() == saved


def test_a_script_sees_what_it_saw(save):
    saved, seen = save.read_bytes(), []
    exec(SOURCE, {"see": lambda *values: seen.extend(values)})
    assert (seen, save.read_bytes()) == (PRINTED, saved)


def test_new_calls_count_up_beside_the_old():
    week = Campaign.open("old.campaign").week(1)
    assert len({week.roll("9d20").id for _ in range(3)}) == 3
    assert {week.roll("1d100").total for _ in range(3)} == {23}
    with pytest.raises(PlayError, match="other arguments"):
        week.tick("Police", by=2)


def test_a_named_entry_is_still_found_and_others_no_longer_fall_on_it():
    week = Campaign.open("old.campaign").week(1)
    week.write("2-12", "Thick fog.")
    week.write("21-2", "Hail.")
    week.write("212", "Sun.")
    assert [entry.text for entry in week.entries] == ["Snow.", "Thick fog.", "Hail.", "Sun."]
