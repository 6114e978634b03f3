"""However it was patched, the page is what its latest HTML says."""

import json
import random

import pytest

from tests.browser.player import Player
from tests.browser.steps import begun
from utopia_nb import Campaign

LISTEN = """() => {
  const { kernel } = jupyterapp.shell.currentWidget.sessionContext.session;
  kernel.iopubMessage.connect((_, message) => {
    const { html, parts } = message.content.data?.content?.frame ?? {};
    const whole = parts?.map((part) => typeof part === "number" ? latest[part] : part);
    window.latest = whole ?? html?.split("<!--piece-->") ?? window.latest;
  });
}"""
BOTH = """() => {
  const local = ["open", "list", "hidden", "data-lm-suppress-shortcuts"];
  // Which columns show is the browser's own affair.
  const isLocal = ({ name, ownerElement }) => local.includes(name)
    || (/^aria-(expanded|current)$/.test(name)
      && ownerElement.matches("[data-toggle], [data-column]"));
  const outline = (root) => [...root.querySelectorAll("*:not([data-own] *)")].map((each) => [
    each.localName,
    [...each.attributes].filter((a) => !isLocal(a)).map((a) => a.name + a.value).sort(),
    [...each.childNodes].map((node) => node.nodeType === Node.TEXT_NODE ? node.data : "").join(""),
    each.closest("[data-form], [data-edit], [data-ui]") && [each.value, each.checked],
  ]);
  const fresh = document.createElement("div");
  fresh.innerHTML = window.latest.join("").trim();
  // As text, since Playwright is slow to hand over nested arrays.
  return JSON.stringify([outline(document.querySelector(".un-live")), outline(fresh)]);
}"""
FIRST_SIZE = """() => new MutationObserver(() => {
  const past = document.querySelector(".un-stage-closed");
  if (past?.offsetParent) window.size ??= [past.offsetWidth, past.offsetHeight];
}).observe(document.body, { childList: true, subtree: true })"""
CLICKABLE = (
    ":is(.un-tabs > *, [data-key=go], [data-key=undo], .un-offer, .un-pill, [data-step],"
    " [data-form] .un-chip > input, [data-do*='\"show\"']):not(:disabled, [data-key=share] *)"
)


@pytest.mark.parametrize(("name", "hero"), [("utopia", "Dillion"), ("ghosting", "Hacker")])
def test_a_patched_page_matches_a_fresh_one(lab, name, hero):
    game = Campaign.start(lab.folder / "a.campaign", game=name, character=hero, seed=1, ask=False)
    unit = game.session.game.unit
    getattr(game, unit)(1).begin()
    opening = 'from utopia_nb import Campaign\ngame = Campaign.open("a.campaign")'
    lab.write("a.ipynb", opening, f"game.{unit}(1)")
    lab.open("a.ipynb")
    lab.page.evaluate(LISTEN)
    lab.run_all()  # Later frames build on the first.
    player, dice = Player(lab), random.Random(1)
    player.click("Oracle")
    for turn in range(60):
        targets = player.cell.locator(CLICKABLE)
        targets.nth(dice.randrange(targets.count())).dispatch_event("click")
        player.settle()
        patched, fresh = json.loads(lab.page.evaluate(BOTH))
        assert patched == fresh, turn


def test_finished_writing_boxes_are_let_go(lab):
    _, player = begun(lab)
    lab.page.evaluate("window.boxes = []")
    for n in range(8):
        player.field("Write").fill(f"Passage {n}.")
        lab.page.evaluate("void boxes.push(new WeakRef(document.querySelector('.un-compose')))")
        player.click("Add to story")
    lab.page.request_gc()
    assert lab.page.evaluate("boxes.filter((box) => box.deref()).length") < 4


@pytest.mark.spoils_page
def test_a_past_chapter_holds_its_place_until_it_is_laid_out(lab):
    game, _ = begun(lab)
    game.week(1).close()
    lab.page.evaluate(FIRST_SIZE)
    lab.run_all()
    lab.page.wait_for_function("window.size")
    assert min(lab.page.evaluate("size")) > 100
