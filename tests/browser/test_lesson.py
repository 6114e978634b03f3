"""A newcomer takes a lesson in a real JupyterLab."""

import shutil

from playwright.sync_api import expect

from tests.browser.player import Player


def test_a_lesson_from_the_start_page_with_a_wrong_answer_and_a_right_one(lab):
    shutil.copy(lab.server.root / "start.ipynb", lab.folder)
    shutil.copytree(lab.server.root / "learn", lab.folder / "learn")
    lab.open("start.ipynb")
    Player(lab).click("2. Crits")
    lab.wait_for("learn/02-pushing.ipynb")

    learner = Player(lab)
    learner.cell = learner.notebook.locator(".un-live").first
    for load, choice in (("a 10", "Flourish"), ("a near miss", "Spend"), ("a failure", "Push")):
        for name in (f"Load {load}", "Roll ·", choice):
            learner.click(name)
    learner.click("Write my own")
    expect(learner.cell.locator(".un-coach")).to_contain_text("Done.")
    learner.cell.locator(".un-last-roll .un-ask").click()
    expect(learner.cell.locator(".un-why")).to_contain_text("Our ruling.")

    quiz = Player(lab)
    quiz.click("A clean success")
    expect(quiz.cell).to_contain_text("Not quite.")
    expect(quiz.cell).to_contain_text("A 1 on a d10 brings a complication")
    quiz.click("No", exact=True)
    expect(quiz.cell).to_contain_text("Right: No.")
    quiz.click("At 5")

    lab.restart_kernel()
    expect(quiz.cell).to_contain_text("2 of 3 right")
    expect(learner.cell.locator(".un-coach")).to_contain_text("Done.")
    quiz.click("Next lesson")
    lab.wait_for("learn/03-character.ipynb")
    Player(lab).click("Start page")
    lab.wait_for("start.ipynb")
    expect(Player(lab).cell).to_contain_text("✓ Done")
    expect(Player(lab).cell).to_contain_text("Your campaigns will be here.")
