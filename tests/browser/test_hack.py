"""A complex hack in real JupyterLab."""

from playwright.sync_api import expect

from tests.browser.player import Player
from tests.support.notebooks import write_notebook
from utopia_nb import Campaign


def test_a_hack_survives_a_restart_and_ends_in_a_backdoor(lab):
    game = Campaign.start(lab.folder / "run.campaign", character="Janos", seed=7, tension=2)
    game.week(1).begin(dice=[4, 1, 1])
    game.week(1).override("training", skills={"hacking": 1}, bravado=0)
    game.week(1).acquire("Hacking Relay")
    write_notebook(lab.folder / "run.ipynb", save_name="run.campaign", title="Run")
    lab.open("run.ipynb")
    player = Player(lab)

    def with_dice(summary, faces, button):
        if not player.cell.locator("[name=_dice]").is_visible():
            player.cell.get_by_text(summary).click()
        player.cell.locator("[name=_dice]").fill(faces)
        player.click(button)

    player.click("Hack", exact=True)
    player.field("System").fill("Saito payroll")
    player.click("Jack in")
    console = player.cell.get_by_role("region", name="The hack on Saito payroll")
    expect(player.cell).to_contain_text("To get in")
    with_dice("physical dice", "2 2 1", "Roll ·")
    with_dice("Physical dice", "60", "Let it stand")

    lab.restart_kernel()
    lab.run_all()
    player.click("Use a break")
    expect(console).to_contain_text("Breaks 0/1")
    for _ in range(3):
        with_dice("physical dice", "9 9 6", "Roll ·")
    player.field("Up to three commands").fill("Open door, Kill cameras")
    player.click("Plant a backdoor")
    player.click("Open door")

    story = player.cell.get_by_role("log")
    expect(story.locator("summary.un-story-line")).to_have_text(
        "Hack on Saito payroll (rating 15): in after 4 rolls, 1 countermeasure."
    )
    expect(story).to_contain_text("Through the backdoor in Saito payroll: Open door.")
    assert game.character.bravado == 1
