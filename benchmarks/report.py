"""What every benchmark shares: its options, side-by-side timing, and a Markdown table."""

import argparse
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))

GAMES = ("utopia", "ghosting")


@contextmanager
def options(about: str | None) -> Iterator[argparse.Namespace]:
    """The command line. `folder` holds the campaigns, which are played if they are not there."""
    parser = argparse.ArgumentParser(description=about)
    parser.add_argument("panels", nargs="*", metavar="PANEL", help="default: all")
    parser.add_argument("--game", choices=GAMES, help="default: both")
    parser.add_argument("--seed", type=int, default=1, help="another seed, other campaigns")
    parser.add_argument("--folder", type=Path, help="keep the campaigns here for the next run")
    parser.add_argument("--weeks", type=int, choices=(5, 52, 520), default=52, help="to click in")
    parser.add_argument("--clicks", type=int, default=20, help="samples for each panel")
    parser.add_argument("--scripted", action="store_true", help="click by script, not by mouse")
    given = parser.parse_args()
    given.games = [given.game] if given.game else GAMES
    with tempfile.TemporaryDirectory() as scratch:
        given.scratch = Path(scratch)
        given.folder = given.folder or given.scratch
        given.folder.mkdir(parents=True, exist_ok=True)
        yield given


def in_turn(rounds: int, *measures: Callable[[], float]) -> list[tuple[float, ...]]:
    """Each measure's samples, taken in turn so that all meet the same load."""
    return list(zip(*([measure() for measure in measures] for _ in range(rounds)), strict=True))


def table(title: str, *columns: str) -> None:
    """Start a table."""
    print(f"\n## {title}\n")
    row(*columns)
    print("|---" * len(columns) + "|")


def row(*cells: str) -> None:
    """Add to the table."""
    print(f"| {' | '.join(cells)} |", flush=True)


def ratio(ours: float, theirs: float, unit: str, target: float | None = None) -> str:
    """A cell, marked if it is over its target."""
    missed = " **missed**" if target and ours / theirs > target else ""
    places = 0 if min(ours, theirs) >= 10 else 1
    return f"{ours / theirs:.2f}x ({ours:.{places}f} / {theirs:.{places}f} {unit}){missed}"
