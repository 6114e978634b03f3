"""Every panel, drawn in a real JupyterLab cell: axe-core's verdict, and whether it fits."""

import os

import pytest

from tests.browser.server import CHECKOUT
from tests.support import gallery

AXE = CHECKOUT / "node_modules/axe-core/axe.min.js"
DRAW = "(html) => { document.querySelector('.un-live').innerHTML = html; }"
FAULTY = '<p style="opacity: 0.2">Too faint</p><p style="width: 2000px">Too wide</p>'
UNFOLD = "document.querySelectorAll('.un-live details').forEach((each) => { each.open = true; })"
# axe passes over text that is scrolled out of sight or on a gradient. So the widget gets the page
# to itself, nothing in it scrolls, and each gradient is given its lightest colour.
FLAT = """
html, body { height: auto !important; overflow: visible !important }
body { background: var(--jp-layout-color1) !important }
.un-live :is(div, section, ul) { max-height: none !important; overflow: visible !important }
.un-columns, .un-page, .un-shop { flex: none !important; contain: none !important }
.un-sphere, .un-catalog { height: auto !important }
.un-bar { background: #2c0f3a !important }
.un-last-roll { background: #35205e !important }
"""
FINDINGS = """async () => {
  const options = { resultTypes: ["violations"], preload: false, selectors: false };
  // A theme changes only colours.
  if (document.body.dataset.jpThemeLight === "false") {
    options.runOnly = ["color-contrast", "link-in-text-block"];
  }
  const { violations } = await axe.run(".un-live", options);
  return violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 160)}`));
}"""
# What sticks out of the cell, or makes a box scroll sideways.
OVERFLOW = """() => {
  const root = document.querySelector(".un-live");
  const { left, right } = root.getBoundingClientRect();
  const outside = (box) => box.width > 1 && (box.left < left - 1 || box.right > right + 1);
  const scrolls = (each) => each.scrollWidth > each.clientWidth + 1
    && ["auto", "scroll"].includes(getComputedStyle(each).overflowX);
  const isCut = (each) => getComputedStyle(each.parentElement).textOverflow === "ellipsis";
  return [...root.querySelectorAll("*:not(svg *)")]
    .filter((each) => (outside(each.getBoundingClientRect()) && !isCut(each)) || scrolls(each))
    .map((each) => each.outerHTML.slice(0, 160));
}"""


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    return gallery.everything(tmp_path_factory.mktemp("gallery"))


@pytest.fixture
def faults_found_by(lab, pages):
    """Runs a check on each page, with everything unfolded. Returns each fault and where it is."""
    lab.page.emulate_media(reduced_motion="reduce")
    lab.open("start.ipynb")
    lab.page.wait_for_selector(".un-live form")
    # The start page repaints itself, so the pages are drawn in a copy of its element.
    lab.page.locator(".un-live").evaluate("(root) => root.replaceWith(root.cloneNode(true))")

    def faults_found_by(check):
        lab.page.evaluate(DRAW, FAULTY)
        assert lab.page.evaluate(check), "the check passes a faulty page"
        faults = {}
        for name, html in pages.items():
            lab.page.evaluate(DRAW, html)
            lab.page.evaluate(UNFOLD)
            faults = dict.fromkeys(lab.page.evaluate(check), name) | faults
        return "\n".join(f"{name}: {fault}" for fault, name in faults.items())

    return faults_found_by


@pytest.mark.spoils_page
def test_axe_finds_nothing_serious(lab, faults_found_by):
    if not AXE.exists():
        (pytest.fail if os.getenv("CI") else pytest.skip)("No axe-core: run npm install")
    lab.page.evaluate("main.replaceWith(document.querySelector('.un-live'))")
    lab.page.add_script_tag(path=AXE)
    lab.page.add_style_tag(content=FLAT)
    for theme in ("light", "dark"):
        lab.theme(theme)
        faults = faults_found_by(FINDINGS)
        assert not faults, f"{theme}:\n{faults}"


def test_nothing_overflows_sideways(lab, faults_found_by):
    for width, height in [(400, 800), (900, 700), (1366, 650)]:
        lab.page.set_viewport_size({"width": width, "height": height})
        lab.page.wait_for_function(
            "(width) => Math.abs(width - document.querySelector('.jp-Cell').offsetWidth) < 150",
            arg=width,
        )
        faults = faults_found_by(OVERFLOW)
        assert not faults, f"{width} px wide:\n{faults}"
