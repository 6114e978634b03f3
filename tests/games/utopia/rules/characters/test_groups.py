"""Several characters in one campaign, and a GM's controls."""

import pytest

from tests.support.clicker import Clicker
from tests.support.random_player import RandomPlayer
from utopia_nb import Campaign, PlayError
from utopia_nb.games.utopia.rules.gear.items import Item


@pytest.fixture
def game(start):
    game = start(None, begin=False)
    for name in ("Mira", "Jane"):
        game.week(1).create_character(name, origin="Dissident", specialization="Tanker")
    game.week(1).begin(dice=[4, 1, 1])
    return game


def column(game, field):
    return [getattr(character, field) for character in game.characters]


def fail(week, who, task="the lock"):
    return week.use_skill(task, skill="engineering", difficulty=20, dice=[2, 2], who=who)


def test_a_call_must_say_who(week):
    with pytest.raises(PlayError, match="who=: Mira, Jane"):
        week.sneak()


def test_a_push_in_a_shared_scene_adds_danger_to_both(game, week):
    week.share_scene("Jane", who="Mira")
    pushed = fail(week, "Jane").choose("push")
    assert column(game, "danger") == [1, 1]
    assert repr(pushed).splitlines() == [
        "Jane — the lock: Engineering 4 v 20, pushed, complication",
        "+1 danger (pushed)",
        "Mira — +1 danger (pushed)",
    ]


def test_after_splitting_up_only_the_one_who_pushes_pays(game, week):
    week.share_scene(who="Mira")
    week.split_up(who="Mira")
    fail(week, "Jane").choose("push")
    assert column(game, "danger") == [0, 1]


def test_a_scene_faces_the_highest_danger_and_all_must_afford_a_push(game, week):
    week.override(danger=5, who="Mira")
    week.share_scene(who="Jane")
    roll = week.sneak(who="Jane", dice=[2, 2, *[5] * 7])
    assert len(roll.against) == 2 + 5
    with pytest.raises(PlayError, match="Mira is at danger 5"):
        roll.choose("push")


def test_a_scene_uses_the_best_reputation_but_each_keeps_their_own(week):
    week.meet("Mao", reputation=2, who="Mira")
    plea = {"person": "Mao", "difficulty": 2, "who": "Jane"}
    assert week.persuade("alone", dice=[5, 5], **plea).d6 == ()
    week.share_scene(who="Jane")
    assert week.persuade("together", dice=[5, 5, 3, 3], **plea).d6 == (3, 3)


def test_a_companion_cannot_retry_what_the_scene_failed(week):
    week.share_scene(who="Mira")
    fail(week, "Mira").choose("bail")
    with pytest.raises(PlayError, match="already failed"):
        fail(week, "Jane")


def test_each_closes_the_week_alone_and_it_turns_after_the_last(game, week):
    week.share_scene(who="Mira")
    week.close(risky=True, who="Mira")
    assert (game.week().number, column(game, "danger")) == (1, [1, 0])
    with pytest.raises(PlayError, match="already closed"):
        week.share_scene("Mira", who="Jane")
    week.close(who="Jane")
    assert (game.week().number, list(game.ledger.character)) == (2, ["Mira", "Jane"])


def test_a_gift_of_resources_earns_no_swagger(game, week):
    week.give_resources(3, to="Jane", who="Mira")
    assert (column(game, "resources"), column(game, "bravado")) == ([2, 8], [0, 0])
    with pytest.raises(PlayError, match="has 2 resources"):
        week.give_resources(4, to="Jane", who="Mira")
    with pytest.raises(PlayError, match="Name another"):
        week.give_resources(1, to="Mira", who="Mira")
    week.give_resources(4, to="Jane", who="Mira", force=True)
    assert column(game, "resources") == [0, 10]


def test_an_item_changes_hands_with_its_parts_and_undo_returns_it(game, week):
    def owners():
        return {item.who for item in Campaign.open(game.path).history.state.all(Item)}

    mira, jane = column(game, "id")
    week.acquire("Pistol", who="Mira")
    week.acquire("Bullet Storm Module", who="Mira")
    with pytest.raises(PlayError, match="installed on Pistol"):
        week.give_item("Bullet Storm Module", to="Jane", who="Mira")
    gift = week.give_item("Pistol", to="Jane", who="Mira")
    assert owners() == {jane}
    gift.undo()
    assert owners() == {mira}


