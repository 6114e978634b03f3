"""The special abilities that need no fight, gear or hack."""

import pytest

from tests.support.clicker import Clicker
from tests.support.gear_helpers import items
from utopia_nb import Campaign, PlayError, odds
from utopia_nb.story.oracle.complications import Complication


@pytest.fixture
def play_as(start):
    def play_as(name):
        game = start(name)
        return game, game.week(1)

    return play_as


@pytest.fixture
def clone(start):
    game = start(None, begin=False)
    game.week(1).create_character("Echo", origin="Clone", specialization="Tanker")
    game.week(1).begin(dice=[4, 1, 1])
    return game, game.week(1)


def next_week(game, **receipt):
    game.week().close(**receipt)
    game.week().begin()
    return game.week()


def dice_from(roll, source):
    return sum(die[2] == source for die in roll.dice)


def severities(character):
    return [wound.severity for wound in character.wounds]


@pytest.mark.parametrize(
    ("skill", "disadvantage", "d10s"),
    [("engineering", 0, 3), ("engineering", 1, 2), ("hacking", 0, 2)],
)
def test_preprogrammed_is_one_source_of_advantage(play_as, skill, disadvantage, d10s):
    _, week = play_as("Dongmei")
    assert len(week.use_skill(skill=skill, disadvantage=disadvantage).d10) == d10s


def test_another_life_costs_one_danger_then_two_and_is_noticed_at_five(clone):
    game, week = clone
    week.withdraw(dice=[3, 4])
    assert (game.character.resources, game.character.danger) == (7, 1)
    roll = week.persuade("open up", using="Another Life", difficulty=5, dice=[4, 4, 2, 2])
    assert (dice_from(roll, "Another Life"), game.character.danger) == (2, 3)
    assert not game.history.state.all(Complication)
    week.withdraw(key="again")
    week.withdraw(key="past five")
    assert (game.character.danger, len(game.history.state.all(Complication))) == (7, 1)
    week = next_week(game)
    before = game.character.danger
    week.withdraw()
    assert game.character.danger == before + 1


def test_another_life_is_never_used_unasked(clone):
    game, week = clone
    assert (week.persuade().d6, game.character.danger) == ((), 0)


def test_the_herb_pouch_shares_three_weekly_uses(play_as):
    game, week = play_as("Ella")
    week.override(wounds=["medium", "severe"])
    week.healing_herbs()
    assert severities(game.character) == ["severe"]
    with pytest.raises(PlayError, match="no light or medium wound"):
        week.healing_herbs(key="again")
    poison = week.slip_herbs("tea", effect="poison", determination=1, dice=[7, 7, 2, 2, 4, 4, 3])
    assert (poison.margin, "takes a medium wound" in repr(poison)) == (7, True)
    assert "Vines" in repr(week.use_plant())
    with pytest.raises(PlayError, match="no uses left"):
        week.slip_herbs("soup")
    assert "sleeps" in repr(next_week(game).slip_herbs("soup", difficulty=2, dice=[5, 5, 5, 5]))


def test_herbs_heal_a_companion_of_flesh(play_as):
    game, week = play_as("Ella")
    for name in ("Janos", "A7705"):
        week.create_character(name)
        week.override(wounds=["light"], who=name)
    week.healing_herbs("Janos", who="Ella")
    with pytest.raises(PlayError, match="machine body"):
        week.healing_herbs("A7705", who="Ella")
    assert [severities(each) for each in game.characters] == [[], [], ["light"]]


def test_a_new_plant_takes_three_successes(play_as):
    game, week = play_as("Ella")
    week.breed_plant("glowmoss")
    for _ in range(3):
        with pytest.raises(PlayError, match="no plant called"):
            week.use_plant("glowmoss")
        week.override(resources=9)
        week.use_skill(skill="science", challenge="Breed glowmoss", difficulty=2, dice=[5] * 4)
        week = next_week(game)
    assert "glowmoss" in repr(week.use_plant("glowmoss"))


@pytest.mark.parametrize(
    ("station", "price"), [("murkblood", 1), ("lowborn", 2), ("riser", 4), ("highborn", 6)]
)
def test_a_false_identity_costs_its_station_and_records_the_total(play_as, station, price):
    game, week = play_as("Enzo")
    made = week.false_identity("Dr. Vale", station=station, dice=[4, 5, 3, 3])
    assert (made.cover, game.character.resources, game.prompt) == (15, 25 - price, None)
    assert made.text == "Dr. Vale: Deception 15"


