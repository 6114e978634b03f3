"""What a roll needs is all in view at once on a laptop."""

from tests.browser.player import Player
from tests.support.notebooks import write_notebook
from utopia_nb import Campaign

COVERED = """(cell, selectors) => selectors.filter((selector) => {
  const element = cell.querySelector(selector);
  const { x, width, top, bottom } = element.getBoundingClientRect();
  const shows = (y) => element.contains(document.elementFromPoint(x + width / 2, y));
  return !shows(top + 2) || !shows(bottom - 2);
})"""
CLEAR_ROWS = """() => {
  const canvas = document.querySelector(".un-net canvas");
  if (!canvas?.height) return null;
  const { width, height } = canvas;
  const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
  const last = data.findLastIndex(Boolean);
  return last >= 0 && [height - Math.ceil(last / 4 / width)];
}"""
ROLL = [".un-bar", ".un-side .un-last-roll", ".un-stakes", "[data-key=go]"]


def test_the_dice_the_odds_and_the_button_show_together(lab):
    lab.page.set_viewport_size({"width": 1366, "height": 768})
    game = Campaign.start(lab.folder / "a.campaign", character="Janos", seed=7, ask=False)
    week = game.week(1)
    week.begin(dice=[4, 1, 1])
    week.override("a long form", knowledge=[f"topic number {n}" for n in range(30)])
    week.use_skill("climb", skill="athletics", difficulty=2, dice=[6, 7])
    write_notebook(lab.folder / "a.ipynb", save_name="a.campaign", title="Laptop")
    lab.open("a.ipynb")
    player = Player(lab)
    player.cell.locator(".un-stakes").wait_for()
    player.cell.evaluate("(cell) => cell.scrollIntoView()")
    for top in (0, 1000):
        player.cell.locator(".un-side").evaluate("(side, top) => side.scrollTo(0, top)", top)
        assert player.cell.evaluate(COVERED, ROLL) == []

    player.field("Action").select_option("fight")
    player.settle()
    player.click("Start a fight")
    assert player.cell.evaluate(COVERED, [*ROLL, ".un-board", ".un-takes"]) == []


def test_the_net_map_leaves_room_under_its_lowest_label(lab):
    lab.page.set_viewport_size({"width": 1366, "height": 768})
    save = lab.folder / "a.campaign"
    run = Campaign.start(save, game="ghosting", character="Hacker", seed=3, ask=False)
    run.scene(1).jack_in("Chibutsu")
    for name in ("Payroll", "Cameras"):
        run.scene(1).add_node(name)
    opening = 'from utopia_nb import Campaign\ngame = Campaign.open("a.campaign")'
    lab.notebook("a.ipynb", opening, "game.scene(1)")
    lab.page.wait_for_function(CLEAR_ROWS)
    assert lab.page.evaluate(CLEAR_ROWS)[0] >= 6
