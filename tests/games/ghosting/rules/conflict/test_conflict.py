"""Conflicts: harm, the relay, ranges, scale and conceding."""

import random

import pytest

from utopia_nb import PlayError
from utopia_nb.games.ghosting.rules.conflict.initiative import current
from utopia_nb.games.ghosting.rules.conflict.stress import ABSORBS, consequences_of, tracks_of

BLANK, BEST, WORST = [0, 0, 0, 0], [1, 1, 1, 1], [-1, -1, -1, -1]
MISS = WORST + BEST


@pytest.fixture
def run(crew):
    run = crew("Samurai", opposition_invokes=False)
    run.scene(1).discard("Ballistic Vest 1")
    return run


def holder(run):
    play = run.session.look()
    return play.figure(current(play).turn).name


def hurts(run):
    play = run.session.look()
    return sorted(aspect.severity for aspect in consequences_of(play, play.character))


@pytest.mark.parametrize(
    ("shifts", "options"),
    [
        (1, ("box 1", "mild", "moderate", "severe")),
        (3, ("box 1 + mild", "moderate", "severe")),
        (7, ("box 1 + severe", "box 1 + mild + moderate", "mild + severe", "moderate + severe")),
        (15, ("box 1 + severe + extreme", "mild + severe + extreme")),
    ],
)
def test_a_hit_offers_the_ways_to_absorb_it(crew, shifts, options):
    run = crew(ask=True)
    run.scene(1).take_hit(shifts=shifts)
    assert {*options, "taken out"} <= set(run.prompt.options)
    assert ("extreme" in str(run.prompt)) == (shifts == 15)


def test_one_box_a_hit_and_consequences_serve_both_tracks(run, scene):
    scene.take_hit("a", shifts=1)
    scene.take_hit("b", shifts=1)
    scene.take_hit("c", shifts=2)
    scene.take_hit("d", shifts=4, track="mental")
    assert run.character.stress == {"physical": (1, 2)}
    assert hurts(run) == ["mild", "moderate"]
    scene.take_hit("e", shifts=7)
    assert run.character.out


def test_an_extreme_consequence_replaces_an_aspect(crew):
    run = crew(ask=True, stress_boxes=0)
    hit = run.scene(1).take_hit(shifts=20).choose("mild + moderate + severe + extreme")
    assert run.character.high_concept not in run.prompt.options
    hit.choose("More at Home in the Net")
    assert run.character.extreme
    assert "More at Home in the Net" not in run.character.aspects


@pytest.mark.parametrize(
    ("skills", "boxes"),
    [({"Physique": 3}, (2, 2)), ({"Physique": 4, "Will": 5}, (3, 3)), ({"Physique": 6}, (4, 2))],
)
def test_stress_boxes_follow_physique_and_will(run, scene, skills, boxes):
    scene.override(skills=skills)
    assert tuple(tracks_of(run.session.look(), run.character).values()) == boxes


def test_only_the_sponsored_have_standing(crew):
    fixer, hacker = (crew(role, sponsor_standing=True) for role in ("Fixer", "Hacker"))
    fixer.scene(1).take_hit(shifts=2, track="standing")
    assert fixer.character.stress == {"standing": (2,)}
    with pytest.raises(PlayError, match="Sponsored"):
        hacker.scene(1).take_hit(shifts=2, track="standing")


def test_spare_shifts_carry_through_a_mob_and_winning_clears_stress(run, scene):
    scene.take_hit(shifts=1)
    fight = scene.conflict("Alley", mob="Thugs", count=3, quality="average")
    assert fight.attack("Thugs", dice=[-1, -1, 0, 0, *BLANK]).shifts == 2
    assert run.session.look().figure("Thugs").members == 1
    fight.foe_turn(1, dice=BLANK + BLANK)
    assert "won" in repr(fight.attack("Thugs", key=2, dice=BLANK + BLANK))
    assert (current(run.session.look()), run.character.stress) == (None, {})


