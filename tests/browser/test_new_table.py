"""Pasting and dropping a table in real JupyterLab."""

from playwright.sync_api import expect

from tests.browser.steps import begun

DROP = """(form) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File(["d6,Find\\n1-5,1d4 rats\\n6,A key"], "finds.csv"));
  form.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def test_a_table_is_pasted_or_dropped_and_then_rolled(lab):
    game, player = begun(lab)
    player.click("Oracle", exact=True)
    player.click("Add a table")
    player.field("Paste its rows").fill("- 2 stims\n- 1 pistol")
    rows = player.cell.locator(".un-read-rows td")
    expect(rows).to_have_text(["2 stims", "1 pistol"])
    player.cell.locator("[data-drop]").evaluate(DROP)
    expect(rows).to_have_text(["1d4 rats", "A key"])
    player.click("Use this table")
    player.click("Roll on it")
    expect(player.cell.get_by_role("log")).to_contain_text("Finds: ")
    assert game.latest.answer[0] in "1234A"
