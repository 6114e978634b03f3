"""What was reworded, merged away or removed reads right everywhere, and is not shared."""

import re

from tests.support.shared import exported, shared_copy
from utopia_nb import Campaign
from utopia_nb.story.diary.as_html import diary_html


def test_a_secret_does_not_follow_a_merge_into_a_share(game, week, tmp_path):
    week.meet("Mao")
    week.meet("Ms. Mao", secret="")
    week.describe("Mao", secret="Owns the moon")
    week.merge("Mao", into="Ms. Mao")
    assert game.sphere.card("Ms. Mao").person.secret == "Owns the moon"
    assert "Owns the moon" not in exported(game) + repr(game.sphere.card("Ms. Mao"))
    assert shared_copy(game, tmp_path).sphere.card("Ms. Mao").person.secret == ""


def test_a_name_of_two_letters_goes_and_the_words_that_hold_it_stay(game, week):
    week.meet("Zq")
    week.write("note", "Zqueaky floor, @Zq.")
    week.challenge_reputation("Zq", dice=[6, 6])
    week.describe("Zq", name="Alba")
    text = exported(game)
    assert (re.findall(r"\bZq\b", text), "Zqueaky floor" in text) == ([], True)


def test_a_name_typed_in_another_case_goes(game, week):
    week.meet("Rookwood")
    week.persuade("to wait", person="rOOKWOOD")
    week.describe("rookwood", name="Castellan")
    assert "rookwood" not in exported(game).lower()


def test_a_built_citys_old_name_and_answers_go(game, week):
    week.build_city("Oldhaven", government="Three bankers")
    week.edit_city(name="Brine", government="A lottery")
    text = exported(game)
    assert [word in text for word in ("Oldhaven", "Three bankers", "Brine")] == [False, False, True]


def test_an_invoked_aspects_old_wording_goes(tmp_path):
    path = tmp_path / "a.campaign"
    game = Campaign.start(path, game="ghosting", character="Hacker", seed=1, ask=True)
    scene = game.scene(1)
    scene.add_aspect("Slick Rooftiles")
    roll = scene.overcome("the jump", skill="Hack", opposition=8, dice=[0, 0, 0, 0])
    roll.choose(next(each for each in roll.prompt.options if "Slick Rooftiles" in each))
    while game.prompt:
        game.latest.choose(game.prompt.suggested)
    assert exported(game).count("Slick Rooftiles") > 3
    scene.edit_aspect("Slick Rooftiles", name="Wet Roof")
    text = exported(game)
    assert ("Rooftiles" in text, "Wet Roof" in text) == (False, True)


def test_someone_renamed_and_then_removed_keeps_their_last_name(game, week):
    week.meet("Rook", role="forger")
    week.write("note", "@Rook sells papers.")
    week.close()
    game.week(2).describe("Rook", name="Castellan")
    game.week(2).remove_npc("Castellan")
    for text in (diary_html(game.session, 1), exported(game)):
        assert ("Rook" in text, "Met Castellan, forger" in text) == (False, True)


def test_reprs_quote_no_private_text_draft_or_secret(game, week):
    week.meet("Mao", secret="Owns the moon")
    week.write("aside", "A private doubt.", private=True)
    week.write("note", "Rain. An erased draft.")
    week.write("note", "Rain.")
    game.sphere.write("Mao", "A private note.", private=True)
    shown = repr(week.entries) + repr(game.sphere.card("Mao")) + repr(game.diary.blocks(1))
    assert [w for w in ("moon", "doubt", "erased", "private note", "Rain.") if w in shown] == [
        "Rain."
    ]