def test_a_gift_joins_a_stack_and_keeps_its_spent_uses(game, week):
    for name in ("Mira", "Jane"):
        week.acquire("Focus Booster", who=name)
    doses = sum(item.quantity for item in game.history.state.all(Item))
    week.give_item("Focus Booster", to="Jane", who="Mira")
    assert [item.quantity for item in game.history.state.all(Item)] == [doses]
    projector = week.acquire("Portable Hologram Projector", who="Mira")
    week.use_item(projector, who="Mira")
    week.give_item(projector, to="Jane", who="Mira")
    assert game.characters[1].tally[projector.id] == 1


def test_the_week_turns_when_the_last_to_close_retires_instead(game, week):
    week.close(who="Mira")
    week.retire(who="Jane")
    assert game.week().number == 2
    game.week(2).begin(dice=[1])
    assert column(game, "danger") == [1, 0]
    assert not game.week(2).sneak("out").text.startswith("Mira")


def test_a_new_character_carries_on_after_a_death_and_the_calls_replay(start):
    game = start()

    def run_all():
        again = Campaign.open(game.path)
        week = again.week(1)
        week.override(dead=True)
        week.retire("He nearly got the flat.")
        week.create_character("Janos")
        week.close(who="Janos")
        again.week(2).begin()
        return again.week(2).override(bravado=2)

    run_all()
    saved = game.path.read_bytes()
    run_all()
    assert game.path.read_bytes() == saved
    assert (game.character.name, game.character.bravado) == ("Janos", 2)


def test_carrying_on_by_clicking(start):
    game = start()
    game.week(1).override(dead=True)
    ui = Clicker(game)
    ui.click("Carry on as someone else")
    ui.click("Janos")
    ui.click("Play as Janos")
    assert (ui.screen.stage, ui.screen.play.character.name) == ("open", "Janos")
    assert "Dillion is laid to rest" in ui.text


def test_forming_a_group_by_clicking(start):
    game = start()
    ui = Clicker(game)
    ui.show(tab="table")
    ui.click("Add a character")
    ui.click("Janos")
    ui.click("Play as Janos")
    ui.show(tab="table", who=game.character.id)
    ui.click("Share a scene")
    assert "Dillion is with Janos" in ui.text
    ui.click("Give item")
    ui.click("Play as Janos")
    ui.click("Give resources", amount="2")
    ui.click("Award", points="2")
    assert (column(game, "resources"), column(game, "skill_points")) == ([3, 3], [2, 2])
    assert game.history.state.all(Item)[0].who == game.characters[1].id


def test_the_gms_difficulty_holds_for_one_roll(game, week):
    week.call_difficulty(18)
    assert "18 set by the GM" in Clicker(game).text
    assert week.sneak(who="Jane", dice=[9, 9]).choose("bail").difficulty == 18
    assert len(week.sneak(who="Mira").against) == 2


def test_the_gm_can_call_a_level_and_withdraw_it(game):
    ui = Clicker(game)
    ui.show(tab="table")
    ui.click("Challenging")
    assert "Next difficulty: challenging" in ui.text
    ui.click("Withdraw")
    assert "Next difficulty" not in ui.text
    ui.click("Call it", difficulty="impossible")
    assert "no difficulty called" in ui.notice


def test_the_gm_awards_points_to_one_or_all(game, week):
    week.award_points("the heist")
    week.award_points("the rescue", points=2, to="Jane")
    assert column(game, "skill_points") == [3, 5]


def test_a_random_group_plays_under_every_house_rule(start):
    game = start("Alejandra")
    week = game.week(1)
    week.create_character("Echo", origin="Clone", specialization="Consul")
    week.share_scene(who="Echo")
    week.house_rules(
        ties="succeed",
        bravado_timing="declare first",
        double_tens="a crit each",
        danger_stacking="overlaps",
        barter_rounding="price",
    )
    player = RandomPlayer(game, seed=3)
    for _ in range(2):
        player.play_chapter()
    assert player.game.week().number > 1
