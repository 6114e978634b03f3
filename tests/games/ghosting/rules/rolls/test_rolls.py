"""Fate Core's roll: outcomes, odds, invokes, compels and teamwork."""

from collections import Counter
from itertools import product

import pytest

from utopia_nb import Campaign, PlayError, odds
from utopia_nb.core.content.tables import Table
from utopia_nb.core.state.records import Note
from utopia_nb.games.ghosting.rules.aspects.invoking import Aspect

BLANK, WORST = [0, 0, 0, 0], [-1, -1, -1, -1]
CONCEPT = "Console Prodigy with a Grudge"


def aspects(run):
    return {a.name: (a.category, a.free, a.hostile) for a in run.history.state.all(Aspect)}


def test_a_scene_can_be_played_at_once_and_replayed_harmlessly(crew):
    run = crew(ask=True)
    for _ in range(2):
        hack = (
            Campaign.open(run.path)
            .scene(1)
            .overcome("crack the door", skill="Hack", opposition=2, dice=[1, 0, -1, 1])
        )
        assert (hack.total, hack.shifts, hack.outcome) == (5, 3, "style")
    assert aspects(run) == {"Momentum": ("boost", 1, 0)}
    assert list(run.rolls.outcome) == ["style"]


@pytest.mark.parametrize("active", [False, True])
@pytest.mark.parametrize("edge", [-9, -3, 0, 1, 4, 12])
def test_odds_agree_with_counting_every_throw(edge, active):
    totals = Counter(map(sum, product((-1, 0, 1), repeat=8 if active else 4)))

    def share(test):
        return sum(n for total, n in totals.items() if test(total + edge)) / totals.total()

    expected = [share(t) for t in (lambda s: s < 0, lambda s: s == 0, lambda s: s > 0)]
    found = odds.fate(skill=edge + 2, opposition=2, active=active)
    assert found == pytest.approx((*expected, share(lambda s: s >= 3)))


@pytest.mark.parametrize(
    ("opposition", "outcome", "left"),
    [
        (5, "fail", {}),
        (4, "tie", {"Loop": ("boost", 1, 0)}),
        (2, "success", {"Loop": ("situation", 1, 0)}),
        (1, "style", {"Loop": ("situation", 2, 0)}),
    ],
)
def test_creating_a_new_aspect(run, scene, opposition, outcome, left):
    made = scene.create_advantage("Loop", skill="hack", opposition=opposition, dice=BLANK)
    assert (made.outcome, aspects(run)) == (outcome, left)


@pytest.mark.parametrize(("opposition", "invokes"), [(5, (0, 1)), (4, (1, 0)), (1, (2, 0))])
def test_using_an_aspect_in_play(run, scene, opposition, invokes):
    scene.add_aspect("Smoke")
    scene.create_advantage("smoke", skill="Hack", opposition=opposition, dice=BLANK)
    assert aspects(run) == {"Smoke": ("situation", *invokes)}


def test_an_aspect_is_paid_for_once_a_roll_across_a_reopening(crew):
    run = crew(ask=True)
    run.scene(1).overcome("door", skill="Hack", opposition=7, dice=BLANK).choose(
        f"invoke {CONCEPT}"
    )
    run = Campaign.open(run.path)
    assert f"invoke {CONCEPT}" not in run.prompt.options
    door = run.latest.choose("invoke More at Home in the Net").choose("accept")
    assert (door.total, door.outcome, run.character.fate_points) == (8, "success", 1)
    door.undo()
    assert run.character.fate_points == 3


def test_free_invokes_stack_and_a_boost_is_used_up(crew):
    run = crew(ask=True)
    scene = run.scene(1)
    scene.override(fate_points=0)
    scene.overcome("easy", skill="Hack", opposition=0, dice=BLANK)
    scene.add_aspect("Smoke", free=2)
    hard = scene.overcome("hard", skill="Hack", opposition=9, dice=BLANK)
    hard.choose("invoke Smoke").choose("invoke Smoke").choose("invoke Momentum")
    assert (hard.shifts, run.prompt, aspects(run)) == (1, None, {"Smoke": ("situation", 0, 0)})


def test_invokes_that_cannot_change_the_outcome_are_not_offered(crew):
    run = crew(ask=True)
    wall = run.scene(1).overcome("wall", skill="Hack", opposition=15, dice=BLANK)
    assert run.prompt.options == ("cost", "accept")
    assert wall.choose("cost").achieved
    assert run.scene(1).settle("A serious cost: wall").prompt is None


def test_a_reroll_shows_its_chance_and_costs_a_point(crew):
    run = crew(ask=True)
    door = run.scene(1).overcome("door", skill="Hack", opposition=4, dice=WORST)
    assert "61.7%" in next(offer.hint for offer in run.prompt.offers if offer.name == "reroll")
    door.choose("reroll").choose(f"invoke {CONCEPT}", dice=[1, 1, 1, 1])
    assert (door.total, run.character.fate_points) == (8, 2)


def test_suggested_answers_spend_nothing(run, scene):
    assert scene.overcome("door", skill="Hack", opposition=5, dice=BLANK).outcome == "fail"
    assert run.character.fate_points == 3


@pytest.mark.parametrize(("switch", "shifts"), [(True, -1), (False, 1)])
def test_the_opposition_uses_a_free_invoke_that_turns_the_outcome(crew, switch, shifts):
    scene = crew(opposition_invokes=switch).scene(1)
    scene.edit_aspect(scene.add_aspect("Alarm"), hostile=1)
    assert scene.overcome("door", skill="Hack", opposition=3, dice=BLANK).shifts == shifts


