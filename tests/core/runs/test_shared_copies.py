"""The code that played a campaign is harmless on a shared copy, which lacks some of its words."""

import pytest

from tests.support.shell import Shell
from utopia_nb import Campaign
from utopia_nb.core.storage.save import encode

CELLS = [
    """from utopia_nb import Campaign
game = Campaign.start("a.campaign", character="Dillion", seed=7, tension=2, ask=False)
game.week().begin(dice=[4, 1, 1])""",
    """week = game.week()
week.write("aside", "Mao is the mole.")
week.write("aside", "Mao is a friend.")
see(game.character.resources, week.meet("Mao", reputation=0).id)
week.describe("Mao", secret="The mole")
game.sphere.place("Mao", 20, 30)""",
    """see(*(game.week().roll("1d100", why="the mole").total for _ in range(3)))
see(game.week().roll("1d20", why="the mole").total)
game.week().close()""",
    """game.week().begin()
game.week().override("the mole pays", resources=game.character.resources + 5)
see(game.character.resources)""",
]


def withhold_everything(game):
    """Rewrite a save with no fingerprint left of anything that was typed."""
    steps = [dict(step) for step in game.history.steps]
    for step in steps:
        marks = step.get("cells", [])
        step["cells"] = [{key: mark[key] for key in mark.keys() - {"words"}} for mark in marks]
        for field in step.keys() & {"call", "print", "given"}:
            del step[field]
            step["withheld"] = True
    return b"".join(map(encode, [game.history.header, *steps]))


@pytest.mark.parametrize("ids", [False, True])
def test_withheld_steps_answer_their_calls_in_order(tmp_path, monkeypatch, ids):
    monkeypatch.chdir(tmp_path)
    first = Shell().run_all(CELLS, ids=ids)
    shared = withhold_everything(Campaign.open("a.campaign"))
    (theirs := tmp_path / "theirs").mkdir()
    (theirs / "a.campaign").write_bytes(shared)
    monkeypatch.chdir(theirs)
    shell = Shell()
    assert [shell.run_all(CELLS, ids=ids), shell.run_all(CELLS, ids=ids)] == [first, first]
    assert (theirs / "a.campaign").read_bytes() == shared


def test_damaged_bookmarks_are_passed_over(game, week):
    marks = [5, {"name": 5}, {"name": "a", "base": "a", "first": None, "carried": [0]}]
    with game.session.transaction():
        game.session.append("cell", {"cells": marks})
    assert Shell(game=game).run("game.week().roll('1d6')\nsee(game.week().number)") == [1]
