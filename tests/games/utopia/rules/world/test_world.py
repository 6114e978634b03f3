import pytest

from tests.support.clicker import Clicker
from tests.support.sheet_state import feed, names, next_week, rules
from utopia_nb import Campaign, PlayError
from utopia_nb.core.content.entries import built_in, sections_of
from utopia_nb.core.content.tables import Table
from utopia_nb.core.rules.play import Boundaries
from utopia_nb.games.utopia.rules.characters.entries import NewsEvent, Topic
from utopia_nb.games.utopia.rules.people.npcs import Npc
from utopia_nb.games.utopia.rules.world.setting import Setting
from utopia_nb.installed import find_game

CONTENT = built_in(find_game("utopia"))
TOPICS = CONTENT.names(Topic)


def city(game):
    return game.session.look().settings(Setting).city


def test_a_city_is_answered_rolled_and_written(game, week):
    week.build_city("Low Harbor", government="The harbor master.")
    built = city(game)
    assert built.government == "The harbor master."
    assert built.wastes in [row.text for row in CONTENT.find(Table, "city wastes").rows]
    week.edit_city(roll="wastes", rise="By owning every crane.")
    assert (city(game).wastes != built.wastes, city(game).rise) == (True, "By owning every crane.")


def test_your_own_city_is_kept_while_you_try_another(game, week):
    week.build_city("Low Harbor", text="Rust and gulls.")
    week.build_city()
    with pytest.raises(PlayError, match="already built"):
        week.edit_city(name="low harbor")
    week.choose_city("veil")
    week.choose_city("Low Harbor")
    assert city(game).text == "Rust and gulls."


def test_the_builder_sets_up_the_world_before_there_is_a_character(start):
    game = start(None, begin=False, tension=31)
    screen = Clicker(game)
    screen.click("Disease")
    screen.click("Encounter")
    screen.click("Roll a new city")
    screen.edit("name", "<b>Low</b> Harbor")
    assert feed(game)[0][0] != "CV-23 Is Spreading"
    assert city(game).name == "<b>Low</b> Harbor"
    assert "<b>Low" not in screen.html


def test_a_corporation_keeps_your_answers_and_rolls_the_rest(game, week):
    screen = Clicker(game)
    screen.show(tab="world", page="powers")
    screen.click("Build it", name="Halcyon", business="Sleep")
    assert "Business: Sleep" in screen.text
    (firm,) = game.history.state.all(Npc)
    assert (firm.category, firm.role) == ("organization", "mega-corporation")
    assert firm.about.startswith("Business: Sleep\nExpansion: ")
    assert len(firm.about.splitlines()) == 4


def test_lore_drops_into_the_sphere_in_one_click_and_only_once(game, week):
    screen = Clicker(game)
    screen.show(tab="world", page="powers")
    screen.click("Add MediTech to the sphere")
    assert names(game, Npc) == ["MediTech"]
    assert "In the sphere" in screen.text
    with pytest.raises(PlayError, match="already in the sphere"):
        week.add_lore("meditech")


def test_every_topic_in_the_content_can_be_left_out():
    entries = [e for model in sections_of(find_game("utopia")).values() for e in CONTENT.all(model)]
    rows = [row for table in CONTENT.all(Table) for row in table.rows]
    assert {topic for each in (*entries, *rows) for topic in each.topics} <= set(TOPICS)


def test_the_news_never_touches_what_is_left_out(start):
    game = start(tension=None, begin=False, leave_out=TOPICS, ask=False)
    for _ in range(25):
        game.week().begin()
        assert not any(CONTENT.find(NewsEvent, name).topics for name, _ in feed(game).values())
        game.week().close()


def test_leaving_a_topic_out_midweek_replaces_its_story_and_stops_its_rule(start):
    game = start(tension=31, ask=False)
    game.week(1).switch_on("Radiation")
    game.week(1).leave_out(["Disease", "radiation"], dice=[24])
    assert (feed(game)[0][0], rules(game)) == ("Rival Cities Meet on the Field", [])
    assert game.session.look().settings(Boundaries).leave_out == ("disease", "radiation")


def test_suicide_can_be_left_out_of_news_and_lore(start):
    game = start(leave_out="suicide")
    for call in (lambda: game.week(1).set_news(62), lambda: game.week(1).add_lore("The Ghost")):
        with pytest.raises(PlayError, match="touches suicide"):
            call()
    screen = Clicker(game)
    screen.show(tab="world", page="powers", category="hook")
    assert ("Dragon Mind" in screen.text, "steps off a tower" in screen.text) == (True, False)


@pytest.mark.parametrize(
    ("setup", "message"),
    [
        ({"leave_out": ["suicde"]}, "Did you mean 'suicide'"),
        ({"length": "novel"}, "campaign, scenario, encounter"),
        ({"tension": 31, "leave_out": ["disease"]}, "touches disease"),
    ],
)
def test_a_bad_setup_leaves_no_save(tmp_path, setup, message):
    with pytest.raises(PlayError, match=message):
        Campaign.start(tmp_path / "bad.campaign", **setup)
    assert not (tmp_path / "bad.campaign").exists()


def test_an_encounter_is_one_week_and_can_go_on_as_a_campaign(start):
    game = start(length="encounter")
    assert "The end, after 1 week." in repr(game.week(1).close())
    with pytest.raises(PlayError, match="has ended"):
        game.week(2).begin()
    Clicker(game, 1).click("Epilogue")
    screen = Clicker(game, 2)
    assert "The encounter is over." in screen.text
    screen.click("Play on as a campaign")
    assert "The end" not in repr(next_week(game).close())


@pytest.mark.parametrize(
    ("follows", "settled", "ends"),
    [
        ("either", "tension", True),
        ("either", "goal", True),
        ("either", "nothing", False),
        ("tension", "goal", False),
        ("goal", "tension", False),
    ],
)
def test_a_scenario_ends_with_what_it_follows(start, follows, settled, ends):
    game = start(length="scenario")
    week = game.week(1)
    week.set_length(follows=follows)
    if settled == "tension":
        week.change_severity(feed(game)[0][0], 0)
    dream = "Get so much money and pull that I never go hungry or sleep rough again."
    week.close(completed=[dream] * (settled == "goal"))
    assert game.session.calendar.ended is ends
