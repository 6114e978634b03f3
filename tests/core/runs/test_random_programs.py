"""Run All is harmless for any cell: random programs see the same and write nothing, run again."""

import os
import random
import runpy

import pytest

from tests.support.chapters import HEROES
from tests.support.programs import Author, opening
from tests.support.random_player import LazyClicker, RandomPlayer
from tests.support.shell import Shell
from utopia_nb import Campaign

SEEDS = range(int(os.environ.get("PROGRAMS", "4")))
DISPLAY = "see(repr((game.character, game.prompt, game.threads, game.rolls.describe())))"

pytestmark = [pytest.mark.parametrize("seed", SEEDS), pytest.mark.parametrize("name", HEROES)]


def click(path, chance, clicks):
    player = RandomPlayer(Campaign.open(path), chance.random(), haste=0.9)
    for _ in range(clicks):
        screen = LazyClicker(player.game)
        if chance.random() < 0.3:
            screen.send({"do": "undo"})
        else:
            player.step(screen)


def present(path):
    seen = []
    exec(DISPLAY, {"game": Campaign.open(path), "see": seen.append})
    return seen


def test_a_notebook(tmp_path, name, seed):
    path, chance, with_ids = tmp_path / "a.campaign", random.Random(seed), seed % 2
    cells = [(opening(name, path, seed), False), *Author(name, seed).cells(14)]
    shell, first = Shell(), []

    def run(number):
        return shell.run(cells[number][0], f"cell-{number}" if with_ids else None)

    for number in range(len(cells)):
        first.append(run(number))
        if number and chance.random() < 0.2:
            click(path, chance, 2)
    assert len(Campaign.open(path).history.actions) > 3

    for restart in (False, True, True):
        saved = path.read_bytes()
        shell = Shell() if restart else shell
        playing = [number for number, (_, plays) in enumerate(cells) if plays]
        for number in [*range(len(cells)), *chance.sample(playing, 5)]:
            assert run(number) == first[number], cells[number][0]
            assert path.read_bytes() == saved, cells[number][0]
        assert shell.run(DISPLAY) == present(path)
        click(path, chance, 5)


def test_a_script(tmp_path, name, seed):
    path, script, chance = tmp_path / "a.campaign", tmp_path / "play.py", random.Random(seed)
    author = Author(name, -seed - 1)
    last = f"game.{author.unit}().roll('1d4', key='the end')"
    script.write_text(
        "\n".join([opening(name, path, seed), *(cell for cell, _ in author.cells(14)), last]),
        "utf-8",
    )

    def run():
        seen = []
        runpy.run_path(str(script), {"see": seen.append})
        return seen

    first = run()
    for _ in range(2):
        saved = path.read_bytes()
        assert run() == first
        assert path.read_bytes() == saved
        click(path, chance, 5)
