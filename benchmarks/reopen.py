"""Reopening a saved notebook on a fresh kernel, against a notebook with one bare anywidget.

A sample runs from the command that opens the notebook until the current week's widget is in view
and has answered a click. The kit's notebook wakes by itself; the bare one is run as soon as it has
a kernel. Every week was run before the notebook was saved, as after Run All. The second table
compares each campaign with itself once it has 300 pictures of about 200 kB. To run only one
length, name it: `reopen.py 52`.
"""

import os
import shutil
from argparse import Namespace
from functools import partial
from pathlib import Path
from statistics import median

import nbformat
from campaigns import LONG, YEAR, saves
from clicks import BARE
from nbclient import NotebookClient
from report import in_turn, options, ratio, row, table

from tests.browser.lab import Lab, standalone
from tests.support.pictures import illustrate
from utopia_nb import Campaign
from utopia_nb.publish.notebook.cells import chapter_source, opening_source

TARGETS, ROUNDS = {YEAR: 2, LONG: 4}, 5
PICTURES, MOST_FOR_PICTURES = 300, 1.1

REOPEN = """async (path) => {
  async function until(find) {
    for (let found; ; await new Promise(requestAnimationFrame)) if ((found = find())) return found;
  }
  const began = performance.now();
  const panel = await jupyterapp.commands.execute("docmanager:open", { path });
  await panel.context.ready;
  if (path.endsWith("bare.ipynb")) {
    await panel.sessionContext.ready;
    jupyterapp.commands.execute("notebook:run-all-cells");
  }
  const { node } = panel.content.widgets.at(-1);
  const button = await until(() => {
    const found = node.querySelector(".bare, .un-live .un-side .un-tabs > button:nth-child(2)");
    const { x, y } = found?.getBoundingClientRect() ?? {};
    return found?.contains(document.elementFromPoint(x + 4, y + 4)) && found;
  });
  const before = button.outerHTML;
  button.click();
  await until(() => button.outerHTML !== before);
  const taken = performance.now() - began;
  const { session } = panel.sessionContext;
  await session.shutdown();
  panel.dispose();
  return taken;
}"""


def saved(lab: Lab, name: str, *sources: str) -> Path:
    """A trusted notebook with the outputs of a run."""
    lab.write(name, *sources)
    path = lab.folder / name
    notebook = nbformat.read(path, as_version=4)
    where = {"metadata": {"path": path.parent}}
    nbformat.write(
        NotebookClient(notebook, resources=where, store_widget_state=False).execute(), path
    )
    lab.server.trust(path)
    return path


def campaign_notebook(lab: Lab, save: Path, weeks: int, pictures: int = 0) -> Path:
    """The notebook of a copy of a save, to which some pictures are added."""
    folder = lab.folder / f"{pictures}-pictures"
    folder.mkdir(exist_ok=True)
    game = Campaign.open(shutil.copy(save, folder))
    illustrate(game, pictures)
    session = game.session
    chapters = (chapter_source(session.game.method, n + 1) for n in range(weeks))
    opening = opening_source(save.name, session.history.id)
    return saved(lab, f"{folder.name}/{save.stem}.ipynb", opening, *chapters)


def reopen(lab: Lab, notebook: Path) -> float:
    """Seconds until it takes input."""
    lab.page.evaluate("localStorage.clear()")  # It would remember the click.
    lab.page.wait_for_timeout(500)
    return lab.evaluate(REOPEN, notebook.relative_to(lab.folder.parent).as_posix()) / 1000


def main(given: Namespace) -> None:
    """Print a row for each game: the medians of a few rounds, after one to warm up."""
    lengths = [n for n in TARGETS if str(n) in given.panels] or list(TARGETS)
    columns = "Game", *(f"{n} weeks" for n in lengths)
    table("Reopening, until the current week takes input", *columns)
    os.environ["PYTHONDONTWRITEBYTECODE"] = ""  # An installed kit has its bytecode.
    illustrated_rows = {}
    with standalone() as lab:
        bare = saved(lab, "bare.ipynb", f"{BARE}\nBare()")
        lab.write("empty.ipynb")
        lab.open("empty.ipynb")
        for game in given.games:
            played = saves(given.folder, game, given.seed)
            kinds = [(n, pictures) for n in lengths for pictures in (0, PICTURES)]
            notebooks = [bare, *(campaign_notebook(lab, played[n], n, many) for n, many in kinds)]
            samples = in_turn(1 + ROUNDS, *(partial(reopen, lab, each) for each in notebooks))
            theirs, *medians = (median(each[1:]) for each in samples)
            ours = dict(zip(kinds, medians, strict=True))
            row(game, *(ratio(ours[n, 0], theirs, "s", TARGETS[n]) for n in lengths))
            illustrated_rows[game] = [
                ratio(ours[n, PICTURES], ours[n, 0], "s", MOST_FOR_PICTURES) for n in lengths
            ]
    table(f"Reopening with {PICTURES} pictures, against none", *columns)
    for game, cells in illustrated_rows.items():
        row(game, *cells)


if __name__ == "__main__":
    with options(__doc__) as arguments:
        main(arguments)
