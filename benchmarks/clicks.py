"""Click to repaint in real JupyterLab, against a bare anywidget in the same page.

    python benchmarks/clicks.py [--weeks N] [--clicks N] [PANEL...]

A sample runs from the click until the browser has laid out the frame with the answer in it, so it
includes the rule, the save and the render. Bare and kit clicks alternate.
"""

import argparse
import statistics
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from campaigns import SCENES, Scene

from browser.lab import Lab, standalone
from browser.player import Player

BARE = '''
import anywidget, traitlets
class Bare(anywidget.AnyWidget):
    _esm = """export default { render({model, el}) {
      const button = el.appendChild(document.createElement("button"));
      button.id = "bare";
      const paint = () => { button.textContent = model.get("n"); };
      button.onclick = () => model.send({});
      model.on("change:n", paint); paint();
    } }"""
    n = traitlets.Int(0).tag(sync=True)
bare = Bare()
bare.on_msg(lambda *_: setattr(bare, "n", bare.n + 1))
bare
'''

TIME_CLICK = """async (selectors) => {
  const target = selectors.map((s) => [...document.querySelectorAll(s)].at(-1)).find(Boolean);
  const root = target.closest(".un-live");
  await new Promise((resolve) => setTimeout(resolve, 250 + Math.random() * 17));
  const start = performance.now();
  await new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (root?.hasAttribute("data-sending")) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(resolve));
    });
    observer.observe(root ?? target, { attributes: true, childList: true });
    target.click();
  });
  return performance.now() - start;
}"""


def measure(lab: Lab, name: str, scene: Scene, weeks: int, clicks: int) -> str:
    game = scene.build(lab.folder / f"{name}.campaign", weeks)
    opening = f'from utopia_nb import Campaign\ngame = Campaign.open("{name}.campaign")'
    chapter = f"game.{game.session.game.unit}({game.session.calendar.chapter})"
    lab.notebook(f"{name}.ipynb", opening, BARE, chapter)
    player = Player(lab)
    for label in scene.open_with:
        player.click(label, exact=True)
    bare, kit = [], []
    for number in range(clicks + 4):
        bare.append(lab.page.evaluate(TIME_CLICK, ["#bare"]))
        kit.append(lab.page.evaluate(TIME_CLICK, scene.clicks[number % len(scene.clicks)]))
        assert not player.cell.locator(".un-notice span").count(), player.cell.inner_text()
    lab.save()
    lab.command("application:close")
    cells = []
    for cut in (9, 18):  # The median and the 95th percentile.
        ours, theirs = (statistics.quantiles(each[4:], n=20)[cut] for each in (kit, bare))
        cells.append(f"{ours / theirs:.2f}x ({ours:.0f} ms / {theirs:.0f} ms)")
    return f"| {name} | {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("panels", nargs="*", default=list(SCENES), metavar="PANEL")
    parser.add_argument("--weeks", type=int, default=5)
    parser.add_argument("--clicks", type=int, default=60)
    options = parser.parse_args()
    print("| Panel | Median | p95 |\n|---|---|---|")
    with standalone() as lab:
        for name in options.panels:
            print(measure(lab, name, SCENES[name], options.weeks, options.clicks), flush=True)


if __name__ == "__main__":
    main()
