import pytest

from tests.support.brawler import Brawler
from utopia_nb import Campaign, PlayError
from utopia_nb.games.utopia.rules.conflict.records import Defenses, Fight, Fighter, Foe
from utopia_nb.games.utopia.rules.rolls.effects import Condition
from utopia_nb.story.diary.chapter import Line, story_of
from utopia_nb.story.oracle.complications import Complication


def headings(game):
    folds = (each for each in story_of(game.session, 1).passages if isinstance(each, Line))
    return [beat.notes[0].text for beat in folds if beat.folded]


def test_21_against_14_deals_a_medium_wound(brawler):
    r = brawler(unarmed_combat=1).fight(14)
    assert r.do("attack", dice=[9, 8, 4]).dealt == ("medium",)
    assert (r.dealt(), r.wounds) == (["medium"], [])


def test_a_defensive_die_turns_7_into_3(brawler):
    r = brawler("Medium Armor").fight(21)
    miss = r.do("attack", dice=[7, 7])
    assert "medium wound" in miss.prompt.question
    miss.choose("defend", dice=[4]).choose("take it")
    assert (r.wounds, r.me.defensive_dice) == (["light"], 1)


def test_a_tie_wounds_nobody_unless_ties_succeed(brawler):
    r = brawler().fight()
    r.move(0)
    assert (r.dealt(), r.wounds) == ([], [])
    r.week.house_rules(ties="succeed")
    r.move(0)
    assert r.dealt() == ["light"]


@pytest.mark.parametrize(("count", "d6"), [(1, 1), (2, 1), (3, 2), (4, 2), (5, 3), (6, 3)])
def test_a_group_of_guards(week, count, d6):
    assert week.fight("guards", count=count, dice=[5, 5] + [2] * d6).difficulty == 10 + 2 * d6


def test_the_leader_the_lieutenant_and_the_goons(brawler):
    r = brawler()
    r.do("fight", "leader", determination=3, dice=[8, 8, 2, 2, 2])
    r.do("add_foe", "lieutenant", determination=2, dice=[6, 6, 2, 2])
    r.do("add_foe", "goons", determination=1, count=3, dice=[4, 4, 1, 1])
    assert [foe.difficulty for foe in r.foes] == [22, 16, 10]
    r.do("attack", dice=[7, 7])
    assert [r.dealt(n) for n in range(3)] == [[], [], ["light"]]
    assert r.wounds == ["medium"]


def test_beating_several_wounds_the_one_chosen_and_a_dash_must_beat_all(brawler):
    r = brawler().fight(5)
    r.do("add_foe", "thug", difficulty=12)
    r.do("attack", dice=[7, 7]).choose("thug 2")
    assert (r.dealt(0), r.dealt(1)) == ([], ["light"])
    assert r.do("dash", dice=[5, 5]).result is None
    assert r.do("dash", dice=[7, 7]).result == "fled"
    assert (r.wounds, r.game.character.bravado) == (["light"], 0)


def test_a_win_gives_bravado_folds_to_a_line_and_leaves_nothing_behind(brawler):
    r = brawler().fight()
    r.do("attack", dice=[10, 2]).choose("upper hand")
    assert r.move(16).result == "won"
    assert r.game.character.bravado == 1
    assert headings(r.game) == ["Fight with thug: won after 2 rounds"]
    assert not any(r.play.state.all(model) for model in (Fight, Fighter, Foe, Condition))


def test_take_cover_dice_can_soak_the_same_roll(brawler):
    r = brawler().fight()
    r.move(-3, "take_cover").choose("defend", dice=[3])
    assert (r.wounds, r.dealt(), r.me.defensive_dice) == ([], [], 1)


def test_an_opening_is_looked_for_even_after_a_wound_and_lasts_one_move(brawler):
    r = brawler().fight()
    r.move(-2, "look_for_an_opening", then=[8, 7])
    assert (r.wounds, r.stakes().advantages) == (["light"], ["Opening"])
    r.move(1, "look_for_an_opening", then=[7, 7])
    assert r.stakes().advantages == []


def test_another_move_wounds_only_the_one_who_fails_it(brawler):
    r = brawler().fight()
    r.move(9, "other_move", task="flip the table", skill="athletics")
    r.move(-6, "other_move", task="swing across", skill="athletics")
    assert (r.dealt(), r.wounds) == ([], ["medium"])


def test_a_crushing_blow_counts_from_the_next_roll(brawler):
    r = brawler().fight()
    r.do("attack", dice=[10, 5]).choose("crushing blow")
    assert (r.dealt(), r.rating()) == (["light"], 8)


