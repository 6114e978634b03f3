"""Click to repaint in real JupyterLab, against a bare anywidget in the same page.

A sample runs from the click until the browser has laid out the frame with the answer in it, so it
includes the rule, the save and the render. Bare and kit clicks alternate. Typing is timed from the
moment that it is sent, after the pause that the kit waits for.
"""

import statistics
from argparse import Namespace
from itertools import cycle

from campaigns import WORDS, saves
from panels import BUILDER, Panel, chosen
from report import in_turn, options, ratio, row, table

from browser.lab import Lab, standalone
from browser.player import Player
from utopia_nb import Campaign

TARGET, WARM_UP = 2, 2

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

TIME_CLICK = """async ([selector, word]) => {
  const target = [...document.querySelectorAll(selector)].at(-1);
  const root = target.closest(".un-live");
  const until = (done) => new Promise((resolve) => {
    const observer = new MutationObserver(() => done() && resolve(observer.disconnect()));
    observer.observe(root ?? target, { attributes: true, childList: true });
  });
  const sending = () => root?.hasAttribute("data-sending");
  await new Promise((resolve) => setTimeout(resolve, 150 + Math.random() * 17));
  let start = performance.now();
  if (target.matches("textarea, [type=search]")) {
    target.value = target.matches("textarea") ? `${target.value} ${word}` : word;
    target.dispatchEvent(new InputEvent("input", { bubbles: true, inputType: "insertText" }));
    await until(sending);
    start = performance.now();
  } else target.click();
  await until(() => !sending());
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - start;
}"""


def measure(lab: Lab, panel: Panel, clicks: int) -> list[str]:
    """The median and the 95th percentile, in the panel's notebook."""
    lab.run_all()
    player = Player(lab)
    for label in panel.open_with:
        player.click(label, exact=True)
    selectors, words = cycle(panel.clicks), cycle(WORDS)

    def kit() -> float:
        taken = lab.evaluate(TIME_CLICK, [f".un-live {next(selectors)}", next(words)])
        if notice := lab.evaluate("() => document.querySelector('.un-notice span')?.innerText"):
            raise RuntimeError(notice)
        return taken

    samples = in_turn(clicks + WARM_UP, kit, lambda: lab.evaluate(TIME_CLICK, [".bare"]))
    ours, theirs = (statistics.quantiles(s[WARM_UP:], n=20, method="inclusive") for s in samples)
    return [ratio(ours[cut], theirs[cut], "ms", TARGET) for cut in (9, 18)]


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
                row(game, name, *measure(lab, panel, given.clicks))


if __name__ == "__main__":
    with options(__doc__) as arguments:
        main(arguments)
