"""Arranging the story in a real browser, and switching between the book's readings."""

from playwright.sync_api import expect

from tests.browser.steps import begun, story, write
from utopia_nb import Campaign


def test_the_story_is_arranged_by_keyboard_and_mouse(lab):
    game, player = begun(lab)
    keys, focused = lab.page.keyboard, lab.page.locator(":focus")
    write(lab, "Rain 🌧 fell. Sleet followed.")
    player.field("Write").fill("I knock.")
    player.click("Oracle", exact=True)
    player.click("Ask", exact=True)
    expect(player.field("Write")).to_have_value("")
    write(lab, "Nobody comes.")
    assert [each.kind for each in game.diary.blocks(1)[-3:]] == ["passage", "line", "passage"]

    player.click("Edit this passage")
    player.field("Edit this passage").evaluate("box => box.setSelectionRange(13, 13)")
    player.click("Split at the caret")
    expect(focused).to_have_accessible_name("Arrange this passage")
    keys.press("Tab")
    keys.press("Tab")
    for _ in range(2):
        expect(focused).to_have_accessible_name("Move down")
        keys.press("Enter")
        player.settle()
    assert story(lab) == ["Rain 🌧 fell.", "I knock.", "Sleet followed.", "Nobody comes."]

    player.click("Write above")
    expect(focused).to_have_accessible_name("Edit this passage")
    keys.type("A bolt slid.")
    keys.press("Control+Enter")
    added = player.cell.locator(".un-block", has_text="A bolt slid.")
    added.get_by_label("Arrange this passage").click()
    player.click("Delete", exact=True)
    expect(focused).to_have_text("Bring back")
    keys.press("Enter")
    expect(focused).to_have_attribute("aria-expanded", "true")
    keys.press("Escape")
    expect(player.cell.locator(".un-block-menu")).to_have_count(0)
    assert story(lab)[2] == "A bolt slid."

    player.click("Close week", exact=True)
    player.click("Close week 1")
    player.take_suggestions()
    player.click("Edit this passage")
    keys.press("Control+Enter")
    expect(focused).to_have_accessible_name("Arrange this passage")


def test_a_finished_passage_comes_into_sight_above_the_line_of_its_newcomer(lab):
    _, player = begun(lab)
    box = player.field("Write")
    box.fill("Rain.\n\n" * 40 + "At last I see")
    box.press_sequentially(" @Vex")
    lab.page.get_by_role("option", name="Vex new person").click()
    expect(player.cell.locator(".un-story")).to_contain_text("Met Vex")
    player.click("Add to story")
    expect(player.cell.locator(".un-story a.un-mention")).to_be_in_viewport()


def test_the_books_switch_shows_more_and_less(lab):
    game = Campaign.start(lab.folder / "a.campaign", character="Dillion", seed=7, ask=False)
    game.week(1).begin()
    game.week(1).write("opening", "Rain again.")
    game.week(1).use_skill("pick the lock", skill="sneak", difficulty=5, dice=[6, 7, 3, 3])
    game.export(lab.folder / "a.html")
    page = lab.page.context.new_page()
    page.set_content((lab.folder / "a.html").read_text("utf-8"))
    shown = {}
    for reading in ("Prose only", "Actual play", "Every number"):
        page.get_by_label(reading).check()
        text = page.inner_text("main")
        shown[reading] = [each in text for each in ("Rain again.", "pick the lock", " v 5")]
    page.close()
    assert list(shown.values()) == [[True, False, False], [True, True, False], [True, True, True]]