def test_complications(brawler):
    r = brawler().fight(9)
    r.do("take_cover", dice=[1, 9]).choose("fumble", dice=[4])
    assert r.stakes().pool.modifier == -4
    r.move(1)
    r.do("attack", dice=[1, 9]).choose("reinforcements", dice=[3])
    assert (r.stakes().pool.modifier, r.rating()) == (0, 12)
    r.do("adjust_fight", difficulty=9, defensive_dice=0)
    r.do("attack", dice=[1, 9]).choose("trap", dice=[2, 2, 4, 4, 2])
    assert r.wounds == ["medium"]
    r.do("attack", dice=[1, 9]).choose("defenses", dice=[9, 9, 4, 4, 2])
    assert [each.difficulty for each in r.play.state.all(Defenses)] == [10]


def test_a_complication_on_the_winning_blow_is_owed_to_the_story(brawler):
    r = brawler(unarmed_combat=2).fight(0)
    assert r.do("attack", dice=[1, 9, 6, 6]).result == "won"
    assert len(r.play.state.all(Complication)) == 1


def test_a_sneak_makes_the_next_fight_an_ambush_for_one_round(brawler):
    r = brawler()
    r.do("sneak", difficulty=5, dice=[5, 5])
    assert r.fight().stakes().advantages == ["ambush"]
    r.move(-9)
    assert (r.wounds, r.stakes().advantages) == ([], [])
    r.do("end_fight")
    assert r.fight().stakes().advantages == []


def test_a_knockout_loses_the_fight_and_a_further_wound_kills(brawler):
    r = brawler().fight()
    assert r.move(-16).result == "lost"
    with pytest.raises(PlayError, match="only seek healing"):
        r.fight()
    r.do("suffer_wound")
    assert r.game.character.dead


def test_a_confrontation_uses_words_and_the_ego_track(brawler):
    r = brawler("Tactical Armor", "Shield", "Shotgun")
    r.do("meet", "Mao", determination=3)
    assert r.do("fight", "mao", confrontation=True, dice=[2, 2, 2, 2, 2]).difficulty == 10
    skills = [r.stakes(move).skill for move in ("attack", "take_cover", "dash")]
    assert skills == ["persuasion", "deception", "persuasion"]
    r.move(3)
    r.move(-3)
    assert (r.dealt(), r.game.character.wounds[0].track) == (["light"], "ego")
    assert r.move(-16).result == "lost"
    assert r.stakes("sneak").chance == 0
    r.week.close()
    assert r.wounds == []


@pytest.mark.parametrize(
    ("ending", "told", "bravado"),
    [("they surrender", "won", 1), ("surrender", "surrendered", 0), ("break off", "broken off", 0)],
)
def test_endings(brawler, ending, told, bravado):
    r = brawler().fight()
    r.do("end_fight", ending)
    assert (headings(r.game), r.game.character.bravado) == ([f"Fight with thug: {told}"], bravado)


def test_closing_the_week_breaks_a_fight_off(brawler):
    r = brawler().fight()
    r.move(1)
    r.week.close()
    assert (r.me, headings(r.game)) == (None, ["Fight with thug: broken off after 1 round"])
    assert len(r.game.ledger) == 1


def test_a_death_between_rounds_leaves_no_fight_behind(brawler):
    r = brawler().fight()
    r.do("override", dead=True)
    r.week.close()
    assert (r.play.state.all(Fight), headings(r.game)[-1]) == ((), "Fight with thug: died")


def test_allies_give_one_advantage_and_the_best_attack_dice(brawler):
    r = brawler()
    r.do("meet", "Mao", skills=["persuasion"], determination=3)
    r.do("meet", "Rook", skills=["melee weapons"])
    r.fight(allies=["Mao", "Rook"])
    assert (r.stakes().advantages, r.sources(), r.sources("dash")) == (["Rook"], ["Rook"], [])
    r.do("end_fight")
    r.fight(confrontation=True, allies=["Rook"]).do("add_ally", "Mao")
    assert r.sources() == ["Mao"] * 3


def test_a_cybernetic_helps_in_combat_only(brawler):
    r = brawler("Large Drone")
    r.do("acquire", "Weapon Module", host="Large Drone")
    r.do("acquire", "Pistol", host="Weapon Module")
    r.do("buy_ai", "Vesper", skill="ranged weapons", price=0, difficulty=1, dice=[5, 5])
    r.do("load_ai", "Vesper", body="Large Drone")
    assert (r.fight().stakes().advantages, r.sources()) == (["Vesper"], ["Vesper"])
    r.do("end_fight")
    assert (r.fight(confrontation=True).stakes().advantages, r.sources()) == ([], [])


