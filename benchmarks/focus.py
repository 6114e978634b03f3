"""The kernel's side of moving about in Focus with 520 chapters, against the same with 5.

A sample is the processor time to answer a click and render the view, with its list of chapters.
"""

from argparse import Namespace
from itertools import cycle
from statistics import median

from campaigns import LONG, SHORT, saves
from cast import click, show
from report import options

from utopia_nb import Campaign
from utopia_nb.widgets.screen import Screen

CLICKS = 40


def main(arguments: Namespace) -> None:
    """Print the median of each kind of click."""
    print(f"{'click':34}{SHORT:>10}{LONG:>10}")
    for name in arguments.games:
        paths = saves(arguments.folder, name, arguments.seed)
        medians = []
        for length in (SHORT, LONG):
            screen = Screen(Campaign.open(paths[length]).session, "chapter", focus=True)
            earlier = cycle(range(1, length, max(1, length // CLICKS)))
            playing = [click(screen, show()) for _ in range(CLICKS)]
            moves = ({"do": "go_to_chapter", "number": next(earlier)} for _ in range(CLICKS))
            medians.append([median(playing), median(click(screen, move) for move in moves)])
        for what, short, long in zip(
            ("a repaint in play", "go to a chapter"), *medians, strict=True
        ):
            print(f"{f'{name}: {what}':34}{short:7.1f} ms{long:7.1f} ms")


if __name__ == "__main__":
    with options(__doc__) as given:
        main(given)
