import pytest

from tests.support.clicker import Clicker
from tests.support.sheet_state import WIN, feed, next_week, rent, sides, threats, untrained
from utopia_nb import PlayError
from utopia_nb.games.utopia.rules.people.npcs import Npc
from utopia_nb.games.utopia.rules.week.danger import Location, current_danger
from utopia_nb.games.utopia.rules.week.newsfeed import headlines


def with_feed(start, *severities):
    game = start(begin=False)
    for slot, severity in enumerate(severities):
        game.week(1).set_news(11 + slot, slot=slot, severity=severity)
    return game


@pytest.mark.parametrize(
    ("face", "severities", "danger"),
    [
        (1, [6, 6, 6], 3),
        (2, [6, 3, 4], 2),
        (3, [5, 3, 4], 2),
        (4, [3, 3, 4], 2),
        (5, [2, 3, 4], 2),
        (6, [3, 6, 4], 2),
        (7, [3, 2, 4], 2),
        (8, [3, 3, 6], 2),
        (9, [3, 3, 3], 2),
        (10, [3, 3, 4], 1),
    ],
)
def test_the_severity_table(start, face, severities, danger):
    game = with_feed(start, 4, 4, 5)
    game.week(1).override(danger=2)
    game.week(1).begin(dice=[face])
    assert ([s for _, s in feed(game).values()], game.character.danger) == (severities, danger)


def test_the_tension_stays_and_one_story_a_week_takes_the_lowest_free_slot(start):
    game = with_feed(start, 1, 1, 1)
    game.week(1).begin(dice=[5, 24, 6])
    assert feed(game) == {0: ("New Tag on Every Wall", 1), 1: ("Rival Cities Meet on the Field", 6)}
    printed = headlines(game.session.look(), 1)
    assert (printed.tension, printed.severity, printed.total_severity) == (feed(game)[0][0], 1, 7)


def test_a_running_story_is_not_repeated(start):
    game = with_feed(start, 3)
    game.week(1).begin(dice=[4, 11, 1])
    assert feed(game)[1][0] != feed(game)[0][0]
    with pytest.raises(PlayError, match="already in the news"):
        game.week(1).set_news(11, slot=2, key="twice")


def test_a_resolved_tension_is_followed_by_another(game, week):
    week.change_severity(feed(game)[0][0], 0)
    week.close()
    game.week(2).begin(dice=[4, 24, 3, 25, 2])
    assert feed(game)[0] == ("Rival Cities Meet on the Field", 3)


def test_danger_from_the_news_does_not_stop_the_weeks_cooling(start):
    game = with_feed(start, 3, 3, 3)
    game.week(1).begin(dice=[1])
    game.week(1).news_danger(2)
    assert current_danger(game.session.look()) == 3
    game.week(1).close()
    assert current_danger(game.session.look()) == 0


@pytest.mark.parametrize(("risky", "danger"), [(True, 3), (False, 1)])
def test_a_risky_week_adds_danger_and_a_quiet_one_cools(game, week, risky, danger):
    week.override(danger=2)
    week.close(risky=risky)
    assert game.character.danger == danger


@pytest.mark.parametrize(
    ("character", "lifestyle", "dice", "change"),
    [
        ("Owen", "highborn", [3, 4], 7 - 5),
        ("Owen", "riser", [4], 4 - 3),
        ("Owen", "lowborn", [], -2),
        ("Claudia", "highborn", [4], 4 - 5),
        ("Claudia", "murkblood", [], -1),
    ],
)
def test_income_follows_the_lifestyle(start, character, lifestyle, dice, change):
    game = start(character)
    before = game.character.resources
    game.week(1).close(lifestyle=lifestyle, dice=dice)
    row = game.ledger.iloc[0]
    assert (game.character.resources - before, row.income) == (change, sum(dice))
    assert row.income - row.expenses == change


def test_income_returns_at_once_after_a_chosen_lean_week(start):
    game = start("Owen")
    game.week(1).close(lifestyle="lowborn")
    next_week(game).close(lifestyle="highborn", dice=[3, 4])
    assert game.ledger.income.tolist() == [0, 7]


def test_income_comes_before_rent_and_a_forced_drop_governs_the_next(start):
    game = start("Owen")
    game.week(1).override(resources=0)
    game.week(1).close(dice=[1, 2])
    assert (game.character.lifestyle, game.character.resources) == ("riser", 0)
    next_week(game).close(dice=[6])
    assert (game.character.lifestyle, game.character.resources) == ("highborn", 1)


def test_a_machine_pays_half(start):
    game = start("A7705")
    assert [rent(game, t) for t in ("murkblood", "lowborn", "riser", "highborn")] == [1, 1, 2, 3]


def test_starving_lasts_until_a_week_is_paid_for(game, week):
    untrained(week, resources=0)
    week.close()
    assert next_week(game).use_skill(skill="tough", difficulty=2, dice=[5]).d10 == (5,)
    game.week().override(resources=1)
    game.week().close()
    assert game.ledger.starving.tolist() == [True, False]


def test_closing_rewards_goals_and_moves_reputations(game, week):
    mao = week.meet("Mao", reputation=0)
    week.set_goal("Eat")
    week.close(completed=["Eat"], reputations={"Mao": 2})
    assert (game.character.skill_points, game.character.bravado) == (1, 1)
    assert game.history.state.get(Npc, mao.id).reputations == {game.character.id: 2}


def test_a_group_shares_the_feed_and_the_receipt_moves_on(start):
    game = start(begin=False)
    game.week(1).create_character("Sam")
    game.week(1).begin(dice=[1, 1, 1])
    assert [each.danger for each in game.characters] == [1, 1]
    screen = Clicker(game)
    screen.show(side="receipt")
    screen.click("Close week 1 for Dillion")
    assert "Sam: Danger" in screen.text
    screen.show(who=game.characters[0].id)
    assert "Dillion has closed week 1. Still to close: Sam" in screen.text
    screen.click("Sam")
    screen.click("Close week 1")
    assert (game.ledger.character.tolist(), game.week().number) == (["Dillion", "Sam"], 2)


def test_a_location_adds_danger_until_it_is_left_and_makes_the_week_risky(game, week):
    untrained(week)
    week.navigate_location("the annex", danger=2, dice=[1])
    assert sides(week.use_skill(skill="tough", dice=[*WIN, 1, 1]).against).count(6) == 2
    week.leave_location()
    assert current_danger(game.session.look()) == 0
    week.close()
    assert game.character.danger == 1


@pytest.mark.parametrize(
    ("face", "words", "enemies", "left"),
    [
        (15, "shut", [], 2),
        (16, "bystander", [], 2),
        (35, "slip past", [1], 2),
        (36, "no way around", [1], 2),
        (60, "dangerous", [], 2),
        (61, "only this kind", [], 2),
        (80, "3 of them", [3], 2),
        (81, "5 of them", [5], 2),
        (95, "“", [], 2),
        (96, "quicker", [], 0),
    ],
)
def test_obstacles(game, week, face, words, enemies, left):
    week.override(danger=3)
    week.navigate_location("the annex", danger=2, dice=[face])
    (location,) = game.history.state.all(Location)
    assert words in location.obstacle
    assert ([each.count for each in threats(game)], location.obstacles) == (enemies, left)
    week.leave_location()
    assert threats(game) == ()