@pytest.mark.parametrize(
    ("ties", "d6", "holds"), [("fail", 3, True), ("fail", 4, False), ("succeed", 3, False)]
)
def test_scrutiny_must_beat_the_cover(play_as, ties, d6, holds):
    _, week = play_as("Enzo")
    week.house_rules(ties=ties)
    week.false_identity("Dr. Vale", dice=[4, 5, 3, 3])
    assert ("cover holds" in repr(week.face_scrutiny("Dr. Vale", dice=[6, 6, d6]))) == holds


def test_the_tray_shows_the_chance_that_a_cover_holds(play_as):
    game, week = play_as("Enzo")
    week.false_identity("Dr. Vale", dice=[4, 5, 3, 3])
    ui = Clicker(game)
    ui.show(action="face_scrutiny")
    held = sum(a + b + c <= 15 for a in range(1, 11) for b in range(1, 11) for c in range(1, 7))
    assert f"Roll {held / 600:.1%}" in ui.text


def test_counterpoint_rolls_once_more_with_double_skill_dice_and_no_old_bravado(play_as):
    game, week = play_as("Vandana")
    week.override(bravado=2)
    roll = week.persuade("sign", bravado=1, dice=[1, 2, 1, 1, 1, 9, 9, 6])
    chance = odds.skill_roll(d10=2, d6=4, against=24).success
    assert f"2d10 + 4d6: {chance:.1%}" in game.prompt.offers[0].hint
    again = roll.choose("counterpoint", dice=[5, 5, 3, 3, 3, 3])
    assert (roll.total, roll.difficulty, dice_from(roll, "bravado")) == (22, 24, 0)
    assert "counterpoint" not in Campaign.open(game.path).prompt.options
    again.choose("bravado", dice=[3])
    assert (roll.success, roll.complication, game.character.bravado) == (True, False, 0)


def test_counterpoint_takes_fresh_bravado_where_it_is_declared_first(play_as):
    game, week = play_as("Vandana")
    week.house_rules(bravado_timing="declare first")
    week.override(bravado=1)
    roll = week.persuade("sign", difficulty=20, dice=[2, 2, 2, 2])
    roll.choose("counterpoint").choose("1", dice=[5, 5, 2, 2, 2, 2, 3])
    assert (roll.total, roll.success, game.character.bravado) == (21, True, 0)


def test_counterpoint_is_only_for_social_skills(play_as):
    game, week = play_as("Vandana")
    week.persuade("scram", skill="athletics", difficulty=99)
    assert "counterpoint" not in game.prompt.options


def test_bypass_rolls_engineering_three_times_a_week_even_when_it_fails(play_as):
    _, week = play_as("Dongmei")
    for task, skill in zip("abc", ("sneak", "dodge", "athletics"), strict=True):
        roll = week.use_skill(task, skill=skill, using="Bypass", difficulty=99).choose("bail")
        assert (roll.skill, len(roll.d10), len(roll.d6)) == ("engineering", 3, 2)
    with pytest.raises(PlayError, match="no uses left"):
        week.use_skill("d", skill="dodge", using="Bypass")
    assert week.sneak("e").skill == "sneak"


def test_the_tray_offers_bypass_on_an_obstacle_only(play_as):
    ui = Clicker(play_as("Dongmei")[0])
    ui.show(action="sneak")
    assert "Bypass (engineering instead, 3 left)" in ui.text
    ui.show(action="gather_information")
    assert "engineering instead" not in ui.text


def test_the_projector_gives_advantage_or_clears_the_way(play_as):
    _, week = play_as("Xin")
    roll = week.sneak("in", using="Portable Hologram Projector", difficulty=2, dice=[5, 5, 5])
    week.project_hologram("smoke")
    assert len(roll.d10) == 3
    week.project_hologram("their boss")
    with pytest.raises(PlayError, match="no uses left"):
        week.project_hologram("a wall")


@pytest.mark.parametrize(
    ("lines", "income", "danger"),
    [
        ([], 0, 0),
        (["went live"], 4, 0),
        (["live in danger", "live wounded"], 7, 0),
        (["went live", "live in danger", "live wounded", "live trespassing", "live secret"], 11, 3),
    ],
)
def test_go_live_pays_on_the_receipt(play_as, lines, income, danger):
    game, week = play_as("Jatt")
    week.override(danger=1)
    week.close(ticks=dict.fromkeys(lines, True), dice=[4] if lines else [])
    assert (game.ledger.income[0], game.character.danger) == (income, danger)
    assert game.character.bravado == bool(lines)


