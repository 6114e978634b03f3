"""The kernel's side of a click in chapter 520, against the same click in chapter 5.

A sample is the processor time to play the click, save it and render the answer.
"""

from argparse import Namespace
from itertools import cycle
from statistics import median
from time import process_time

from bs4 import BeautifulSoup, Tag
from campaigns import LONG, SHORT, WORDS, saves
from panels import BUILDER, Panel, chosen
from report import in_turn, options, row, table

from tests.support.clicker import Clicker
from utopia_nb import Campaign

FRAME = 16
"""In milliseconds."""


class Stopwatch(Clicker):
    """Makes a panel's clicks, one a call, and returns the milliseconds that each took."""

    def __init__(self, game: Campaign, panel: Panel) -> None:
        super().__init__(game)
        self._clicks, self._words, self._taken = cycle(panel.clicks), cycle(WORDS), 0.0
        for label in panel.open_with:
            self.click(label)

    def send(self, intent: dict) -> None:
        """Time an intent and its render, without the reading of the page."""
        message = {**intent, "head": self.page.div["data-head"]}
        began = process_time()
        self.screen.handle(message)
        html = self.screen.render()
        self._taken = 1000 * (process_time() - began)
        self.page = BeautifulSoup(html, "html.parser")
        if self.notice:
            raise RuntimeError(self.notice)

    def __call__(self) -> float:
        target = self.page.select(next(self._clicks))[-1]
        if target.name == "textarea":
            self.write(f"{target.text.strip()} {next(self._words)}")
        elif target.has_attr("data-step"):
            field = target.parent.input
            self._set(field, str(int(field["value"]) + int(target["data-step"])))
        elif target.name == "button":
            self.press(target)
        elif target["type"] == "search":
            self._set(target, next(self._words))
        elif target["type"] == "radio":
            self._set(target, target["value"])
        else:
            self._set(target, [] if target.has_attr("checked") else [target.get("value", "on")])
        return self._taken

    def _set(self, field: Tag, value: object) -> None:
        if field.has_attr("data-edit"):
            self.edit(field["name"], value)
        else:
            name = field["name"].removesuffix("[]")
            ticked = field["type"] == "checkbox" and name == field["name"]
            form = field.find_parent("form")["data-form"]
            self.fill(form, **{name: bool(value) if ticked else value})


def excess(long: float, short: float) -> str:
    """A cell, marked if the long campaign costs over a frame more."""
    return f"{long - short:+.0f} ms ({long:.0f} / {short:.0f})" + " **missed**" * (
        long - short > FRAME
    )


def main(given: Namespace) -> None:
    """Print the median of each click. Where a panel has an undo, it has a column of its own."""
    table(f"Chapter {LONG} against chapter {SHORT}", "Game", "Panel", "Click", "Undo")
    for game in given.games:
        paths = saves(given.folder, game, given.seed)
        for name, panel in chosen(given, game).items():
            if panel is BUILDER:
                continue
            watches = [
                Stopwatch(
                    panel.campaign(paths[n], given.scratch / f"{game}-{name}-{n}.campaign"), panel
                )
                for n in (LONG, SHORT)
            ]
            long, short = in_turn(given.clicks, *watches)
            undos = ["undo" in click for click in panel.clicks] * given.clicks
            cells = []
            for wanted in (False, True):
                picked = [n for n in range(given.clicks) if undos[n] == wanted]
                middles = (median(each[n] for n in picked) for each in (long, short))
                cells.append(excess(*middles) if picked else "")
            row(game, name, *cells)


if __name__ == "__main__":
    with options(__doc__) as arguments:
        main(arguments)
