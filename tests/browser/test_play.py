"""Playing Utopia in real JupyterLab. The `lab` fixture fails any test whose page calls out."""

import json
import os
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.steps import begun
from tests.support.notebooks import write_notebook
from utopia_nb import Campaign


def test_a_newcomer_makes_a_character_and_plays_three_weeks(lab):
    lab.open("start.ipynb")
    player = Player(lab)
    player.click("New campaign")
    lab.wait_for("my-campaign.ipynb")
    player.field("Name").fill("Vex")
    player.field("Origin").select_option("Academic")
    player.field("Specialization").select_option("Medi")
    player.field("Skill point 1").select_option("science")
    player.click("Play as Vex")
    player.click("Begin week 1")
    game = Campaign.open(lab.folder / "my-campaign.campaign")
    for number in (1, 2, 3):
        expect(player.cell.get_by_role("heading", name=f"week {number}")).to_be_visible()
        player.field("Write").fill(f"Notes of week {number}.")
        player.click("Roll ·")
        assert number > 1 or player.clicks <= 8
        player.take_suggestions()
        player.click("Close week", exact=True)
        player.click(f"Close week {number}")
        player.take_suggestions()
        player.click("Next week")
        expect(lab.page.get_by_role("heading", name=f"week {number + 1}")).to_be_visible()
    assert lab.cells()[2:] == [f"game.week({n})" for n in (1, 2, 3, 4)]
    assert (game.character.name, game.character.skills["science"]) == ("Vex", 2)
    assert list(game.ledger.week) == [1, 2, 3]
    assert [game.week(n).entries[0].text for n in (1, 2, 3)] == [
        f"Notes of week {n}." for n in (1, 2, 3)
    ]


def test_a_choice_survives_a_kernel_restart_and_a_reload(lab):
    game, player = begun(lab)
    player.cell.get_by_text("More options").click()
    player.field("Set the difficulty").fill("40")
    player.field("My own dice").fill("6 7 2 2")
    player.click("Roll ·")
    expect(player.cell.get_by_text("17 falls 23 short of 40")).to_be_visible()
    lab.restart_kernel()
    lab.reload()
    player.click("Push")
    expect(player.cell.get_by_text("Complication owed")).to_be_visible()
    assert (game.rolls.total[0], game.rolls.pushed[0], game.character.danger) == (17, True, 1)


def test_half_typed_words_and_forms_survive_a_reload(lab):
    game, player = begun(lab)
    player.field("To do what").fill("climb the stack")
    player.cell.get_by_role("checkbox", name="theft").check()
    player.settle()
    lab.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")
    player.field("Write").fill("Typed with no kernel")
    lab.page.reload()
    lab.wait_for("heist.ipynb")
    expect(player.field("To do what")).to_have_value("climb the stack")
    expect(player.cell.get_by_role("checkbox", name="theft")).to_be_checked()
    player.settle()
    assert [entry.text for entry in game.week(1).entries] == ["Typed with no kernel"]


def test_run_all_leaves_the_save_as_it_was_even_after_an_undo_and_an_edit(lab):
    lab.notebook(
        "heist.ipynb",
        'from utopia_nb import Campaign\ngame = Campaign.start("heist.campaign", character="Sam")',
        'week = game.week(1)\nweek.begin()\nweek.write("opening", "Rain.")',
        'week.use_skill("lock", skill="sneak", difficulty=60).choose("push")\nweek',
    )
    player, save = Player(lab), lab.folder / "heist.campaign"
    for change in (False, True):
        if change:
            player.click("Undo")
            player.click("Edit this passage")
            player.field("Edit this passage").fill("Sleet.")
            player.click("Done")
        saved = save.read_bytes()
        lab.run_all()
        expect(player.cell.get_by_text("Sleet." if change else "Rain.", exact=True)).to_be_visible()
        player.settle()
        assert save.read_bytes() == saved
    assert len(Campaign.open(save).rolls) == 0


def test_typing_never_reaches_the_notebook(lab):
    game, player = begun(lab)
    cells = lab.cells()
    player.click("Sheet", exact=True)
    player.click("Play", exact=True)
    for keys in ("a", "d", "d", "Control+z", "b", "x"):
        lab.page.keyboard.press(keys)
    box = player.field("Write")
    box.press_sequentially("a dd, typed across several autosaves", delay=150)
    expect(box).to_be_focused()
    expect(box).to_have_value("a dd, typed across several autosaves")
    for keys in ("Control+z", "Control+Shift+z", "Shift+Enter"):
        lab.page.keyboard.press(keys)
    player.click("Add to story")
    assert lab.cells() == cells
    assert game.week(1).entries[0].text.strip() == "a dd, typed across several autosaves"


def test_a_double_click_rolls_once(lab):
    game, player = begun(lab)
    game.week(1).override(skills={"sneak": 20})
    player.click("Sheet", exact=True)
    player.click("Play", exact=True)
    player.cell.get_by_role("button", name="Roll ·").dblclick(delay=60)
    player.settle()
    assert len(game.rolls) == 1


