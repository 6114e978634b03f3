"""Click to repaint in real JupyterLab, against a bare anywidget in the same page.

A sample runs from the release of the mouse button until the browser has drawn the frame with the
answer in it, so it includes the rule, the save and the render. `--scripted` calls `click()` from a
script instead. Typing is timed from the moment that it is sent, after the kit's pause, and so
against scripted clicks. The two widgets take turns of ten clicks, and the bare one's turn waits
until the kit has gone quiet.
"""

import random
import statistics
from argparse import Namespace
from collections.abc import Iterator
from itertools import cycle, repeat

from campaigns import WORDS, saves
from panels import BUILDER, Panel, chosen
from report import options, ratio, row, table

from tests.browser.lab import Lab, standalone
from tests.browser.player import Player
from utopia_nb import Campaign

TARGET, TURN, WARM_UP = 2.5, 10, 2

BARE = '''
import anywidget, traitlets
class Bare(anywidget.AnyWidget):
    _esm = """export default { render({model, el}) {
      const button = el.appendChild(document.createElement("button"));
      button.className = "bare";
      const paint = () => { button.textContent = model.get("n"); };
      button.onclick = () => model.send({});
      model.on("change:n", paint); paint();
    } }"""
    n = traitlets.Int(0).tag(sync=True)
    def __init__(self):
        super().__init__()
        self.on_msg(lambda *_: setattr(self, "n", self.n + 1))
'''

AIM = """async ([selector, word, scripted]) => {
  const target = [...document.querySelectorAll(selector)].at(-1);
  const root = target.closest(".un-live");
  const until = (done) => new Promise((resolve) => {
    const observer = new MutationObserver(() => done() && resolve(observer.disconnect()));
    observer.observe(root ?? target, { attributes: true, childList: true });
  });
  const sending = () => root?.hasAttribute("data-sending");
  const typed = word !== null;
  async function start() {
    if (!scripted) {
      const release = (resolve) => addEventListener("pointerup", resolve, { once: true });
      return (await new Promise(release)).timeStamp;
    }
    await new Promise((resolve) => setTimeout(resolve, 150 + Math.random() * 17));
    if (typed) {
      target.value = target.matches("textarea") ? `${target.value} ${word}` : word;
      target.dispatchEvent(new InputEvent("input", { bubbles: true, inputType: "insertText" }));
      await until(sending);
    }
    return performance.now();
  }
  target.scrollIntoView({ block: "center" });
  window.taken = start().then(async (began) => {
    const answered = until(() => !sending());
    if (scripted && !typed) target.click();
    await answered;
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - began;
  });
  const box = target.getBoundingClientRect();
  return scripted ? null : [box.x + box.width / 2, box.y + box.height / 2];
}"""


def click(lab: Lab, selector: str, word: str | None, scripted: bool) -> float:
    """The milliseconds that one click takes to show."""
    if place := lab.evaluate(AIM, [selector, word, scripted]):
        lab.page.mouse.move(*place)
        lab.page.wait_for_timeout(50)
        lab.page.mouse.click(*place, delay=100 + 17 * random.random())
    taken = lab.evaluate("() => window.taken")
    if notice := lab.evaluate("() => document.querySelector('.un-notice span')?.innerText"):
        raise RuntimeError(notice)
    return taken


def measure(lab: Lab, panel: Panel, given: Namespace) -> list[str]:
    """The median and the 95th percentile, in the panel's notebook."""
    lab.run_all()
    player = Player(lab)
    player.cell.locator("h2").click()  # JupyterLab scrolls to a cell when it is first clicked.
    lab.page.wait_for_timeout(500)
    for label in panel.open_with:
        player.click(label, exact=True)
    kit = (f".un-live {each}" for each in cycle(panel.clicks))
    typing = lab.page.locator(f".un-live {panel.clicks[0]}:is(textarea, [type=search])").count()
    words, scripted = cycle(WORDS if typing else [None]), bool(typing or given.scripted)

    def turn(selectors: Iterator[str], words: Iterator[str | None]) -> list[float]:
        clicks = range(WARM_UP + TURN)
        return [click(lab, next(selectors), next(words), scripted) for _ in clicks][WARM_UP:]

    ours, theirs = [], []
    while len(ours) < given.clicks:
        ours += turn(kit, words)
        lab.page.wait_for_selector("[data-slow-odds]", state="detached")
        lab.page.wait_for_timeout(1000)  # The kit then copies the save to the browser.
        theirs += turn(repeat(".bare"), repeat(None))
    ours, theirs = (statistics.quantiles(s, n=20, method="inclusive") for s in (ours, theirs))
    return [ratio(ours[9], theirs[9], "ms", TARGET), ratio(ours[18], theirs[18], "ms")]


def main(given: Namespace) -> None:
    """Print a row for each panel. They share one notebook, whose save is swapped."""
    table(f"Click to repaint in chapter {given.weeks}", "Game", "Panel", "Median", "p95")
    with standalone() as lab:
        opening = "from utopia_nb import Campaign\ngame = Campaign.open('clicks.campaign')"
        chapter = "getattr(game, game.session.game.unit)()"
        lab.write("clicks.ipynb", BARE + opening, "Bare()", chapter)
        lab.open("clicks.ipynb")
        save = lab.folder / "clicks.campaign"
        for game in given.games:
            for name, panel in chosen(given, game).items():
                lab.command("notebook:clear-all-cell-outputs")
                lab.evaluate("() => localStorage.clear()")
                save.unlink(missing_ok=True)
                if panel is BUILDER:
                    Campaign.start(save, game=game)
                else:
                    panel.campaign(saves(given.folder, game, given.seed)[given.weeks], save)
                row(game, name, *measure(lab, panel, given))


if __name__ == "__main__":
    with options(__doc__) as arguments:
        main(arguments)
