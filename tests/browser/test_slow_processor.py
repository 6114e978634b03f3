"""Widgets wake even if the page fails to draw them at first."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import begun

# anywidget gives a widget's script two seconds to load. Throttling alone passes that only by luck.
STALL_SCRIPTS = """
window.stalling = true;
window.Blob = class extends Blob {
  constructor(parts, options) {
    const stalls = window.stalling && String(parts).includes("All that travels with each widget");
    const stall = "await new Promise((resolve) => setTimeout(resolve, 2500));";
    super(stalls ? [stall, ...parts] : parts, options);
  }
};
"""
LOSE_BUNDLE = """() => jupyterapp.shell.currentWidget.sessionContext.session.kernel.requestExecute({
  code: "from utopia_nb.hosts.jupyter import view_widget; view_widget.shared_bundle().comm.close()",
}).done.then(() => {})"""


@pytest.mark.spoils_page
def test_several_notebooks_wake_after_a_reload_on_a_slow_processor(lab):
    lab.open("start.ipynb")
    game, player = begun(lab)
    lab.page.add_init_script(STALL_SCRIPTS)
    devtools = lab.page.context.new_cdp_session(lab.page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 2})
    lab.reload()
    expect(lab.page.locator("[data-utopia=awake]")).to_have_count(2)
    lab.page.evaluate("window.stalling = false")
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    player.click("Roll ·")
    assert len(game.rolls) == 1
    lab.open("start.ipynb")
    expect(lab.page.get_by_role("button", name="New campaign")).to_be_visible()


def test_a_week_wakes_when_the_page_missed_the_shared_script(lab):
    game, player = begun(lab)
    lab.evaluate(LOSE_BUNDLE)
    lab.reload()
    player.click("Roll ·")
    assert len(game.rolls) == 1
