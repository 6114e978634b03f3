"""Typing and moving a block in a week of 20,000 words and 30 pictures, in real JupyterLab.

A keystroke runs from the key going down until the browser has drawn the frame with its letter. It
is measured against a bare textarea in the same page, at a typist's pace and with autosave running.
A move is measured as `clicks.py` measures any click.
"""

import io
import random
import statistics
from argparse import Namespace
from pathlib import Path

import clicks
from campaigns import WORDS
from panels import Panel
from PIL import Image
from report import options, ratio, row, table

from tests.browser.lab import Lab, standalone
from utopia_nb import Campaign

TARGET, PASSAGES, WORDS_EACH, PICTURES = 1.5, 200, 100, 30
CHARACTERS = {"utopia": "Dillion", "ghosting": "Face"}
COMPOSER = ".un-live [aria-label=Write]"
MOVE = Panel([], ["[aria-label='Move up']", "[aria-label='Move down']"])

TEXTAREA = '''
class Box(anywidget.AnyWidget):
    _esm = """export default { render({el}) {
      const box = el.appendChild(document.createElement("textarea"));
      box.className = "bare-box";
      box.setAttribute("data-lm-suppress-shortcuts", "true");
    } }"""
'''

TIME_KEYS = """() => addEventListener("keydown", (event) => {
  requestAnimationFrame(() => setTimeout(() => keys.push(performance.now() - event.timeStamp)));
}, { capture: true })"""


def long_week(save: Path, game: str, seed: int) -> None:
    """A first chapter with all of the words and pictures, and some of the kit's lines."""
    dice = random.Random(seed)
    campaign = Campaign.start(save, game=game, character=CHARACTERS[game], seed=seed, ask=False)
    chapter = campaign.chapter(1)
    chapter.begin()
    for number in range(PASSAGES):
        chapter.write(f"passage {number}", " ".join(dice.choices(WORDS, k=WORDS_EACH)))
        if number < PICTURES * 6 and number % 6 == 0:
            noise, file = Image.frombytes("RGB", (40, 30), dice.randbytes(3600)), io.BytesIO()
            noise.resize((1200, 900), Image.Resampling.BICUBIC).save(file, "JPEG")
            campaign.diary.picture(file.getvalue(), caption=f"Picture {number}")
            chapter.oracle(f"Question {number}?")


def keystrokes(lab: Lab, selector: str, count: int) -> list[float]:
    """The milliseconds that each of some keys takes to show."""
    lab.page.locator(selector).last.click()
    lab.page.wait_for_timeout(1500)
    lab.page.evaluate("() => { window.keys = []; }")
    for letter in " ".join(random.choices(WORDS, k=count))[:count]:
        lab.page.keyboard.type(letter)
        lab.page.wait_for_timeout(80 + 80 * random.random())
    return lab.page.evaluate("() => keys")


def typing(lab: Lab, turns: int) -> list[str]:
    """The median and the 95th percentile."""
    ours, theirs = [], []
    keystrokes(lab, COMPOSER, 10)  # Meanwhile the pictures load, and the browser copies the save.
    for _ in range(turns):
        ours += keystrokes(lab, COMPOSER, 40)
        theirs += keystrokes(lab, ".bare-box", 40)
    ours, theirs = (statistics.quantiles(s, n=20, method="inclusive") for s in (ours, theirs))
    return [ratio(ours[9], theirs[9], "ms", TARGET), ratio(ours[18], theirs[18], "ms")]


def main(given: Namespace) -> None:
    """Print a row for typing and one for moving, in each game."""
    table("Writing in a chapter of 20,000 words and 30 pictures", "Game", "What", "Median", "p95")
    with standalone() as lab:
        for game in given.games:
            long_week(lab.folder / f"{game}.campaign", game, given.seed)
            opening = f"from utopia_nb import Campaign\ngame = Campaign.open('{game}.campaign')"
            cells = clicks.BARE + TEXTAREA + opening, "display(Bare(), Box())", "game.chapter(1)"
            lab.notebook(f"{game}.ipynb", *cells)
            if game == given.games[0]:
                lab.page.evaluate(TIME_KEYS)
            row(game, "keystroke", *typing(lab, max(1, given.clicks // 10)))
            lab.page.locator(".un-live .un-handle").nth(-5).click()
            lab.page.wait_for_selector(MOVE.clicks[0])
            row(game, "move a block", *clicks.measure(lab, MOVE, given))
            lab.save()
            lab.command("application:close-all")


if __name__ == "__main__":
    with options(__doc__) as arguments:
        main(arguments)