def test_the_best_in_a_team_rolls_and_the_rest_add_one(scene):
    scene.meet("Rook", template="Thief", ally=True)
    scene.meet("Wren", template="Black Hat", ally=True)
    assert scene.overcome("safe", skill="Tech", helpers=["Rook"], dice=BLANK).total == 3 + 1
    assert scene.overcome("in", skill="Steal", helpers=["Rook", "Wren"], dice=BLANK).total == 2 + 2
    assert scene.overcome("by", skill="Sneak", helpers=["Rook"], dice=BLANK).total == 3
    with pytest.raises(PlayError, match="needs Bio"):
        scene.overcome("mend", skill="Bio", helpers=["Rook"])


@pytest.mark.parametrize(("answer", "points"), [("accept", 4), ("refuse", 2), ("withdraw", 3)])
def test_the_kit_compels_one_of_the_characters_own_aspects(crew, answer, points):
    run = crew(ask=True)
    compel = run.scene(1).compel()
    assert run.prompt.question.startswith(run.character.own_aspects)
    compel.choose(answer)
    assert run.character.fate_points == points


def test_declaring_and_compelling_another_cost_a_point_each(run, scene):
    scene.meet("Rook")
    scene.declare("I have a back door", aspect="I wrote half their security")
    scene.propose_compel("He cannot resist a bet", target="Rook")
    assert run.character.fate_points == 1


def test_a_contest_goes_to_three_victories(scene):
    chase = scene.contest("Trace", opposition=2)
    assert "1 to 0" in repr(chase.exchange(1, skill="Hack", dice=BLANK + BLANK))
    assert chase.exchange(2, skill="Will", dice=BLANK + BLANK).outcome == "tie"
    assert "1 to 1" in repr(scene.create_advantage("Decoy", skill="Bio", dice=BLANK))
    assert "won, 3 to 1" in repr(chase.exchange(3, skill="Hack", dice=BLANK + WORST))


def test_each_task_of_a_challenge_takes_another_skill(scene):
    escape = scene.challenge("Escape", tasks=["Alarm", "Door"])
    escape.tackle("Alarm", skill="Hack", dice=BLANK)
    with pytest.raises(PlayError, match="different skill"):
        escape.tackle("Door", skill="Hack")
    assert "1 of 2 tasks" in repr(escape.tackle("Door", skill="Fight", dice=BLANK))


def test_an_assassination_is_a_challenge_with_a_kill_shot_of_three(crew):
    run = crew("Samurai")
    scene = run.scene(1)
    scene.meet("Vesper")
    with pytest.raises(PlayError, match="kill shot"):
        scene.assassinate("Vesper", opposition=2)
    kill = scene.assassinate("Vesper").tackle("the kill", skill="Shoot", dice=BLANK)
    assert (kill.opposition, run.session.look().figure("Vesper").out) == (3, True)


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ({"skill": "Hakc"}, "Did you mean 'Hack'"),
        ({"skill": "Hack", "dice": [2, 0, 0, 0]}, "dF cannot show 2"),
        ({"skill": "Hack", "opposition": 10**9}, "opposition"),
        ({"skill": "Hack", "against": "Nobody"}, "Nobody"),
        ({"skill": "Hack", "using": "Code Shredder"}, "Code Shredder"),
    ],
)
def test_bad_input_names_the_cause_and_changes_nothing(run, scene, args, cause):
    before = run.path.read_bytes()
    with pytest.raises(PlayError, match=cause):
        scene.overcome("door", **args)
    assert run.path.read_bytes() == before


def test_a_reroll_suggests_an_aspect_with_a_free_invoke(crew):
    run = crew(ask=True)
    run.scene(1).add_aspect("Lights Out", free=1)
    run.scene(1).overcome(skill="Hack", dice=[-1, -1, -1, -1]).choose("reroll")
    assert run.prompt.suggested == "invoke Lights Out"


def test_a_boost_from_a_tie_grows_into_the_aspect(run, scene):
    scene.create_advantage("Sandbags", skill="Hack", opposition=4, dice=BLANK)
    assert aspects(run)["Sandbags"] == ("boost", 1, 0)
    scene.create_advantage("Sandbags", skill="Hack", cover=True, dice=BLANK, key=2)
    (grown,) = run.history.state.all(Aspect)
    assert (grown.category, grown.free, grown.tags) == ("situation", 2, ("cover",))


def test_a_consequence_is_compelled_with_trouble_that_suits_it(run, scene):
    scene.take_consequence("Winded")
    scene.compel("Winded")
    rows = run.session.look().content.find(Table, "consequence compels").rows
    told = [note.text for note in run.history.state.all(Note)]
    assert any(f"Compelled by Winded: {row.text}" in told for row in rows)


@pytest.mark.parametrize(
    ("opposition", "active", "boosts"), [(7, True, 1), (6, True, 0), (7, False, 0)]
)
def test_defending_with_style_against_an_advantage_earns_a_boost(
    run, scene, opposition, active, boosts
):
    dice = [0] * (8 if active else 4)
    scene.create_advantage("Smoke", skill="Hack", opposition=opposition, active=active, dice=dice)
    assert [a.hostile for a in run.history.state.all(Aspect)] == [1] * boosts