def test_defenses_fire_until_they_are_disabled(brawler):
    r = brawler("Light Armor")
    r.do("face_defenses", "turrets", count=2, dice=[4, 4, 5, 5, 1, 1]).choose("take it")
    r.do("disable_defenses", dice=[3, 3, 9, 9])
    assert (r.wounds, r.stakes("disable_defenses").against.modifier) == (["light"], 12)
    r.do("disable_defenses", dice=[9, 9])
    assert headings(r.game) == ["Under fire from turrets: passed after 2 rounds"]
    assert r.game.character.bravado == 0


def test_trying_the_defenses_in_a_fight_costs_that_rounds_move(brawler):
    r = brawler().fight()
    r.do("face_defenses", dice=[9, 9, 5, 5, 2])
    r.do("disable_defenses", dice=[3, 3])
    assert r.stakes().disadvantages == ["busy with the defenses"]
    with pytest.raises(PlayError, match="one attempt a round"):
        r.do("disable_defenses")


def test_an_explosion_is_dodged_out_of_a_fight(brawler):
    r = brawler()
    r.do("dodge_explosion", strength=2, dice=[4, 4, 5, 5, 3, 3])
    assert r.wounds == ["medium"]


def test_when_both_sides_fall_nobody_wins(brawler):
    r = brawler().fight()
    r.do("add_hazard", "the fire", severity="debilitating")
    assert (r.move(0).result, r.game.character.bravado) == ("no winner", 0)


def test_companions_move_together_against_the_rounds_difficulty(brawler):
    r = brawler()
    r.week.create_character("Idara", who="Dillion")
    other = Brawler(r.game, who="Idara")
    r.do("share_scene", ["Idara"])
    r.fight()
    r.do("attack", dice=[10, 2]).choose("crushing blow")
    with pytest.raises(PlayError, match="has moved in round 1"):
        r.do("attack")
    assert other.do("attack", dice=[4, 5]).taken == ("light",)
    assert (r.wounds, r.rating()) == ([], 8)
    r.move(16)
    assert [each.bravado for each in r.game.characters] == [1, 1]
    assert headings(r.game) == ["Fight with thug: won after 2 rounds"]


def test_a_fight_goes_on_for_whoever_joined_it(brawler):
    r = brawler()
    r.week.create_character("Idara", who="Dillion")
    other = Brawler(r.game, who="Idara")
    r.fight()
    other.do("join_fight")
    r.move(1, "dash")
    other.move(16)
    assert headings(r.game) == ["Fight with thug: Dillion fled, Idara won after 1 round"]


def test_two_fights_in_a_week_run_again_harmlessly(start):
    def notebook(game):
        week = game.week(1)
        week.fight("the guards", difficulty=12)
        week.attack(1, dice=[7, 7])
        week.take_cover(2, difficulty=1)
        week.end_fight("they surrender")
        boss = week.fight("the boss", difficulty=8)
        return boss.attack(1, dice=[8, 8]).dealt

    game = start(ask=False)
    assert notebook(game) == ("medium",)
    saved = game.path.read_bytes()
    assert notebook(Campaign.open(game.path)) == ("medium",)
    assert game.path.read_bytes() == saved


def test_a_round_out_of_turn_is_refused(week):
    with pytest.raises(PlayError, match="not in a fight"):
        week.attack(1)
    week.fight("the guards")
    with pytest.raises(PlayError, match="in round 1, not 2"):
        week.attack(2)
    with pytest.raises(PlayError, match="already on"):
        week.fight("more guards")


def test_undoing_the_last_blow_reopens_the_fight(brawler):
    r = brawler().fight()
    r.move(16).undo()
    assert (r.dealt(), r.game.character.bravado) == ([], 0)
    assert headings(r.game) == ["Fight with thug"]


@pytest.mark.parametrize(
    ("before", "margin"), [(["medium"] * 2, -7), (["light"] * 2 + ["medium"] * 2, -3)]
)
def test_dillions_third_wound_of_a_kind_is_written_down_as_severe(brawler, before, margin):
    r = brawler()
    r.do("override", wounds=before)
    r.fight().move(margin)
    assert r.wounds == [*before, "severe"]
