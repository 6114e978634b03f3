"""Carrying on from paper, bringing a vault in and taking one out, all by clicks."""

import zipfile

from playwright.sync_api import expect

from tests.browser.steps import click
from tests.support.pictures import photograph
from tests.support.vaults import write_vault
from utopia_nb import Campaign
from utopia_nb.publish.library.pairing import notebook_for


def test_a_vault_comes_in_after_a_preview_and_goes_out_again(lab, tmp_path):
    game = Campaign.start(lab.folder / "a.campaign", character="Dillion", first_chapter=12)
    game.week().begin()
    vault = write_vault(tmp_path / "My vault")
    (vault / "Week 12.md").write_text("Home to [[Rasa Vey]].\n\n![[big.jpg]]")
    (vault / "Files/big.jpg").write_bytes(photograph(size=(3000, 2000)) + bytes(400_000))
    lab.open(notebook_for(game.session).name)
    click(lab, "Share")
    before = game.path.read_bytes()
    lab.page.get_by_label("Choose a folder…").set_input_files(vault)
    expect(lab.page.get_by_role("row", name="a new person, Rasa Vey")).to_be_visible()
    expect(lab.page.get_by_role("group", name="Not understood")).to_contain_text("Map.canvas")
    assert game.path.read_bytes() == before
    click(lab, "Bring them in")
    expect(lab.page.get_by_text("Brought in. 7 notes")).to_be_visible()
    with lab.page.expect_download() as download:
        click(lab, "Obsidian vault")
    with zipfile.ZipFile(download.value.path()) as archive:
        assert "Home to [[Rasa Vey]].\n\n![](" in archive.read("Weeks/Week 12.md").decode()
    assert [cell for cell in lab.cells() if "game.week" in str(cell)] == ["game.week(12)"]
