"""Whether the Meanwhile cards do what they promise, over many simulated campaigns.

    python benchmarks/world.py [--game NAME] [--campaigns 20] [--chapters 52] [--long 520]

Each game's campaigns are half gentle and half harsh. The figures come from the saves and from the
words on the cards, never from the dealer's own marks, such as a deed's `answered`.
"""

import argparse
import statistics
import tempfile
import time
from functools import partial
from pathlib import Path

from report import GAMES, in_turn, row, table

from tests.support.solo_player import SoloPlayer
from tests.support.world_measures import Measures, measured
from utopia_nb.widgets.screen import Screen

FRAME = 16
CAST = 500
ROUNDS = 7
"""In each of so many chapters, beginning is timed so many times."""


def simulate(folder: Path, game: str, campaigns: int, chapters: int) -> Measures:
    """Play campaigns, and add up their measures."""
    total = Measures()
    for seed in range(campaigns):
        player = SoloPlayer(folder / f"{game}-{seed}.campaign", game, seed)
        player.play(chapters)
        total += measured(player.game.path, player.read)
    return total


def beginning(player: SoloPlayer) -> float:
    """Processor milliseconds to begin the next chapter and draw it. It is then undone."""
    session = player.game.session
    screen = Screen(session, "chapter", session.calendar.chapter)
    start = time.process_time()
    screen.handle({"do": "play", "rule": "begin", "force": True, "head": session.history.moved})
    screen.render()
    taken = time.process_time() - start
    if screen.notice:
        raise RuntimeError(screen.notice)
    session.undo()
    return 1000 * taken


def early_and_late(folder: Path, game: str, long: int) -> tuple[float, float]:
    """The median time to begin chapter 5, and the chapters up to `long` with a cast of 500."""
    # A special rule that happened to be running in one would be timed with it.
    setup = {"special_rules": False} if game == "utopia" else {}
    old = SoloPlayer(folder / f"{game}-long.campaign", game, 1, **setup)
    old.play(long - ROUNDS, cast=CAST)
    early, late = list[float](), list[float]()
    for seed in range(ROUNDS):
        young = SoloPlayer(folder / f"{game}-short-{seed}.campaign", game, seed, **setup)
        young.play(4)
        pair = in_turn(ROUNDS, partial(beginning, young), partial(beginning, old))
        early.append(statistics.median(pair[0]))
        late.append(statistics.median(pair[1]))
        old.game.session.redo()
        old.play(1)
    return statistics.median(early), statistics.median(late)


def cells(found: Measures) -> list[str]:
    """The first five figures, each marked if it misses its target."""
    figures = (
        f"{found.own / found.cards:.1%} of {found.cards:,}",
        f"{found.repeats} times",
        f"{found.answered / max(1, found.wrongs):.1%} of {found.wrongs:,}",
        f"{found.neglected}; the longest wait was {found.longest_quiet}",
        f"{found.largest_share:.0%} at most",
    )
    return [text + " **missed**" * (not met) for text, met in zip(figures, found.met, strict=True)]


def main() -> None:
    """Print the table of docs/guide/meanwhile.md."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, help="default: both")
    parser.add_argument("--campaigns", type=int, default=20, help="0 leaves them out")
    parser.add_argument("--chapters", type=int, default=52)
    parser.add_argument("--long", type=int, default=520, help="0 leaves the timing out")
    given = parser.parse_args()
    games, columns = [given.game] if given.game else GAMES, []
    with tempfile.TemporaryDirectory() as scratch:
        for game in games:
            column = ["not run"] * 6
            if given.campaigns:
                column[:5] = cells(simulate(Path(scratch), game, given.campaigns, given.chapters))
            if given.long:
                early, late = early_and_late(Path(scratch), game, given.long)
                missed = " **missed**" * (late - early > FRAME)
                column[5] = f"{late:.0f} ms against {early:.0f} ms{missed}"
            columns.append(column)
    measures = {
        "Cards that name the campaign's own people, places, threads or jobs": "90%",
        "A storylet repeated within 26 weeks": "never",
        "A serious wrong answered, by the victim or someone who heard, within 4 weeks": "90%",
        "Open threads and agendas untouched for 10 weeks, of the six most recent": "none",
        "Cards about any one person": "at most a third",
        f"Beginning week {given.long} with a cast of {CAST}, against week 5": "within a frame",
    }
    table(f"{given.campaigns} campaigns of {given.chapters} chapters", "Measure", "Target", *games)
    for (measure, target), *figures in zip(measures.items(), *columns, strict=True):
        row(measure, target, *figures)


if __name__ == "__main__":
    main()
