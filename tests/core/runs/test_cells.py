"""A cell that plays sees what it saw the first time. One that only displays shows the present."""

import pytest

from tests.support.shell import Shell
from utopia_nb import Campaign, PlayError

OPEN = (
    "from utopia_nb import Campaign, PlayError\n"
    "game = Campaign.start('a.campaign', character='Dillion', seed=7, tension=2, ask={ask})\n"
    "week = game.week(1)\n"
    "week.begin(dice=[4, 1, 1])"
)
DOOR = """door = week.use_skill("door", skill="engineering", difficulty=14, dice=[6, 7])
if door.success:
    week.acquire("Pistol")
else:
    door.choose("push")
see(door.success, game.character.danger)"""
A_WEEK = """now = game.week()
now.begin()
see(now.number, now.roll('1d100', why={why!r}).total)
now.close()"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def opened(*, ask=True):
    shell = Shell()
    shell.run(OPEN.format(ask=ask))
    return shell


def present():
    return Campaign.open("a.campaign")


def harmless(cells, *, ask=False, ids=False, between=lambda: None):
    """What the cells see, which is the same in a second run, after a restart, and one by one."""
    shell = opened(ask=ask)
    first = shell.run_all(cells, ids=ids)
    between()
    saved = present().path.read_bytes()
    assert shell.run_all(cells, ids=ids) == first
    assert opened(ask=ask).run_all(cells, ids=ids) == first
    assert present().path.read_bytes() == saved
    return first


def get_rich():
    present().week().override("a windfall", resources=50)


@pytest.mark.parametrize("ids", [False, True])
def test_a_branch_on_an_outcome_goes_the_same_way(ids):
    assert harmless([DOOR], ask=True, ids=ids) == [[True, 1]]


def test_a_branch_on_an_earlier_cells_outcome_goes_the_same_way():
    assert harmless(DOOR.split("\n", 1), ask=True) == [[], [True, 1]]


def test_reading_before_the_first_play_call_sees_the_past():
    cell = "see(game.character.resources)\nweek.override(resources=game.character.resources + 3)"
    assert harmless([cell]) == [[1]]


@pytest.mark.parametrize(
    "cells",
    [
        ["if game.character.resources > 5:\n    week.acquire('Pistol')"],
        ["def shop():\n    if game.character.resources > 5:\n        week.buy('Pistol')", "shop()"],
        [
            "hero = game.character",
            "money = hero.resources",
            "if money > 5:\n    week.buy('Pistol')",
        ],
        ["def shop(w):\n    if game.character.resources > 5:\n        w.buy('Knife')\nshop(week)"],
        ["weeks = [week]", "if game.character.resources > 5:\n    weeks[0].buy('Pistol')"],
        ["%%time\nif game.character.resources > 5:\n    week.buy('Pistol')"],
        ["%%capture\nif game.character.resources > 5:\n    week.buy('Pistol')"],
        ["try:\n    week.buy('Pistol', barter=False)\nexcept PlayError as e:\n    see(str(e))"],
    ],
)
def test_a_cell_that_did_not_play_the_first_time_never_does(cells):
    harmless(cells, between=get_rich)


@pytest.mark.parametrize(
    "display",
    [
        "see(game.character.resources)",
        "hero = game.character\nsee(hero.resources)",
        "game.search('rain')\nsee(game.character.resources)",
        "def sum_up(df):\n    df.describe()\nsum_up(game.rolls)\nsee(game.character.resources)",
        "frames = [game.rolls]\nframes[0].describe()\nsee(game.character.resources)",
        "game.rolls.describe()\nsee(game.character.resources)",
        "from utopia_nb import odds\nodds.hack(d6=1, against=9)\nsee(game.character.resources)",
        "with open('recap.txt', 'w') as f:\n    f.write(game.recap)\nsee(game.character.resources)",
        "def shop():\n    week.buy('Pistol')\nsee(game.character.resources)",
    ],
)
def test_a_cell_that_only_displays_shows_the_present_and_writes_nothing(display):
    shell = opened()
    saved = present().path.read_bytes()
    assert (shell.run(display), present().path.read_bytes()) == ([1], saved)
    get_rich()
    assert shell.run(display) == [50]


def test_a_cell_that_reads_for_another_still_displays_the_present():
    reader = "money = game.character.resources\nsee(money, game.character.resources)"
    shell = opened()
    shell.run_all([reader, "week.override(resources=money + 1)"])
    assert shell.run(reader) == [1, 2]


def test_identical_calls_in_a_cell_count_up():
    rolls = "see(*(week.roll('1d100').total for _ in range(6)))"
    ticks = "week.start_clock('Police')\nfor _ in range(3):\n    see(week.tick('Police').text)"
    totals, clock = harmless([rolls, ticks])
    assert len(totals) == 6 >= len(set(totals)) > 3
    assert clock == ["Police: 1/6", "Police: 2/6", "Police: 3/6"]
    assert opened().run(rolls.replace("6", "7"))[:6] == totals


def test_begin_close_write_and_keyed_calls_never_count_up():
    cell = "week.begin()\nweek.write('a', 'Rain.')\nweek.roll('1d6', key=1)\nweek.close()"
    harmless([f"for _ in range(3):\n    {cell.replace(chr(10), '; ')}"])
    played = [action.rule for action in present().history.played]
    assert (played, len(present().week(1).entries)) == (["begin", "roll", "close"], 1)


@pytest.mark.parametrize("ids", [False, True])
def test_a_cell_that_plays_the_current_week_keeps_to_it(ids):
    seen = harmless([A_WEEK.format(why="a"), A_WEEK.format(why="b")], ids=ids)
    assert ([number for number, _ in seen], present().week().number) == ([1, 2], 3)


def test_so_does_one_that_takes_the_current_week_from_another_cell():
    take, play = A_WEEK.split("\n", 1)
    seen = harmless([take, play.format(why="a"), take, play.format(why="b")])
    assert (seen[1][0], seen[3][0], present().week().number) == (1, 2, 3)


def test_a_copy_of_a_cell_is_a_cell_of_its_own():
    cells = [A_WEEK.format(why="a")] * 2
    seen = harmless(cells, ids=True)
    assert [number for number, _ in seen] == [1, 2]
    assert opened(ask=False).run_all(cells) == seen


def test_an_edited_cell_keeps_to_its_week():
    shell, cell = opened(ask=False), A_WEEK.format(why="a") + "\nnow.write('end', 'Rian.')"
    first = shell.run(cell, "one")
    assert shell.run("# Week 1\nimport math\n" + cell.replace("Rian", "Rain"), "one") == first
    assert [entry.text for entry in present().week(1).entries] == ["Rain."]
    assert present().week().number == 2


def test_a_cell_that_is_written_over_sees_the_present():
    shell = opened(ask=False)
    shell.run(A_WEEK.format(why="a"), "one")
    assert shell.run("game.week().roll('1d4')\nsee(game.week().number)", "one") == [2]


@pytest.mark.parametrize("cell_id", [None, "one"])
def test_lines_added_to_a_cell_see_the_present_and_then_keep_to_it(cell_id):
    shell = opened()
    shell.run(DOOR, cell_id)
    get_rich()
    longer = DOOR + "\nsee(game.character.resources)\nweek.override('spent', resources=4)"
    assert shell.run(longer, cell_id) == opened().run(longer, cell_id) == [True, 1, 50]
    assert [action.rule for action in present().history.played].count("acquire") == 0


def test_an_outcome_is_seen_as_it_was_in_an_edited_cell_that_has_no_id():
    shell = opened()
    shell.run(DOOR)
    assert shell.run(DOOR.replace("Pistol", "Knife")) == [True, 1]
    assert present().latest.pushed


def test_a_cell_that_an_error_stopped_goes_on_when_that_is_put_right():
    shell, cell = opened(ask=False), "week.roll('1d6')\nweek.buy('Pistol', barter=False)"
    with pytest.raises(PlayError, match="force=True"):
        shell.run(cell)
    get_rich()
    shell.run(cell)
    assert [action.rule for action in present().history.played][1:] == ["roll", "override", "buy"]


def test_a_new_cell_is_told_that_its_call_stays_undone():
    shell = opened()
    shell.run("week.override(resources=9).undo()")
    assert shell.run("see(week.override(resources=9).undone, game.character.resources)") == [
        True,
        1,
    ]


def test_a_cell_that_first_reads_an_outcome_starts_after_what_another_kernel_played():
    shell = opened()
    shell.run("gift = week.override(resources=9)")
    get_rich()
    cell = "see(gift.undone, game.character.resources)\nweek.roll('1d6')"
    assert shell.run(cell) == shell.run(cell) == [False, 50]


def test_a_single_cell_that_undoes_does_so_once():
    shell = opened()
    shell.run_all(["gift = week.override(resources=9)", "gift.undo()", "gift.redo()"])
    shell.run("gift.undo()")
    assert shell.run("see(game.character.resources)") == [9]


def test_a_fork_made_in_a_cell_starts_where_it_was_made():
    cell = (
        "week.override(resources=9)\nother = game.fork('b.campaign')\n"
        "see(other.character.resources)\n"
        "other.week().override('more', resources=other.character.resources + 1)"
    )
    assert harmless([cell]) == [[9]]
    assert Campaign.open("b.campaign").character.resources == 10


def test_a_callback_sees_the_present():
    shell = opened()
    (look,) = shell.run("week.override(resources=9)\nsee(lambda: game.character.resources)")
    get_rich()
    assert look() == 50


def test_run_all_folds_each_step_a_fixed_number_of_times(monkeypatch):
    from utopia_nb.core.state.history import History

    cells = [A_WEEK.format(why=str(n)) + "\nsee(game.character.danger)" for n in range(20)]
    opened(ask=False).run_all(cells)
    steps, folds, fold = len(present().history.steps), [], History.fold
    monkeypatch.setattr(History, "fold", lambda self, step: (folds.append(1), fold(self, step)))
    opened(ask=False).run_all(cells)
    assert len(folds) <= 2 * steps