def test_style_may_trade_a_shift_for_a_boost(crew):
    run = crew("Samurai", ask=True)
    run.scene(1).override(fate_points=0)
    fight = run.scene(1).conflict(mob="Guard", quality="good", first="us")
    hit = fight.attack("Guard", dice=[1, 0, 0, 0, *BLANK]).choose("boost")
    assert "Boost" in repr(hit)
    assert run.session.look().figure("Guard").stress == {"physical": (2,)}


def test_each_actor_names_the_next_and_the_last_opens_the_exchange(crew):
    run = crew("Samurai", ask=True)
    scene = run.scene(1)
    scene.override(fate_points=0)
    scene.discard("Ballistic Vest 1")
    scene.meet("Rook", template="Thief")
    scene.conflict(foes=["Rook"], mob="Guard", first="us")
    guard = scene.full_defense()
    assert set(run.prompt.options) == {"Rook", "Guard"}
    guard.choose("Rook")
    assert scene.foe_turn(1, dice=[-1, -1, -1, 0, *BLANK]).total == -3 + 3 + 2
    assert holder(run) == "Guard"
    with pytest.raises(PlayError, match="Guard has the initiative"):
        scene.attack("Rook")
    with pytest.raises(PlayError, match="has acted"):
        scene.steal_initiative("A Contract Is a Promise")
    scene.skip_turn()
    assert current(run.session.look()).exchange == 2


def test_stealing_the_initiative_costs_an_invoke_and_the_loser_still_acts(run, scene):
    scene.conflict(mob="Guard", first="them")
    scene.steal_initiative("Calm When the Shooting Starts")
    assert (holder(run), run.character.fate_points) == ("Samurai", 2)
    scene.attack("Guard", dice=MISS)
    assert holder(run) == "Guard"


def test_ranges_and_movement(run, scene):
    scene.conflict(mob="Guard", apart=4, first="us")
    with pytest.raises(PlayError, match="can only reach 3"):
        scene.attack("Guard")
    scene.move("Zone 2")
    assert holder(run) == "Samurai"
    with pytest.raises(PlayError, match="another zone"):
        scene.attack("Guard", skill="Fight")
    assert scene.move("Zone 5", dice=BLANK).opposition == 3
    assert holder(run) == "Guard"


def test_a_foe_with_a_blade_closes_in_before_it_attacks(run, scene):
    scene.conflict(mob="Ganger", mob_skill="Fight", apart=2, first="them")
    scene.foe_turn(1)
    assert len(run.rolls) == 0
    scene.skip_turn()
    assert scene.foe_turn(2, dice=BLANK + BLANK).action == "defend"


def test_the_grappled_cannot_shoot_and_a_grappler_has_the_edge(run, scene):
    scene.conflict(mob="Guard", first="us")
    scene.grapple("Guard", dice=BLANK + BLANK)
    with pytest.raises(PlayError, match="grappled"):
        scene.foe_turn(1, their_skill="Shoot")
    scene.skip_turn()
    pin = scene.create_advantage("Pinned", skill="Physique", against="Guard", dice=BLANK + BLANK)
    assert pin.total == 2 + 2


def test_scale_needs_a_weak_spot_first(scene):
    scene.conflict(mob="Armor", scale=1, first="us")
    with pytest.raises(PlayError, match="weak spot"):
        scene.attack("Armor")
    scene.find_weak_spot("Armor", skill="Notice", opposition=1, dice=BLANK)
    scene.skip_turn()
    assert scene.attack("Armor", dice=BLANK + BLANK).success


def test_ramming_hurts_both_sides(run, scene):
    scene.conflict(mob="Biker", quality="good", first="us")
    assert scene.attack("Biker", skill="Pilot", dice=[1, 1, 0, 0, *BLANK]).shifts == 1
    assert run.character.stress == {"physical": (1,)}


