"""The explorer, and the slow odds of the conflict and hack panels."""

import json

import pytest

from tests.support.clicker import Clicker
from utopia_nb import Campaign, PlayError, odds
from utopia_nb.core.dice.pool import percent


def poll(screen, until):
    """Ask after slow odds as the browser does."""
    while screen.page.select("[data-slow-odds]") and until not in screen.text:
        screen.send({"do": "advance_odds"})
    assert until in screen.text


def test_the_frames_hold_the_same_chances():
    totals = odds.distributions(d6=3, against_d6=2)
    assert totals.sum().tolist() == pytest.approx([1, 1])
    assert (totals.roll * totals.against.cumsum().shift()).sum() == pytest.approx(
        0.665037, abs=1e-6
    )
    assert odds.heat_map().loc[3, 2] == odds.skill_roll(2, 3, 2).success
    assert odds.heat_map(d6=20, against=1000).loc[20, 1000] == 0
    assert odds.heat_map("ghosting", skill=-1).loc[-1, 2] == odds.fate(-1, 2).success


@pytest.mark.parametrize("args", [{"game": "chess"}, {"skill": 1}, {"d6": -1}])
def test_the_explorer_refuses_what_it_cannot_show(args):
    with pytest.raises(PlayError):
        odds.explorer(**args)


def test_the_explorer_on_its_own_follows_its_controls():
    widget = odds.explorer(d6=3, against_d6=2)
    assert "66.5%" in widget.frame["html"]
    widget.receive({"do": "form", "values": {"d10": "0", "d6": "0", "against": "15"}})
    assert widget.distributions.against[15] == 1
    assert widget.heat_map.columns.name == "against"
    widget.receive({"do": "form", "values": {"d6": "<b>"}})
    assert "Your d6s: this is a whole number" in widget.frame["html"]
    assert 'value="<b>' not in widget.frame["html"]


def test_the_tab_starts_from_the_characters_pools(game, week):
    week.override(skills={"science": 5, "sneak": 1}, danger=2)
    screen = Clicker(game)
    screen.click("Odds")
    assert f"Success {percent(odds.skill_roll(2, 5, 2).success)}" in screen.text
    square = screen.page.select_one('[aria-label^="Skill d6s 3, danger 2"]')
    screen.send(json.loads(square["data-do"]))
    assert "Success 66.5%" in screen.text
    screen.click("Sneak")
    assert f"Success {percent(odds.skill_roll(2, 1, 2).success)}" in screen.text


def test_the_tab_serves_fate(tmp_path):
    run = Campaign.start(tmp_path / "run.campaign", game="ghosting", character="Hacker")
    screen = Clicker(run)
    screen.click("Odds")
    best = max(run.character.skills.values())
    assert f"Success {percent(odds.fate(best, 2).success)}" in screen.text


def test_the_conflict_panel_works_out_winning_after_the_click(game, week):
    week.fight("a thug", difficulty=14)
    screen = Clicker(game)
    assert "working it out" in screen.text
    assert [row.th.text.strip() for row in screen.page.select(".un-move-odds tr[class]")] == [
        "Deal",
        "Take",
    ]
    poll(screen, "% exact")
    screen.click("Look for an Opening")
    poll(screen, "simulated in")
    assert screen.page.progress["max"] == "500"
    screen.click("Attack")


def test_a_hack_with_ddos_is_worked_out_after_the_click(game, week):
    week.override(skills={"hacking": 2})
    week.acquire("Hacking Relay")
    week.acquire("DDoS")
    screen = Clicker(game)
    screen.show(side="hack")
    assert "… to get in" in screen.text
    poll(screen, f"{percent(odds.hack(2, 15, ddos=1).success)} to get in")
