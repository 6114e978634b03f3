"""Hacking as an action, a montage and a scene."""

import json

import pytest

from tests.support.clicker import Clicker
from tests.support.ghosting import BEST, BLANK, EVEN, HIT, MISS, WORST, aspects, held, names
from tests.support.random_player import RandomPlayer
from utopia_nb import PlayError
from utopia_nb.games.ghosting.rules.conflict.initiative import foe_to_act
from utopia_nb.games.ghosting.rules.hacking.nets import OUTSIDE, nodes_of, routes, running
from utopia_nb.story.oracle.complications import Complication

LOW = [-1, -1, -1, 0]


@pytest.fixture
def run(crew):
    return crew(opposition_invokes=False)


def state(run):
    return running(run.session.look())


def place(run):
    return state(run).at and run.session.look().figure(state(run).at).name


def owed(run):
    return [each.name for each in run.session.look().state.all(Complication)]


def lab(scene, access=None, watcher=None, **door):
    """A Door with a barrier of 2, and behind it a Vault."""
    net = scene.jack_in("Lab", size=0, access=access, watcher=watcher)
    net.add_node("Door", **door)
    net.add_node("Vault", links="Door", barrier=3)
    return net


def test_the_restaurant_sprinklers(run, scene):
    assert scene.hack("sprinklers", dice=BLANK).shifts == 2
    assert not aspects(run)
    scene.hack("till", attack_barrier=True, dice=[-1, -1, 0, 0])
    assert aspects(run)["Intrusion Detected"].hostile == 1
    assert run.character.stress == {"mental": (2,)}


def test_a_montage_faces_the_highest_rating_and_offers_its_costs(crew):
    run = crew(ask=True, opposition_invokes=False)
    scene = run.scene(1)
    scene.override(fate_points=0)
    tie = scene.montage("a", barrier=2, hardening=3, defenses="Black IC", dice=BLANK)
    assert (tie.opposition, run.prompt.options) == (4, ("stress", "traced", "detected"))
    tie.choose("stress").choose("box 2")
    scene.montage("b", barrier=6, dice=BLANK).choose("cost").choose("consequence")
    assert [aspect.severity for aspect in aspects(run).values()] == ["moderate"]


def test_a_script_runs_at_its_authors_skill_until_the_defenses_change(run, scene):
    scene.write_script("wipe", system="Hyldyne", barrier=1, rushed=True, blind=True)
    scene.write_script("open", system="Hyldyne", roll_now=True, dice=BEST)
    scene.override(skills={"Hack": 0})
    failed = scene.run_script("wipe", dice=BLANK)
    assert (failed.total, failed.opposition) == (4, 6)
    assert owed(run) == ["Hyldyne traces a failed script"]
    assert "The script runs" in repr(scene.run_script("open"))
    scene.close(ending="scenario")
    with pytest.raises(PlayError, match="changed its defenses"):
        run.scene(2).run_script("open")


@pytest.mark.parametrize(("security", "low"), [("commercial", 1), ("private", 4), ("corporate", 5)])
@pytest.mark.parametrize("seed", range(3))
def test_a_rolled_net_is_connected_and_shows_only_its_gateway(crew, security, low, seed):
    run = crew(seed=seed)
    run.scene(1).jack_in("Target", security=security, size=12)
    nodes = nodes_of(run.session.look(), state(run))
    assert len(routes(nodes, OUTSIDE, lambda _: True)) == 13
    assert {node.barrier - low for node in nodes.values()} <= {0, 1, 2}
    assert len({node.name for node in nodes.values()}) == 12
    assert [node.name for node in nodes.values() if node.seen] == ["Gateway"]


