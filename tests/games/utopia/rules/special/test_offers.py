import pytest

from tests.support.clicker import Clicker
from tests.support.sheet_state import feed, next_week, rent, rules, tracker
from utopia_nb import Campaign, PlayError
from utopia_nb.core.content.entries import built_in
from utopia_nb.games.utopia.rules.characters.entries import NewsEvent
from utopia_nb.games.utopia.rules.special.offers import offers
from utopia_nb.installed import find_game

CITING = [event for event in built_in(find_game("utopia")).all(NewsEvent) if event.special_rule]


def on_offer(game):
    return [entry.name for _, entry in offers(game.session.look())]


@pytest.mark.parametrize("event", CITING, ids=lambda event: str(event.roll))
def test_an_offer_never_holds_up_play_and_can_be_taken_later(start, event):
    game = start(begin=False, tension=event.roll)
    game.week(1).begin(dice=[4, 1, 1])
    assert game.week(1).use_skill(skill="tough", difficulty=5, dice=[5, 5]).success
    assert (on_offer(game), rules(game)) == ([event.special_rule], [])
    game.week(1).answer_news("rules")
    assert (on_offer(game), len(rules(game))) == ([], 1)


def test_without_asking_it_is_accepted_and_the_event_names_the_disease(start):
    assert rules(start(tension=33, ask=False)) == ["Arroyo Virus"]


def test_a_campaign_without_special_rules_is_never_offered_one(start):
    game = start(tension=33, ask=False, special_rules=False)
    assert (on_offer(game), rules(game)) == ([], [])
    with pytest.raises(PlayError, match="No special rule is on offer"):
        game.week(1).answer_news()


def test_narrating_keeps_the_story_and_switching_on_later_follows_it(start):
    game = start(tension=7)
    game.week(1).answer_news("narrate")
    assert (on_offer(game), rules(game)) == ([], [])
    game.week(1).switch_on("shortage")
    game.week(1).change_severity("Do Not Drink the Water", 2)
    assert rent(game) == 1 + 2
    game.week(1).change_severity("Do Not Drink the Water", 0, key="over")
    assert (rules(game), rent(game)) == ([], 1)


def test_rolling_another_event_takes_the_unwanted_one_out_of_the_diary(start):
    game = start(tension=31)
    game.week(1).answer_news("reroll", dice=[24])
    assert feed(game)[0][0] == "Rival Cities Meet on the Field"
    assert "CV-23" not in Clicker(game).html
    game.latest.undo()
    assert on_offer(game) == ["Disease"]


def test_a_rule_ends_when_its_story_fades(game, week):
    week.set_news(9, slot=2, severity=1)
    week.answer_news()
    week.close()
    assert rules(game) == ["Shortage"]
    next_week(game)
    assert rules(game) == []


def test_a_choice_in_the_opening_roll_survives_a_restart(start):
    game = start(tension=65)
    game.week(1).override(bravado=1, skills={"investigation": 0})
    game.week(1).answer_news(dice=[3, 3])
    reopened = Campaign.open(game.path)
    reopened.latest.choose("bail")
    assert (reopened.prompt, rules(reopened)) == (None, ["Maze Assembly"])


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda week: week.switch_on("Shortge"), "Did you mean 'Shortage'"),
        (lambda week: week.switch_on("Disease", variant="flu"), "no form of Disease"),
        (lambda week: week.switch_on("Shortage", severity=7), "severity"),
        (lambda week: week.switch_off("Radiation"), "not switched on"),
        (lambda week: week.navigate_wastes("a mine"), "not switched on"),
        (lambda week: week.set_tracker("nanite infection", value=6), "0 to 5"),
    ],
)
def test_bad_input_says_why_and_changes_nothing(game, week, call, message):
    before = game.path.read_bytes()
    with pytest.raises(PlayError, match=message):
        call(week)
    assert game.path.read_bytes() == before


def test_the_offer_is_answered_by_the_news_and_shows_on_the_strip_and_receipt(start):
    game = start(tension=32)
    game.week(1).change_severity("Clinics Confirm Brucellosis", 2)
    screen = Clicker(game)
    assert "Content warning: These illnesses resemble real ones" in screen.text
    screen.click("Use the rules")
    assert "Brucellosis severity 2" in screen.text
    screen.show(side="receipt")
    assert "Escape Brucellosis: no 1 on 2d10 81%" in screen.text
    screen.fill("close", **{"ticks.left home": False})
    assert "Escape" not in screen.text


def test_the_world_tab_switches_rules_and_sets_their_numbers(game, week):
    screen = Clicker(game)
    screen.show(tab="world", page="rules")
    screen.click("Switch on Shortage")
    screen.edit("severity", "6")
    screen.edit("value", "3")
    assert (rent(game), tracker(game, "Stockpile")) == (9, 3)
    screen.click("Switch off Shortage")
    assert rules(game) == []
