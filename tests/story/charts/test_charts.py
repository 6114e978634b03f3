"""The charts show what the data frames hold."""

import re

import pytest
from bs4 import BeautifulSoup

from tests.support.clicker import Clicker, words
from utopia_nb import Campaign
from utopia_nb.story.charts.numbers import charts_of
from utopia_nb.story.charts.plot import Scale


def series(game, title):
    return next(chart.series for chart in charts_of(game.session) if chart.title == title)


def figure(game, title):
    return Clicker(game, view="charts").page.find("figure", {"data-key": title})


def table(game, title):
    ui = Clicker(game, view="charts")
    ui.press(ui.page.find("figure", {"data-key": title}).button)
    return [words(row) for row in ui.page.select("tr")]


def play(game, weeks, resources=lambda number: 3 * number):
    for number in range(1, weeks + 1):
        week = game.week(number)
        week.begin()
        week.override(resources=resources(number), danger=number % 3, bravado=number % 2)
        week.use_skill(skill="sneak", difficulty=12)
        week.close()
    return game


@pytest.fixture
def fresh(start):
    return start(ask=False, begin=False, special_rules=False)


@pytest.mark.parametrize("column", ["resources", "danger", "bravado", "wounds"])
def test_a_chart_is_a_column_of_the_ledger(fresh, column):
    ledger = play(fresh, 4).ledger.set_index("week")
    assert series(fresh, column.title()) == {"Dillion": ledger[column].to_dict()}
    assert table(fresh, column.title())[1:] == [f"{n} {v}" for n, v in ledger[column].items()]


def test_luck_adds_up_rolled_less_expected(game, week):
    week.override(skills={"sneak": 1})
    week.use_skill("in", skill="sneak", difficulty=2, dice=[9, 9, 6])
    week.close()
    game.week(2).begin(dice=[4, 1, 1])
    game.week(2).use_skill("out", skill="sneak", difficulty=2, dice=[2, 2, 1])
    assert game.rolls.expected.tolist() == [14.5, 14.5]
    assert series(game, "Luck") == {"Dillion": {1: 9.5, 2: 0}}
    assert "2 rolls came to 29, where average dice give 29." in words(figure(game, "Luck"))


def test_news_severity_is_the_weeks_headlines(game):
    feed = game.history.state.all(game.session.game.model("news"))
    assert series(game, "News severity") == {
        "Central tension": {1: feed[0].severity},
        "All stories": {1: sum(story.severity for story in feed)},
    }


def test_reputations_hold_until_they_change_and_follow_undo(start):
    game = start(ask=False)
    game.week(1).meet("<b>Mao</b>", reputation=-1)
    play(game, 2).week(3).begin()
    change = game.week(3).edit_npc("<b>Mao</b>", reputation=2)
    assert table(game, "Reputations") == ["Week <b>Mao</b>", "1 −1", "2 −1", "3 2"]
    change.undo()
    assert table(game, "Reputations")[-1] == "3 −1"


def test_a_large_cast_shows_those_who_moved_most(game, week):
    for number in range(7):
        week.meet(f"N{number}", reputation=-1 if number else 0)
    week.close()
    game.week(2).edit_npc("N0", reputation=1)
    assert next(iter(series(game, "Reputations"))) == "N0"
    assert "The 4 of 7 that moved most." in words(figure(game, "Reputations"))


def test_a_group_has_a_line_each_from_the_week_they_join(fresh):
    week = play(fresh, 1).week(2)
    week.begin()
    week.create_character("Janos")
    for who in ("Dillion", "Janos"):
        week.close(who=who)
    assert {name: list(weeks) for name, weeks in series(fresh, "Danger").items()} == {
        "Dillion": [1, 2],
        "Janos": [2],
    }


def test_a_long_campaign_is_averaged_and_keeps_its_extremes(fresh):
    play(fresh, 55, lambda number: 900 if number == 8 else 50)
    held, drawn = fresh.ledger.resources, figure(fresh, "Resources")
    rows = table(fresh, "Resources")
    assert (len(rows), rows[4], rows[-1]) == (29, f"7–8 {held[6:8].mean():g}", f"55 {held[54]}")
    assert f"high {held.max()}" in words(drawn)
    for across, up in re.findall(r"([-\d.]+),([-\d.]+)", drawn.select_one(".un-band")["d"]):
        assert 0 <= float(across) <= 300
        assert 0 <= float(up) <= 130


def test_ghosting_has_its_own_charts(tmp_path):
    run = Campaign.start(tmp_path / "r.campaign", game="ghosting", character="Hacker", ask=False)
    assert "Nothing to chart yet" in Clicker(run, view="charts").text
    roll = run.scene(1).overcome("the door", skill="Hack", opposition=2, dice=[1, 1, 1, 0])
    run.scene(1).close()
    assert series(run, "Luck") == {"Hacker": {1: 3}}
    assert series(run, "Shifts") == {"Hacker": {1: roll.shifts}}
    assert series(run, "Fate points") == {"Hacker": {1: run.ledger.fate_points[0]}}
    assert run.rolls.expected[0] == roll.total - 3


def test_charts_are_a_tab_and_in_the_book_unless_it_is_story_only(fresh, tmp_path):
    ui = Clicker(play(fresh, 2))
    ui.click("Charts")
    while button := ui.page.select_one("figure button[aria-expanded=false]"):
        ui.press(button)
    for mechanics in (True, False):
        fresh.export(tmp_path / f"{mechanics}.html", mechanics=mechanics)
        book = BeautifulSoup((tmp_path / f"{mechanics}.html").read_text("utf-8"), "html.parser")
        shown = [words(each) for each in ui.page.select("figure")]
        assert len(shown) == 6
        assert [words(each) for each in book.select("#charts figure")] == shown * mechanics


@pytest.mark.parametrize(
    ("low", "high", "ticks"),
    [(0, 4, [0, 1, 2, 3, 4]), (0, 37, [0, 10, 20, 30, 40]), (-9.5, 3, [-10, -5, 0, 5])],
)
def test_a_scale_ends_on_round_numbers(low, high, ticks):
    scale = Scale(low, high, 100, 0).rounded()
    assert (list(scale.ticks()), scale(ticks[0]), scale(ticks[-1])) == (ticks, 100, 0)