def test_monetize_pays_a_d6_a_level_once_for_each_opportunity(play_as):
    game, week = play_as("Claudia")
    week.monetize("real coffee", dice=[6, 6, 3, 3, 2, 2, 4, 5])
    assert game.character.resources == 15 + 9
    with pytest.raises(PlayError, match="already paid out"):
        next_week(game).monetize("Real Coffee")


def test_meditation_gives_advantage_on_the_next_roll_only(play_as):
    _, week = play_as("Sebastien")
    for turn in "abc":
        week.meditate(key=turn)
        assert len(week.sneak(turn, difficulty=2, dice=[5, 5, 5]).d10) == 3
    with pytest.raises(PlayError, match="no uses left"):
        week.meditate()
    assert len(week.sneak("d").d10) == 2


@pytest.mark.parametrize(
    ("base", "news", "difficulty", "bonus"),
    [(2, 0, None, 0), (3, 0, None, 1), (1, 2, None, 1), (5, 0, 14, 0)],
)
def test_danger_sense_needs_three_danger_dice_against_it(week, base, news, difficulty, bonus):
    week.override(danger=base, extra_danger=news)
    assert dice_from(week.sneak(difficulty=difficulty), "Danger Sense") == bonus


def test_uncover_the_clues_stacks_with_a_flourish_but_not_with_a_push(play_as):
    game, week = play_as("Leah")
    week.find_another_way("a", difficulty=5, dice=[10, 5, 5, 1, 1]).choose("flourish")
    week.find_another_way("b", difficulty=99).choose("push")
    week.sneak("c", difficulty=2, dice=[5, 5, 5, 5])
    assert game.character.bravado == 2


class TestUnbound:
    def test_an_emptied_pool_grows_and_refills(self, play_as):
        game, week = play_as("Alejandra")
        for mind in "abcd":
            week.link_minds(mind)
        with pytest.raises(PlayError, match="down to 0"):
            week.link_minds("e")
        next_week(game).link_minds("e")
        assert "Unbound 4 of 5" in Clicker(game).text
        next_week(game)
        assert game.character.psychic_pool == 5

    @pytest.mark.parametrize(
        ("pool", "delimiter", "limit"), [(7, False, 1), (8, False, 2), (12, False, 3), (4, True, 2)]
    )
    def test_the_limit_on_dice_spent_at_once(self, play_as, pool, delimiter, limit):
        _, week = play_as("Alejandra")
        week.override(psychic_pool=pool)
        if delimiter:
            week.acquire("Psionic Delimiter")
        with pytest.raises(PlayError, match=f"only {limit} at a time"):
            week.manipulate_object("a key", spend=limit + 1)
        assert f"{30 * limit} minutes" in repr(week.manipulate_object("a key", spend=limit))

    def test_the_first_use_chooses_and_the_other_costs_two_points(self, play_as):
        game, week = play_as("Alejandra")
        week.link_minds()
        with pytest.raises(PlayError, match="not learned telekinesis"):
            week.manipulate_object()
        week.override(skill_points=2)
        Clicker(game, view="sheet").click("Learn telekinesis")
        sheet = game.character
        assert (sheet.disciplines, sheet.skill_points) == (("telepathy", "telekinesis"), 0)

    def test_the_discipline_can_be_chosen_at_creation(self, start):
        game = start(None, begin=False)
        game.week(1).create_character("Alejandra", discipline="telekinesis")
        game.week(1).begin()
        text = Clicker(game).text
        assert ("Manipulate Object" in text, "Extract Information" in text) == (True, False)

    def test_failing_to_extract_information_wounds_by_the_margin(self, play_as):
        game, week = play_as("Alejandra")
        roll = week.extract_information("the code", determination=2, dice=[3, 3, 2, 5, 5, 2, 3])
        roll.choose("bail")
        assert (roll.margin, severities(game.character)) == (-7, ["medium"])

    @pytest.mark.parametrize(
        ("choice", "wounds", "left", "owed"),
        [("backlash", ["light"], 3, 0), ("energy leak", [], 2, 0), ("usual", [], 3, 1)],
    )
    def test_telekinesis_replaces_athletics(self, play_as, choice, wounds, left, owed):
        game, week = play_as("Alejandra")
        week.override(skills={"athletics": 3})
        week.manipulate_object("the grate")
        roll = week.use_skill(skill="athletics", using="Telekinesis", difficulty=5, dice=[1, 5, 4])
        roll.choose(choice)
        assert (roll.d6, severities(game.character)) == ((4,), wounds)
        assert f"Unbound {left} of 4" in Clicker(game).text
        assert len(game.history.state.all(Complication)) == owed


