"""Removing a virus by clicks, from each place that offers it."""

import pytest

from tests.support.clicker import Clicker
from utopia_nb.games.utopia.rules.hacking.simple import infected_relays

VIRUS = 70


@pytest.mark.parametrize(
    "clicks", [("Hack", "Remove it"), ("Sheet", "Remove its virus"), ()], ids=str
)
def test_a_virus_is_removed_from_the_hack_panel_the_sheet_or_the_tray(start, clicks):
    game = start("Janos")
    week = game.week(1)
    week.override(skills={"hacking": 1}, bravado=0)
    week.acquire("Hacking Relay")
    hack = week.complex_hack("Saito")
    hack.hack_roll(1, dice=[2, 2, 1]).choose("bail", dice=[VIRUS]).choose("take it")
    hack.jack_out()
    assert infected_relays(game.session.look())

    ui = Clicker(game)
    for label in clicks:
        ui.click(label)
    if not clicks:
        ui.show(action=ui.page.find("option", string="Remove a virus")["value"])
    ui.click("Roll", _dice="10 6")
    ui.click("Flourish")
    assert "The virus is gone" in ui.text
    assert not infected_relays(game.session.look())
