"""The site, side by side with Pyodide alone and with JupyterLab, in one Chromium.

Times run from the start of the navigation. A first visit has a new profile, and so nothing cached.
Everything is served from loopback, so none of the figures includes a real network.
"""

import gzip
import shutil
import statistics
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from types import SimpleNamespace

from campaigns import LONG, SHORT, saves
from clicks import TURN, WARM_UP, click
from panels import GO, UNDO
from playwright.sync_api import BrowserContext, Page, sync_playwright
from report import in_turn, options, ratio, row, table

from tests.browser.lab import Lab
from tests.browser.server import serve
from tests.site.visitor import Visitor, browser_of, serving
from utopia_nb.hosts.web.building import build_site
from utopia_nb.publish.site.downloads import pyodide

ROUNDS = 3
BARE = {
    "index.html": b"""<script>
      new Worker("worker.js", { type: "module" }).onmessage = () => { document.title = "ready"; };
    </script>""",
    "worker.js": b"""import { loadPyodide } from "./pyodide.mjs";
      await loadPyodide();
      postMessage("ready");""",
}
# Notes when each moment first comes, and presses the first button as soon as there is one.
WATCH = """window.moments = {};
  const has = (selector) => document.querySelector(selector);
  const signs = {
    bare: () => document.title === "ready",
    diary: () => has(".un-compose") && has(".un-prose"),
    ready: () => has("#status[data-state=ready]"),
    builder: () => has("[data-key=pregens]"),
  };
  new MutationObserver(() => {
    for (const [name, sign] of Object.entries(signs)) {
      if (name in moments || !sign()) continue;
      moments[name] = null;
      requestAnimationFrame(() => setTimeout(() => { moments[name] = performance.now(); }));
    }
    if (location.search === "?press" && has(".un-library-new .un-primary") && !window.pressed) {
      window.pressed = true;
      has(".un-library-new .un-primary").click();
    }
  }).observe(document, { subtree: true, childList: true, attributes: true });"""


def visit(browser: BrowserContext, url: str, *moments: str) -> list[float]:
    """The milliseconds until each moment, in a new tab."""
    with closing(browser.new_page()) as page:
        page.add_init_script(WATCH)
        page.goto(url, wait_until="commit")
        return [_moment(page, name) for name in moments]


def _moment(page: Page, name: str) -> float:
    return page.wait_for_function(f"() => window.moments?.{name}", polling=250).json_value()


def medians(*measures: Callable[[], list[float]]) -> list[list[float]]:
    """The median of each figure of each measure."""
    samples = in_turn(ROUNDS, *measures)
    return [[*map(statistics.median, zip(*each, strict=True))] for each in samples]


def clicks(page: Page) -> list[float]:
    """A turn of rolling and undoing. Each is saved before it shows."""
    page.bring_to_front()
    selectors = islice(cycle([f".un-live {GO}", f".un-live {UNDO}"]), WARM_UP + TURN)
    holder = SimpleNamespace(page=page, evaluate=page.evaluate)
    return [click(holder, each, None, False) for each in selectors][WARM_UP:]


def main(given: Namespace) -> None:
    """Print the table."""
    www, home, game = given.scratch / "www", given.scratch / "lab", given.games[0]
    played = saves(given.folder, game, given.seed)
    files = build_site(www / str(SHORT))
    shutil.copytree(www / str(SHORT), www / str(LONG))
    for folder in (www / "bare", home):
        folder.mkdir()
    for name, content in (pyodide() | BARE).items():
        (www / "bare" / name).write_bytes(content)
    table("The site", "Work", "Against", "Measured")
    with serving(www) as site, sync_playwright() as playwright:
        bare, short, long = (f"{site.origin}/{path}/" for path in ("bare", SHORT, LONG))

        def first_visit(url: str, *moments: str) -> list[float]:
            with browser_of(playwright, site.origin) as browser:
                return visit(browser, url, *moments)

        [alone], [ready, builder] = medians(
            partial(first_visit, bare, "bare"),
            partial(first_visit, f"{short}?press", "ready", "builder"),
        )
        against = "Pyodide starting"
        row("First visit, until the library answers", against, ratio(ready, alone, "ms", 1.5))
        row("The same, until a new campaign is open", against, ratio(builder, alone, "ms", 1.5))

        with serve(home) as server, browser_of(playwright, site.origin, server.origin) as browser:
            for url, length in ((short, SHORT), (long, LONG)):
                visitor = Visitor(browser, url).wait().give(played[length])
                visitor.wait_until_offline_ready()
                visitor.page.close()
            [alone], [diary, few], [_, many] = medians(
                partial(visit, browser, bare, "bare"),
                *(partial(visit, browser, url, "diary", "ready") for url in (short, long)),
            )
            row("A return visit, until the diary shows", against, ratio(diary, alone, "ms", 0.25))
            row(f"Opening {LONG} chapters", f"{SHORT} chapters", ratio(many, few, "ms", 2))
            ours, theirs = _clicks(browser, short, Lab(server, browser.new_page()), played[SHORT])
            row("A click, with its save", "JupyterLab", ratio(ours, theirs, "ms", 1.5))
    size = sum(min(len(each), len(gzip.compress(each))) for each in files.values())
    row("The whole site, compressed", "15 MB", f"{size / 1e6:.1f} MB")


def _clicks(browser: BrowserContext, url: str, lab: Lab, save: Path) -> list[float]:
    (lab.folder / "a.campaign").write_bytes(save.read_bytes())
    opening = "from utopia_nb import Campaign\ngame = Campaign.open('a.campaign')"
    lab.notebook("a.ipynb", opening, "getattr(game, game.session.game.unit)()")
    lab.page.locator(".un-live h2").click()  # JupyterLab scrolls to a cell when it is clicked.
    pages = Visitor(browser, url).wait().page, lab.page
    turns = in_turn(ROUNDS, *(partial(clicks, page) for page in pages))
    return [statistics.median(sample for turn in each for sample in turn) for each in turns]


if __name__ == "__main__":
    with options(__doc__) as arguments:
        main(arguments)