@pytest.mark.parametrize(
    ("style", "dice", "inside", "detected", "trapped", "traced", "stress"),
    [
        ("plain", BLANK, True, False, False, False, {}),
        ("plain", [-1, -1, 0, 0], True, True, False, False, {}),
        ("plain", LOW, False, True, False, False, {}),
        ("attack", [-1, -1, 0, 0], True, True, False, False, {"mental": (2,)}),
        ("attack", LOW, False, True, False, False, {"mental": (2,)}),
        ("maze", LOW, False, False, False, False, {}),
        ("flytrap", LOW, False, True, True, False, {}),
        ("honeypot", LOW, False, False, True, True, {}),
    ],
)
def test_each_kind_of_barrier(run, scene, style, dice, inside, detected, trapped, traced, stress):
    lab(scene, style=style).crack("Door", dice=dice)
    now = state(run)
    assert (place(run) == "Door", now.detected, bool(now.held_by)) == (inside, detected, trapped)
    assert (now.traced, run.character.stress) == (traced, stress)


def test_the_trapped_must_break_free_to_move_or_leave(run, scene):
    net = lab(scene, style="flytrap")
    net.crack("Door", dice=LOW)
    with pytest.raises(PlayError, match=r"Break free first.*force=True"):
        net.jack_out()
    net.break_free(dice=EVEN)
    net.jack_out()
    assert state(run) is None


def test_a_maze_rouses_its_ic_without_an_alarm(run, scene):
    net = lab(scene, style="maze", ic=["red"])
    net.crack("Door", dice=LOW)
    net.face_ic(dice=MISS)
    assert (aspects(run)["Sensory Overload"].hostile, state(run).detected) == (2, False)


@pytest.mark.parametrize(
    ("colours", "traced", "trapped", "hurt", "distracted"),
    [
        (["green"], True, False, False, False),
        (["red"], False, False, False, True),
        (["grey"], False, True, False, False),
        (["black"], False, False, True, False),
        (["black", "grey"], False, True, False, False),
    ],
)
def test_each_colour_of_ic(run, scene, colours, traced, trapped, hurt, distracted):
    net = lab(scene, ic=colours)
    net.crack("Door", dice=[-1, -1, 0, 0])
    with pytest.raises(PlayError, match="IC acts first"):
        net.exploit("loot")
    net.face_ic(dice=LOW + BLANK)
    now = state(run)
    assert (now.traced, bool(now.held_by), bool(run.character.stress)) == (traced, trapped, hurt)
    assert ("Sensory Overload" in aspects(run)) == distracted


def test_only_green_ic_looks_for_an_unnoticed_hacker(run, scene):
    net = lab(scene, ic=["black"])
    net.add_node("Lobby", barrier=0, ic=["green"])
    net.crack("Door", dice=BLANK)
    assert not state(run).due
    net.transfer("Lobby")
    net.exploit("look around", dice=BLANK)
    assert net.face_ic(using="Ghost in the Net", dice=MISS).total == 2
    assert state(run).detected


def test_on_alert_hardening_rolls_and_ic_hunts_until_the_tracks_are_covered(run, scene):
    net = lab(scene)
    net.add_node("Kennel", links="Door", ic=["red"])
    assert not net.crack("Door", dice=BLANK).against_dice
    assert "Red IC closes in" in repr(net.exploit("loot", dice=WORST))
    assert net.cover_tracks(dice=EVEN).against_dice
    assert (state(run).detected, state(run).due) == (False, ())


def test_a_watching_hacker_must_be_beaten_as_well_as_the_barrier(run, scene):
    net = lab(scene, watcher=3)
    net.crack("Door", dice=BLANK)
    net.face_ic(dice=MISS)
    assert (place(run), state(run).detected) == (OUTSIDE, True)
    assert net.crack("Door", dice=EVEN, key=2).against_bonuses == ((3, "Hack"),)


def test_programs_and_systems_take_stress(run, scene):
    net = lab(scene, ic=["black"])
    net.crack("Door", dice=BLANK)
    assert net.attack_program("Black IC", using="Code Shredder", dice=EVEN).shifts == 4
    net.attack_program("Door", dice=BEST)
    assert "Door obeys" in repr(net.exploit("open up"))
    assert not state(run).detected


