"""Run All of a notebook with 52 chapters, against one with 52 bare anywidgets; and its size.

Each run is in a new kernel, and ends when every widget is on the page.
"""

import os
import shutil
from argparse import Namespace
from functools import partial
from statistics import median

from campaigns import YEAR, saves
from clicks import BARE
from report import in_turn, options, ratio, row, table

from tests.browser.lab import Lab, standalone
from utopia_nb import Campaign

TARGET, ROUNDS = 2, 7

TIME_RUN_ALL = """async (count) => {
  const { content } = jupyterapp.shell.currentWidget;
  const drawn = (cell) => cell.outputArea.node.querySelector(".bare, .un-screen");
  const start = performance.now();
  await jupyterapp.commands.execute("notebook:run-all-cells");
  while (content.widgets.filter(drawn).length < count) await new Promise(requestAnimationFrame);
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - start;
}"""


def run_all(lab: Lab, name: str) -> float:
    """Milliseconds to run a notebook that has no outputs, once its kernel is ready."""
    lab.open(name)
    lab.command("notebook:clear-all-cell-outputs")
    lab.restart_kernel()
    taken = lab.evaluate(TIME_RUN_ALL, YEAR)
    lab.save()
    return taken


def main(given: Namespace) -> None:
    """Print a row for each game."""
    table(f"A notebook of {YEAR} chapters", "Game", "Run All", "Size against the save")
    os.environ["PYTHONDONTWRITEBYTECODE"] = ""  # An installed kit has its bytecode.
    with standalone() as lab:
        lab.write("bare.ipynb", BARE, *["Bare()"] * YEAR)
        for game in given.games:
            save = lab.folder / f"{game}.campaign"
            shutil.copy(saves(given.folder, game, given.seed)[YEAR], save)
            unit, notebook = Campaign.open(save).session.game.unit, save.with_suffix(".ipynb")
            opening = f"from utopia_nb import Campaign\ngame = Campaign.open({save.name!r})"
            lab.write(notebook.name, opening, *(f"game.{unit}({n + 1})" for n in range(YEAR)))
            both = (partial(run_all, lab, name) for name in (notebook.name, "bare.ipynb"))
            times = ratio(*map(median, in_turn(ROUNDS, *both)), "ms", TARGET)
            sizes = (path.stat().st_size / 1000 for path in (notebook, save))
            row(game, times, ratio(*sizes, "kB", TARGET))


if __name__ == "__main__":
    with options(__doc__) as arguments:
        main(arguments)