def test_conceding_pays_for_this_conflicts_consequences(run, scene):
    scene.take_consequence("Old Scar", severity="severe")
    scene.conflict(mob="Guard", first="them")
    assert scene.foe_turn(dice=WORST + BLANK).shifts == -3
    scene.concede()
    assert (run.character.fate_points, current(run.session.look())) == (3 + 1 + 1, None)
    assert not run.character.out


def test_a_hostile_invoke_is_paid_when_the_scene_ends(crew):
    run = crew("Samurai")
    scene = run.scene(1)
    scene.discard("Ballistic Vest 1")
    scene.take_consequence("Limp")
    scene.meet("Rook", template="Merc")
    scene.discard("G-Gob", owner="Rook")
    scene.conflict(foes=["Rook"], first="them")
    assert scene.foe_turn(dice=[-1, 0, 0, 0, *BLANK]).shifts == -1
    with pytest.raises(PlayError, match="during a conflict"):
        scene.remove_npc("Rook")
    scene.end_conflict()
    assert run.character.fate_points == 3
    scene.close()
    assert run.character.fate_points == 4


def test_a_foe_cuts_in_with_the_oppositions_one_fate_point(run, scene):
    scene.conflict(mob="Guard", first="us")
    scene.foe_steals("Guard")
    assert holder(run) == "Guard"
    scene.steal_initiative("A Contract Is a Promise")
    with pytest.raises(PlayError, match="no fate points left"):
        scene.foe_steals("Guard", key=2)


def test_helping_takes_an_allys_action(run, scene):
    scene.meet("Rook", template="Merc", ally=True)
    scene.conflict(mob="Guard", allies=["Rook"], first="us")
    assert scene.attack("Guard", helpers=["Rook"], dice=MISS).total == -4 + 4 + 1
    assert holder(run) == "Guard"


def test_an_ally_with_the_initiative_rolls_their_own_skill(run, scene):
    scene.meet("Rook", template="Assassin", ally=True)
    scene.conflict(mob="Guard", allies=["Rook"], first="us")
    scene.full_defense()
    assert "Rook attacks Guard: Shoot −1" in scene.attack("Guard", dice=MISS).text


def test_a_foe_can_put_an_aspect_on_you_and_a_hazard_can_hit(run, scene):
    assert scene.defend("Blast", skill="Move", opposition=4, dice=BLANK + BLANK).shifts == -1
    assert run.character.stress == {"physical": (1,)}
    scene.conflict(mob="Brute", mob_skill="Physique", quality="good", first="them")
    scene.foe_turn(advantage="Headlock", their_skill="physique", dice=BLANK + BLANK)
    with pytest.raises(PlayError, match="overcome the hold"):
        scene.move("Zone 2")
    assert "No longer true" in repr(scene.overcome(skill="Fight", removes="Headlock", dice=BLANK))


@pytest.mark.parametrize("seed", range(12))
def test_any_run_of_hits_is_absorbed_in_full_or_takes_you_out(crew, seed):
    run, chance = crew(ask=True), random.Random(seed)
    while not run.character.out:
        shifts, before, slots = chance.randint(1, 7), run.character, hurts(run)
        hit = run.scene(1).take_hit(shifts=shifts, key=run.history.head)
        while run.prompt:
            hit = hit.choose(chance.choice(run.prompt.options[:-1]))
        after, filled = run.character, hurts(run)
        boxes = {*after.stress.get("physical", ())} - {*before.stress.get("physical", ())}
        absorbed = sum(boxes) + sum(ABSORBS[slot] for slot in filled if slot not in slots)
        assert len(boxes) <= 1
        assert len(set(filled)) == len(filled)
        assert after.out or absorbed + 8 * (after.extreme > before.extreme) >= shifts


def test_full_defense_also_resists_an_advantage(scene):
    fight = scene.conflict(mob="Guard", first="us")
    fight.full_defense()
    assert (2, "full defense") in fight.foe_turn(1, advantage="Pinned Down").bonuses
