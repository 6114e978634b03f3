"""Arranging the story with the controls on its blocks, in both games."""

import pytest

from tests.support.clicker import Clicker, words
from tests.support.shared import exported, shared_copy
from tests.support.top_up import entries
from utopia_nb import Campaign
from utopia_nb.story.diary.as_html import diary_html


@pytest.fixture(params=["utopia", "ghosting"])
def game(request, tmp_path):
    pregen = entries(request.param, "pregens")[0].name
    path = tmp_path / "a.campaign"
    game = Campaign.start(path, game=request.param, character=pregen, seed=1, ask=False)
    game.chapter(1).begin()
    game.chapter(1).write("one", "Rain fell.")
    game.chapter(1).oracle("Is the Vaultdoor open?", dice=[30])
    game.chapter(1).write("two", "Sleet followed.")
    return game


def story(ui):
    """The first word of each block, from the first that the fixture wrote."""
    shown = ui.page.select(".un-prose > p:first-of-type, .un-block > .un-story-line")
    found = [words(each).split()[0] for each in shown]
    return found[min(map(found.index, {"Rain", "Is", "Sleet"} & {*found})) :]


def block(ui, text):
    return next(each for each in reversed(ui.page.select(".un-block")) if text in words(each))


def arrange(ui, text, *labels):
    handle = block(ui, text).select_one(".un-handle")
    if handle["aria-expanded"] == "false":
        ui.press(handle)
    for label in labels:
        assert not ui.click(label).get("failed"), ui.notice


def test_a_block_moves_by_steps_or_to_a_place_and_back(game):
    ui = Clicker(game)
    arrange(ui, "Sleet", "Move up", "Move up")
    assert story(ui) == ["Sleet", "Rain", "Is"]
    ui.click("Put it back")
    assert story(ui) == ["Rain", "Is", "Sleet"]
    arrange(ui, "Rain", "Move to…", "Put it here, at the end")
    assert story(ui) == ["Is", "Sleet", "Rain"]


def test_a_passage_goes_between_two_blocks_of_a_closed_chapter(game):
    game.chapter(1).close()
    ui = Clicker(game, 1)
    arrange(ui, "Vaultdoor", "Write above")
    ui.write("Hail came.", "Edit this passage")
    ui.click("Done")
    arrange(ui, "Hail", "Write below", "Done")  # Nothing is typed, so nothing is left.
    assert story(ui)[:4] == ["Rain", "Hail", "Is", "Sleet"]
    assert "hidden and deleted" not in ui.text


def test_what_is_deleted_or_erased_leaves_nothing_and_can_come_back(game):
    ui = Clicker(game)
    arrange(ui, "Rain", "Delete")
    assert "Deleted: Rain fell." in ui.text
    ui.press(block(ui, "Sleet").select_one(".un-pencil"))
    ui.write("", "Edit this passage")
    ui.click("Done")
    assert story(ui) == ["Is"]
    assert not any(word in ui.text for word in ("Rain", "Sleet", "rased"))
    for label in ("Show hidden", "Bring back: Rain", "Bring back: Sleet"):
        ui.click(label)
    assert story(ui) == ["Rain", "Is", "Sleet"]


def test_a_private_passage_splits_beside_a_mention_and_joins_again(game):
    game.chapter(1).meet("Old Tam")
    game.chapter(1).write("three", "I owe @Old Tam. Fog rose.", private=True)
    ui, entry = Clicker(game), game.diary.blocks(1)[-1].id
    ui.send({"do": "split_passage", "entry": entry, "at": len("I owe @Old Tam.")})
    assert [each.text for each in game.diary.blocks(1)[-2:]] == ["I owe Old Tam.", "Fog rose."]
    assert "Fog rose" not in exported(game)
    ui.click("Join to the one above")
    assert game.diary.blocks(1)[-1].text == "I owe Old Tam.\n\nFog rose."
    assert "hidden and deleted" not in ui.text
    assert ui.send({"do": "split_passage", "entry": entry, "at": 0})["failed"]