@pytest.mark.parametrize(
    ("access", "lag", "dummies"), [("dummy interface", 1, 0), ("keyboard", 3, 1)]
)
def test_slow_equipment_lags_and_burns_in_place_of_the_brain(run, scene, access, lag, dummies):
    net = lab(scene, access, style="attack")
    assert [aspect.hostile for aspect in aspects(run).values()] == [lag]
    net.crack("Door", dice=LOW)
    assert (state(run), run.character.stress) == (None, {})
    assert names(run).count("Dummy Interface") == dummies


@pytest.mark.parametrize(("dice", "still_open"), [(BLANK, True), (WORST, False)])
def test_a_hole_stays_open_unless_the_hack_was_noticed(run, scene, dice, still_open):
    net = lab(scene)
    net.crack("Door", dice=BLANK)
    net.exploit("loot", dice=dice)
    scene.close()
    run.scene(2).jack_in("lab")
    door, _ = nodes_of(run.session.look(), state(run)).values()
    assert door.open == still_open


def test_a_ghost_hack_goes_through_the_interface_and_against_will(run, scene):
    scene.meet("Rook", template="Merc")
    scene.edit_npc("Rook", skills={"Will": 1})
    with pytest.raises(PlayError, match="interface first"):
        scene.ghost_hack("Old Friends", target="Rook")
    assert scene.hack_device("Rook", dice=BLANK).opposition == 3
    assert scene.ghost_hack("Old Friends", target="Rook", depth=2, dice=EVEN).opposition == 3
    scene.close()
    assert list(aspects(run)) == ["Old Friends"]


def test_your_own_attack_barrier_defends_and_bites(run, scene):
    assert scene.write_barrier(rating=5, attack=True, dice=BEST).opposition == 7
    scene.meet("Rook", template="Hustler")
    defense = scene.conflict(foes="Rook", first="them").foe_turn(their_skill="Hack", dice=HIT)
    assert (defense.skill, held(run, "G-Gob").gear.skills["Barrier"]) == ("Barrier", 5)
    assert "Taken out: Rook" in repr(defense)


def test_the_map_and_the_list_reveal_the_net_as_the_hacker_moves(run, scene):
    lab(scene, style="flytrap", ic=["black"])
    ui = Clicker(run)

    def labels():
        graph = json.loads(ui.page.select_one("[data-graph]")["data-graph"])
        return [node["label"] for node in graph["nodes"]], len(graph["edges"])

    assert labels() == (["The Net", "Door\nbarrier 2"], 1)
    assert not any(secret in ui.html for secret in ("Vault", "flytrap", "Black IC"))
    ui.click("Roll", _dice="0 0 0 0")
    assert labels() == (["The Net", "Door\nopen · IC", "Vault\nbarrier 3"], 2)
    ui.click("Exploit")
    ui.click("List")
    ui.click("Vault barrier 3")
    ui.click("Roll", _dice="0 0 0 0")
    assert place(run) == "Vault"


@pytest.mark.parametrize("seed", range(2))
def test_a_random_player_survives_a_net_and_a_firefight(crew, seed):
    player = RandomPlayer(crew("Samurai", ask=True, seed=seed), seed)
    player.game.scene(1).jack_in("Target", security="private")
    player.play_chapter(30)
    scene = player.game.scene(player.game.session.calendar.chapter)
    scene.conflict(mob="Guards", count=3, force=True, who=player.game.characters[0].id)
    player.play_chapter(30)
    assert player.played


def test_jacking_out_takes_the_turn_in_a_conflict(run, scene):
    net = scene.jack_in("Chibutsu")
    scene.conflict(mob="Guard", first="us")
    net.jack_out()
    assert foe_to_act(run.session.look())


def test_an_advantage_made_at_a_cost_is_detected_but_not_traced(crew):
    run = crew(ask=True)
    net = run.scene(1).jack_in("Chibutsu", size=0)
    net.add_node("Desk", barrier=0)
    net.transfer("Desk")
    net.exploit("Doors Ajar", aspect=True, dice=WORST).choose("cost")
    hack = running(run.session.look())
    assert (hack.detected, hack.traced, aspects(run)["Doors Ajar"].hostile) == (True, False, 1)