def test_without_a_kernel_the_notebook_reads_as_a_diary(lab):
    _, player = begun(lab)
    player.field("Write").fill("It cost $5 and $9 in *bribes*.")
    player.click("Add to story")
    expect(player.notebook.locator(".un-static")).to_contain_text("bribes")
    lab.save()
    # Under another opening cell the notebook does not wake, as for a reader without the kit.
    text = (
        (lab.folder / "heist.ipynb")
        .read_text("utf-8")
        .replace("from utopia_nb import", "from x import")
    )
    (lab.folder / "reader.ipynb").write_text(text, "utf-8")
    lab.server.trust(lab.folder / "reader.ipynb")
    lab.open("reader.ipynb")
    panel = player.notebook
    expect(panel.locator(".un-static").get_by_text("It cost $5 and $9 in bribes.")).to_be_visible()
    expect(panel.locator(".jp-OutputArea-child:visible")).to_have_count(1)


def test_a_notebook_whose_save_is_missing_says_so(lab):
    write_notebook(lab.folder / "heist.ipynb", save_name="heist.campaign", title="Heist")
    lab.open("heist.ipynb")
    expect(lab.page.get_by_text("heist.campaign is missing").first).to_be_visible()
    assert not (lab.folder / "heist.campaign").exists()


def test_the_tray_sheet_and_sphere_work_alone_and_in_step(lab):
    opening = 'from utopia_nb import Campaign\ngame = Campaign.start("h.campaign", character="Sam")'
    lab.notebook("parts.ipynb", opening, "display(game.tray, game.sheet, game.sphere)")
    tray, sheet, sphere = (lab.page.locator(".un-live").nth(n) for n in range(3))
    tray.get_by_role("button", name="Begin week 1").click()
    expect(tray.get_by_role("button", name="Roll ·")).to_be_visible()
    sheet.get_by_role("button", name="Bravado: more").click()
    expect(tray.get_by_text("Bravado 1")).to_be_visible()
    sphere.get_by_role("button", name="New NPC").click()
    expect(sphere.locator("canvas")).to_be_visible()
    expect(tray.get_by_text("Met ")).to_be_visible()


def unsaved(lab):
    """The words that the browser holds and no kernel has confirmed."""
    stored = lab.page.evaluate("Object.entries(localStorage)")
    drafts = (json.loads(value) for key, value in stored if key.endswith("/unsaved"))
    return sorted(draft["text"] for each in drafts for draft in each.values())


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot limit the size of a file")
def test_words_that_the_disk_refuses_stay_in_sight_until_it_takes_them(lab):
    game = Campaign.start(lab.folder / "run.campaign", game="ghosting", character="Hacker")
    game.scene(1).begin()
    limit = "import resource as r; r.setrlimit(r.RLIMIT_FSIZE, ({}, -1))"
    write_notebook(lab.folder / "run.ipynb", save_name="run.campaign", title="Run", unit="scene")
    lab.open("run.ipynb")
    player = Player(lab)
    kernel = "jupyterapp.shell.currentWidget.sessionContext.session.kernel"
    run = f"(code) => {kernel}.requestExecute({{ code, store_history: false }}).done"
    lab.evaluate(run, limit.format(game.path.stat().st_size + 20))
    player.field("Write").fill("No room for this")
    player.click("Add to story")
    expect(player.cell.get_by_role("alert")).to_contain_text("not saved yet")
    expect(player.field("Write")).to_have_value("No room for this")
    lab.evaluate(run, limit.format(-1))
    expect(player.cell.get_by_role("alert")).to_be_empty()
    assert ([entry.text for entry in game.scene(1).entries], unsaved(lab)) == (
        ["No room for this"],
        [],
    )


def test_unsaved_words_are_only_offered_to_another_copy_of_the_campaign(lab):
    game, player = begun(lab)
    player.settle()
    lab.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")
    player.field("Write").fill("For the original")
    copy = Campaign.open(shutil.copy(game.path, lab.folder / "copy.campaign"))
    write_notebook(lab.folder / "copy.ipynb", save_name="copy.campaign", title="Copy")
    lab.open("copy.ipynb")
    expect(player.cell.get_by_role("alert")).to_contain_text("For the original")
    assert (copy.week(1).entries, unsaved(lab)) == ([], ["For the original"])
    player.cell.get_by_role("button", name="Do it anyway").click()
    player.settle()
    assert ([entry.text for entry in copy.week(1).entries], unsaved(lab)) == (
        ["For the original"],
        [],
    )


def test_two_tabs_keep_each_others_words_through_a_restart_and_a_rename(lab):
    game, player = begun(lab)
    player.click("Sheet", exact=True)
    player.field("Look").fill("A long coat")
    player.click("Play", exact=True)
    player.click("Undo")
    assert game.character.look == "A long coat"
    write_notebook(lab.folder / "second.ipynb", save_name="heist.campaign", title="Second")
    other = lab.second_tab("second.ipynb")
    second = other.locator(".un-live").last.get_by_label("Write", exact=True)
    expect(second).to_be_visible()
    notebook = "[...jupyterapp.shell.widgets('main')].find((each) => each.sessionContext)"
    for page in (lab.page, other):
        page.evaluate(f"{notebook}.sessionContext.shutdown()")
    player.field("Write").fill("From the first tab")
    second.fill("From the second tab")
    assert unsaved(lab) == ["From the first tab", "From the second tab"]
    other.close()
    shutil.move(lab.folder / "heist.ipynb", lab.folder / "le casse é.ipynb")
    lab.open("le casse é.ipynb")
    expect(player.cell).to_contain_text("From the second tab")
    player.settle()
    assert sorted(entry.text for entry in game.week(1).entries) == [
        "From the first tab",
        "From the second tab",
    ]