def test_a_reworded_line_shares_only_its_new_words(game, tmp_path):
    ui = Clicker(game)
    arrange(ui, "Vaultdoor")
    assert "dice and numbers stay" in ui.text
    arrange(ui, "Vaultdoor", "Reword", "Done")
    assert "Vaultdoor" in exported(game)
    arrange(ui, "Vaultdoor", "Reword")
    ui.write("Luck held.", "Reword this line")
    ui.click("Done")
    shared = exported(game) + diary_html(game.session, 1)
    assert (story(ui), "Vaultdoor" in shared) == (["Rain", "Luck", "Sleet"], False)
    copy = shared_copy(game, tmp_path)
    assert copy.diary.blocks(1)[-2].text == "Luck held."
    assert copy.history.played[-1].rolls == game.history.played[-1].rolls
    arrange(ui, "Luck", "Reword", "Use the kit's words")
    assert story(ui) == ["Rain", "Is", "Sleet"]


def test_undo_leaves_the_words_of_a_rewording(game):
    game.diary.reword(game.diary.blocks(1)[-2], "Luck held.")
    game.latest.undo()
    assert story(Clicker(game)) == ["Rain", "Luck", "Sleet"]


def test_a_line_about_someone_private_is_marked_and_stays_private_when_reworded(game):
    ui = Clicker(game)
    ui.click("Keep this passage private")
    draft = ui.screen.ui.screen.draft
    ui.send({"do": "mention_newcomer", "name": "Quillon", "category": "person", "entry": draft})
    ui.write("@Quillon knows.")
    assert ui.screen.ui.screen.draft == draft
    assert words(block(ui, "Met Quillon").select_one(".un-tag")) == "Private"
    arrange(ui, "Met Quillon", "Reword")
    assert "Quillon" not in exported(game) + diary_html(game.session, 1)


def test_what_is_typed_after_the_oracle_follows_it_and_is_as_private_as_before(game):
    ui = Clicker(game)
    ui.write("Fog rose.")
    ui.click("Keep this passage private")
    ui.send({"do": "play", "rule": "oracle", "args": {"question": "Anyone there?"}})
    ui.write("Nobody was.")
    game.chapter(1).oracle("Sure?")
    ui.paint()
    assert story(ui)[3:] == ["Fog", "Anyone", "Nobody", "Sure?"]
    assert "Nobody was" not in exported(game)


def test_results_are_tried_until_one_is_kept(game):
    ui = Clicker(game)
    ui.show(side="oracle")
    ui.click("Try first")
    ui.write("Fog rose.")
    for question in ("Wolves about?", "Rats about?"):
        ui.click("Ask", question=question)
    assert story(ui) == ["Rain", "Is", "Sleet"]
    ui.click("Keep")
    assert story(ui)[3:] == ["Fog", "Rats"]
    assert "Wolves" not in exported(game)
    assert "hidden and deleted" not in ui.text


def test_every_button_of_the_oracle_can_be_tried(game):
    game.chapter(1).meet("Kai")
    game.chapter(1).open_thread("Who paid?")
    ui, before = Clicker(game), game.diary.blocks(1)
    ui.show(side="oracle", first=True)
    for label in ("Random event", "Clue", "Pick a person", "Pick a thread", "Action and", "Want"):
        for _ in range(3):
            ui.click(label)
            assert ui.page.select("[data-key=keep]"), label
    ui.click("Check scene")
    assert game.diary.blocks(1) == before


def test_a_control_of_a_view_that_is_out_of_date_is_refused(game):
    ui = Clicker(game)
    arrange(ui, "Vaultdoor")
    game.latest.undo()
    saved = game.path.read_bytes()
    assert ui.click("Hide")["failed"]
    assert game.path.read_bytes() == saved