@pytest.mark.parametrize("name", ["withdraw", "meditate", "link_minds", "use_plant"])
def test_an_ability_not_held_is_refused_and_not_in_the_tray(game, week, name):
    with pytest.raises(PlayError, match=r"does not have .* force=True"):
        getattr(week, name)()
    assert f'value="{name}"' not in Clicker(game).html


def test_an_ability_that_takes_no_action_works_after_laying_low(play_as):
    _, week = play_as("Xin")
    week.lay_low()
    assert "clears the way" in repr(week.project_hologram())


def test_the_sheet_says_where_each_bonus_comes_from(play_as):
    game, week = play_as("Leah")
    week.override(starving=True)
    text = Clicker(game, view="sheet").text
    assert "Preprogrammed: advantage on investigation" in text
    assert "Starving: disadvantage on any roll" in text


def test_counterpoint_leaves_out_software_that_has_crashed(play_as):
    game, week = play_as("Vandana")
    week.override(skills={"software programming": 1, "persuasion": 1}, bravado=0)
    week.program_software("Prompter", skill="persuasion")
    week.write_code("Prompter", difficulty=2, dice=[1, 9, 6])
    roll = week.persuade("sign", difficulty=20, dice=[2, 2, 2, 2, 1])
    chance = odds.skill_roll(d10=2, d6=2, against=20).success
    assert f"2d10 + 2d6: {chance:.1%}" in game.prompt.offers[0].hint
    assert dice_from(roll.choose("counterpoint"), "Prompter") == 0


def test_a_glamours_projector_is_the_shops_item(start):
    xin, dillion = start("Xin").week(1), start().week(1)
    assert "on Portable Hologram Projector" in repr(xin.acquire("Hard Light Module"))
    xin.discard("Portable Hologram Projector")
    with pytest.raises(PlayError, match="does not have a working"):
        xin.project_hologram("smoke")

    dillion.acquire("Portable Hologram Projector")
    assert "clears the way" in repr(dillion.project_hologram("smoke"))
    roll = dillion.sneak("in", using="Portable Hologram Projector", difficulty=2)
    assert len(roll.d10) == 3


def test_a_glamour_made_without_the_item_is_given_it_once(game, week):
    week.override(specializations="Glamour")
    week.project_hologram("smoke")
    week.project_hologram("a wall")
    assert items(game).count("Portable Hologram Projector") == 1


def test_go_live_is_filled_in_from_the_week_once_they_say_that_they_streamed(play_as):
    game, week = play_as("Jatt")
    week.fight("a thug")
    week.end_fight()
    week.suffer_wound()
    ui = Clicker(game)
    ui.show(side="receipt")

    def ticks():
        return {b["name"]: b.has_attr("checked") for b in ui.page.select("[name^='ticks.']")}

    assert ticks() == {"ticks.went live": False}
    ui.fill("close", **{"ticks.went live": True})
    assert list(ticks().values()) == [True, True, True, False, False]
    week.close(ticks={"went live": True}, dice=[4])
    assert game.ledger.income[0] == 4 + 2 + 1


@pytest.mark.parametrize(("streamed", "income", "danger"), [(True, 4 + 2, 2), (False, 0, 1)])
def test_trespassing_counts_for_go_live_only_on_air(play_as, streamed, income, danger):
    game, week = play_as("Jatt")
    week.navigate_location("the annex", obstacles=0)
    week.close(ticks={"went live": streamed}, dice=[4] * streamed)
    assert (game.ledger.income[0], game.character.danger) == (income, danger)


def test_a_consul_is_offered_counterpoint_and_nothing_dearer_when_buying(start):
    game = start("Vandana")
    game.week(1).override(resources=20, bravado=2, skills={"bartering": 1})
    haggle = game.week(1).buy("Knife", price=10, dice=[2, 2, 1, 9, 9])
    assert [offer.name for offer in haggle.prompt.offers] == ["counterpoint", "bail"]
    haggle.choose("counterpoint", dice=[9, 9, 6, 6])
    assert game.character.resources == 12
