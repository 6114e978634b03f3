"""A reload, a restart or a slow kernel in the middle of a sentence, in each kind of box."""

from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.steps import begun
from tests.support.chapters import texts
from utopia_nb import Campaign

SLOW_KERNEL = """import os, time
from utopia_nb.widgets.screen import Screen
def held(screen, message, handle=Screen.handle):
    while os.path.exists("hold"):
        time.sleep(0.02)
    return handle(screen, message)
Screen.handle = held"""


def slow(lab):
    """A notebook whose widget gets no answer while the file that is returned exists."""
    game = Campaign.start(lab.folder / "a.campaign", game="ghosting", character="Hacker", ask=False)
    game.scene(1).begin()
    opening = 'from utopia_nb import Campaign\ngame = Campaign.open("a.campaign", ask=False)'
    lab.notebook("slow.ipynb", SLOW_KERNEL, opening, "game.scene(1)")
    return game.scene(1), Player(lab), lab.folder / "hold"


def kept(lab):
    stored = lab.page.evaluate("Object.keys(localStorage)")
    return [key for key in stored if key.endswith(("/fields", "/unsaved"))]


def test_a_sentence_goes_on_while_a_new_widget_finds_its_box(lab):
    scene, player, hold = slow(lab)
    player.field("Write").fill("The rain")
    player.click("Oracle")
    hold.touch()
    lab.command("notebook:run-cell")
    expect(player.field("Write")).to_have_value("")
    player.field("Write").press_sequentially(" had not", delay=120)
    lab.page.wait_for_timeout(800)  # Past an autosave.
    hold.unlink()
    player.settle()
    lab.page.keyboard.type(" stopped.")
    expect(player.field("Write")).to_have_value("The rain had not stopped.")
    player.click("Add to story")
    assert (texts(scene), kept(lab)) == (["The rain had not stopped."], [])


def finish_and_type_on(player, hold):
    player.lab.page.keyboard.press("Control+Enter")
    player.lab.page.keyboard.type("Then it")
    hold.unlink()
    player.settle()
    player.lab.page.keyboard.type(" froze.")


def test_typing_ahead_of_a_slow_kernel_loses_nothing(lab):
    scene, player, hold = slow(lab)
    player.field("Write").fill("It rained.")
    hold.touch()
    finish_and_type_on(player, hold)
    player.click("Oracle")
    assert texts(scene) == ["It rained.", "Then it froze."]

    thread = player.field("A new thread")
    thread.fill("Who called?")
    hold.touch()
    thread.press("Enter")
    thread.fill("Who paid")
    hold.unlink()
    expect(player.cell.get_by_role("button", name="Tie up Who called?")).to_be_visible()
    expect(thread).to_have_value("Who paid")


def test_words_typed_ahead_move_on_even_if_they_were_saved_in_the_old_box(lab):
    scene, player, hold = slow(lab)
    player.field("Write").fill("It rained.")
    hold.touch()
    player.cell.get_by_role("button", name="Oracle").dispatch_event("click")
    lab.page.keyboard.type(" Hard.")
    finish_and_type_on(player, hold)
    player.click("Add to story")
    assert texts(scene) == ["It rained. Hard.", "Then it froze."]


def test_one_line_boxes_keep_their_words_until_they_are_played(lab):
    game, player = begun(lab)
    game.week(1).override(bravado=1)
    game.week(1).use_skill("door", skill="sneak", difficulty=18, dice=[6, 7, 2, 2])

    lab.reload()
    player.cell.get_by_text("Physical dice").click()
    player.field("Faces for the option").fill("5")
    player.field("Any dice").fill("3d")
    player.click("Oracle")
    player.field("A yes-or-no question").fill("Is the door")
    player.field("A new thread").fill("Who sent")
    lab.restart_kernel()
    lab.reload()
    expect(player.field("A yes-or-no question")).to_have_value("Is the door")
    expect(player.field("A new thread")).to_have_value("Who sent")
    expect(player.field("A new clock")).to_have_value("")
    player.cell.get_by_role("navigation", name="Panels").get_by_role("button").first.click()
    expect(player.field("Faces for the option")).to_be_visible()
    player.click("Bravado")
    assert game.rolls.total[0] == 22
    player.take_suggestions()
    expect(player.field("Any dice")).to_have_value("3d")
    player.field("Any dice").fill("3d6")
    player.click("Free roll")
    player.click("Oracle")
    player.click("Ask", exact=True)
    player.click("Open thread")
    expect(player.cell.get_by_role("button", name="Tie up Who sent")).to_be_visible()
    assert kept(lab) == []


def test_a_field_edited_in_place_is_saved_after_a_reload(lab):
    game, player = begun(lab)
    player.click("Sheet", exact=True)
    player.field("New goal").fill("Find my")
    lab.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")
    player.field("Look").fill("A long")
    player.field("Title").fill("The hei")
    lab.page.reload()
    lab.wait_for("heist.ipynb")
    for label, words in {"New goal": "Find my", "Look": "A long", "Title": "The hei"}.items():
        expect(player.field(label)).to_have_value(words)
    player.settle()
    assert game.character.look == "A long"


def test_a_form_that_changes_shape_between_two_quick_clicks_is_still_emptied(lab):
    _, player, hold = slow(lab)
    player.field("Action").select_option("overcome")
    player.settle()
    form = player.cell.locator("[data-form=overcome]")
    task = form.locator("[name=task]")
    task.fill("climb")
    form.locator("[name=opposition]").fill("2000000000")
    expect(form.locator("[name=_dice]")).to_have_count(0)
    hold.touch()
    form.locator("[name=opposition]").fill("2")
    for n in (1, 2):
        form.locator("[name=skill]").nth(n).dispatch_event("click")
    hold.unlink()
    player.settle()
    form.locator("[data-key=go]").click()
    expect(player.cell.get_by_role("log")).to_contain_text("climb")
    player.settle()
    assert task.input_value() == ""


def test_a_field_whose_edit_was_done_anyway_follows_undo(lab):
    _, player, _ = slow(lab)
    player.click("Sheet", exact=True)
    concept = player.field("High concept")
    before = concept.input_value()
    concept.fill("Retired Legend")
    concept.press("Tab")
    player.click("Do it anyway")
    player.click("Undo")
    assert (concept.input_value(), kept(lab)) == (before, [])
