"""Opening a save against reading its JSON, and starting the kit against importing pandas.

Times are processor time, the best of several rounds taken in turn.
"""

import gc
import json
import os
import shutil
import subprocess
import sys
import tracemalloc
from argparse import Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path
from time import process_time

from campaigns import LONG, YEAR, saves
from report import in_turn, options, ratio, row, table

from utopia_nb import Campaign

ROUNDS = 5
TIMED = "import atexit, time; atexit.register(lambda: print(time.process_time())); "
OPEN = "from utopia_nb import Campaign; game = Campaign.open({!r})"
COMMAND = "from utopia_nb.cli import main; raise SystemExit(main({!r}))"
START_PAGE = (
    "from pathlib import Path; from utopia_nb.hosts.jupyter.start import StartPage as Page;"
)


def parse(save: Path) -> None:
    """The baseline: read each line as JSON, and keep nothing."""
    with save.open(encoding="utf-8") as lines:
        for line in lines:
            json.loads(line)


def here(work: Callable[[Path], object], save: Path) -> float:
    """Milliseconds in this process."""
    gc.collect()
    began = process_time()
    kept = work(save)
    taken = process_time() - began
    del kept
    return 1000 * taken


def afresh(code: str, scratch: Path) -> float:
    """Milliseconds in a new Python, which keeps its bytecode as an installed one does.

    They end when the work does. Python then frees what it holds, which nobody waits for.
    """
    environment = os.environ | {
        "PYTHONDONTWRITEBYTECODE": "",
        "PYTHONPYCACHEPREFIX": str(scratch / "bytecode"),
        "OPENBLAS_NUM_THREADS": "1",  # Or numpy's idle threads would count.
    }
    printed = subprocess.check_output([sys.executable, "-c", TIMED + code], env=environment)
    return 1000 * float(printed.splitlines()[-1])


def memory(save: Path) -> str:
    """The peak of what opening allocates, against the size of the file."""
    tracemalloc.start()
    Campaign.open(save)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return ratio(peak / 1e6, save.stat().st_size / 1e6, "MB")


def main(given: Namespace) -> None:
    """Print the three tables."""
    paths = {game: saves(given.folder, game, given.seed) for game in given.games}

    def against(baseline: str, code: str, target: float | None, rounds: int = ROUNDS) -> str:
        both = (partial(afresh, each, given.scratch) for each in (code, baseline))
        return ratio(*map(min, in_turn(rounds, *both)), "ms", target)

    table("Opening a save", "Game", "Chapters", "Against `json.loads`", "Memory against the file")
    for game, played in paths.items():
        for length in (YEAR, LONG):
            both = (partial(here, work, played[length]) for work in (Campaign.open, parse))
            times = ratio(*map(min, in_turn(ROUNDS, *both)), "ms", 5)
            row(game, str(length), times, memory(played[length]))

    lengths = [f"{length} chapters" for length in played]
    table("Importing the kit and opening a save, against `import pandas`", "Game", *lengths)
    for game, played in paths.items():
        codes = (OPEN.format(str(save)) for save in played.values())
        row(game, *(against("import pandas", code, 1.5) for code in codes))

    table(f"Other work on {LONG} chapters, against opening them", "Game", "Work", "Ratio")
    for game, played in paths.items():
        save, pack_folder = str(played[LONG]), given.scratch / f"{game} pack_folder"
        pack_folder.mkdir()
        for copy in range(4):
            shutil.copy(save, pack_folder / f"{copy}.campaign")
        works = {
            "`utopia check`": COMMAND.format(["check", save]),
            "`utopia export`": COMMAND.format(["export", save, str(pack_folder / "book.html")]),
            "The start page, with 4": f"{START_PAGE} Page(Path({str(pack_folder)!r})).render()",
        }
        for name, code in works.items():
            row(game, name, against(OPEN.format(save), code, None, rounds=2))


if __name__ == "__main__":
    with options(__doc__) as arguments:
        main(arguments)
