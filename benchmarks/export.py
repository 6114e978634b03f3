"""Exporting 520 weeks against 52. The limit is 12 times as long.

python benchmarks/export.py
"""

import gc
import tempfile
from pathlib import Path
from time import process_time

from utopia_nb import Campaign
from utopia_nb.publish.exporting import KINDS

SHORT, LONG, LIMIT, ROUNDS = 52, 520, 12, 5
PROSE = "Rain on the *grating* again, and @{name} still has not called. " * 8


def play(path: Path, weeks: int) -> Campaign:
    """Each week has a new face, a tie, a rewording, revised and private prose, and five rolls."""
    game = Campaign.start(path, character="Dillion", seed=1, ask=False, special_rules=False)
    for number in range(1, weeks + 1):
        week, name = game.week(number), f"Contact {number}"
        week.begin()
        week.override(resources=30, danger=0, wounds=[], dead=False)
        week.meet(name, role="stranger")
        week.edit_npc(name, role="fixer")
        if number > 1:
            week.link(name, f"Contact {number // 2}", "owes")
        week.write("title", f"The job for {name}")
        week.write("opening", "A false start.")
        week.write("opening", PROSE.format(name=name))
        week.write("diary", "Not for anyone else.", private=True)
        for task in range(5):
            week.use_skill(f"task {task}", skill="sneak", difficulty=12, force=True)
        week.close()
    return game


def seconds(game: Campaign, kind: str) -> float:
    """The processor time of one export, with none of its prose rendered before."""
    gc.collect()
    began = process_time()
    game.export(game.path.with_name(game.path.stem + KINDS[kind]), kind, progress=lambda _: None)
    return process_time() - began


def main() -> int:
    """Print the best of several alternating rounds, and fail if a ratio is over the limit."""
    with tempfile.TemporaryDirectory() as folder:
        games = [play(Path(folder, f"{weeks}.campaign"), weeks) for weeks in (SHORT, LONG)]
        games[1].export(Path(folder, "shown.html"))
        print(f"{'':10}{SHORT:>6} weeks{LONG:>6} weeks   ratio")
        ratios = []
        for kind in KINDS:
            rounds = [[seconds(game, kind) for game in games] for _ in range(ROUNDS)]
            short, long = map(min, zip(*rounds, strict=True))
            ratios.append(long / short)
            print(f"{kind:10}{short:10.3f} s{long:10.3f} s{long / short:7.1f}x", flush=True)
    return max(ratios) > LIMIT


if __name__ == "__main__":
    raise SystemExit(main())
