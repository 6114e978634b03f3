"""Which notes make a line, and where the lines stand."""

import random

import pytest

from tests.support.brawler import Brawler
from tests.support.shared import exported, shared_copy
from utopia_nb import Campaign


def texts(game, since=0):
    return [block.text for block in game.diary.blocks(1)[since:]]


def press(game, rule, **args):
    session = game.session
    with session.transaction():
        session.play(session.game.find(rule), args, 1, session.look().who)


@pytest.mark.parametrize("seed", range(4))
def test_presses_of_steppers_add_up_to_one_line_or_none(game, seed):
    dice, before = random.Random(seed), len(texts(game))
    game.week(1).override("to begin with", resources=9, bravado=9)
    values = {"resources": 9, "bravado": 9}
    for _ in range(8):
        field = dice.choice(list(values))
        values[field] += dice.choice([-1, 1])
        press(game, "override", **{field: values[field]})
        told = [note for line in texts(game, before + 1) for note in line.split(" · ")]
        assert sorted(told) == sorted(f"Override: {f} 9 → {n}" for f, n in values.items() if n != 9)
        assert len(texts(game, before + 1)) <= 1


def test_ghostings_steppers_and_a_clock_add_up_too(tmp_path):
    game = Campaign.start(tmp_path / "a.campaign", game="ghosting", character="Face", ask=False)
    game.scene(1).begin()
    game.scene(1).start_clock("Dawn")
    before, points = len(texts(game)), game.character.fate_points
    for more in range(1, 6):
        press(game, "override", fate_points=points + more)
    for by in (1, 1, -1, -1):
        press(game, "tick", clock="Dawn", by=by)
    assert texts(game, before) == [f"Override: fate points {points} → {points + 5}"]


def test_a_wound_marked_and_cleared_leaves_the_other_one(game):
    before = len(texts(game))
    for wounds in (["light"], ["light", "severe"], ["light"]):
        press(game, "override", wounds=wounds)
    assert texts(game, before) == ["Override: wounds +light body"]


def test_a_reputation_corrected_on_the_spot_makes_no_line(game, week):
    week.meet("Kai", reputation=-1)
    press(game, "edit_npc", person="Kai", reputation=1)
    assert texts(game)[-1].endswith("(friendly, +1).")
    week.oracle("Later?")
    for reputation in (2, 3, 1):
        press(game, "edit_npc", person="Kai", reputation=reputation)
    assert texts(game)[-1].startswith("Later?")


def test_presses_on_either_side_of_a_private_passage_are_shared_as_two_lines(game, week, tmp_path):
    press(game, "override", bravado=7)
    week.write("aside", "I doubt it.", private=True)
    press(game, "override", bravado=8)
    game.diary.hide(game.diary.blocks(1)[-3])
    assert texts(shared_copy(game, tmp_path))[-1] == "Override: bravado 7 → 8"


def test_what_follows_a_choice_stands_after_the_prose_written_meanwhile(game, week):
    miss = Brawler(game, "Medium Armor").fight(21).do("attack", dice=[7, 7])
    week.write("gasp", "The blade came down.")
    miss.choose("defend", dice=[4]).choose("take it")
    _, gasp, rest = game.diary.blocks(1)[-3:]
    assert (gasp.text, "wound" in rest.rounds[0].text) == ("The blade came down.", True)


def test_a_fight_is_told_between_its_passages_and_moves_with_its_rounds(game, week, tmp_path):
    brawler = Brawler(game).fight()
    for words in ("We circled.", "He slipped."):
        brawler.move(0)
        week.write(words, words)
    brawler.move(0)
    brawler.do("end_fight")
    week.write("after", "I ran.")
    told = texts(game, -6)
    assert told[:4] == [
        "Fight with thug",
        "We circled.",
        "Fight with thug (continued)",
        "He slipped.",
    ]
    assert told[4].startswith("Fight with thug: ")
    assert texts(shared_copy(game, tmp_path), -6) == told
    opening, circled, middle, *_, ran = game.diary.blocks(1)[-6:]
    game.diary.move(ran, after=opening)
    game.diary.move(middle, before=circled)
    assert texts(game, -6)[:4] == [told[0], "I ran.", told[2], "We circled."]
    game.diary.hide(middle)
    assert middle.rounds[0].text not in exported(game)


def test_a_conflict_goes_on_under_its_name(tmp_path):
    run = Campaign.start(tmp_path / "b.campaign", game="ghosting", character="Hacker", ask=False)
    scene = run.scene(1)
    scene.conflict("The lobby", mob="Guards", count=9, first="us")
    scene.write("aside", "I duck.")
    scene.full_defense()
    assert run.diary.blocks(1)[-1].text == "The lobby (continued)"
