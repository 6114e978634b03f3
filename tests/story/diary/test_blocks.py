"""Moving, hiding and deleting the blocks of a chapter's story."""

import pytest

from tests.support.shared import exported, shared_copy
from utopia_nb import Campaign, PlayError


def order(game):
    return [block.text.split()[0] for block in game.diary.blocks(1)[-3:]]


@pytest.fixture
def blocks(game, week):
    week.write("one", "Rain fell.")
    week.use_skill("the Vaultdoor", skill="sneak", difficulty=5, dice=[6, 7, 3, 3])
    week.write("two", "Sleet followed.")
    found = game.diary.blocks(1)[-3:]
    assert [block.kind for block in found] == ["passage", "line", "passage"]
    return found


def test_a_block_moves_and_keeps_its_id(game, blocks, tmp_path):
    game.diary.move(blocks[0], after=blocks[2])
    game.diary.move(blocks[1], after=blocks[2])
    moved = [blocks[2].id, blocks[1].id, blocks[0].id]
    for each in (game, Campaign.open(game.path), shared_copy(game, tmp_path)):
        assert [block.id for block in each.diary.blocks(1)[-3:]] == moved


def test_a_passage_is_written_between_two_blocks_of_a_closed_week(game, week, blocks):
    week.close()
    week.write("aside", "Hail between.", before=blocks[1])
    texts = [block.text for block in game.diary.blocks(1)]
    assert texts[texts.index("Rain fell.") + 1] == "Hail between."


def test_a_hidden_line_shares_its_dice_and_not_its_words(game, blocks, tmp_path):
    game.diary.hide(blocks[1])
    assert game.diary.blocks(1)[-2].hidden
    assert "Vaultdoor" not in exported(game)
    assert shared_copy(game, tmp_path).rolls.total.tolist() == game.rolls.total.tolist()
    game.diary.show(blocks[1])
    assert "Vaultdoor" in exported(game)


def test_a_deleted_passage_can_be_brought_back(game, blocks):
    game.diary.delete(blocks[0])
    assert blocks[0].id not in [block.id for block in game.diary.blocks(1)]
    assert "Rain fell" not in exported(game)
    game.diary.show(blocks[0])
    assert game.diary.blocks(1)[-3:] == blocks


def test_undo_passes_over_arranging(game, blocks):
    character = game.character
    game.diary.move(blocks[2], before=blocks[0])
    assert game.character == character
    game.latest.undo()
    assert order(game)[-2:] == ["Sleet", "Rain"]


def test_the_same_calls_again_write_nothing(game, blocks):
    def arrange(diary):
        diary.hide(blocks[1])
        diary.show(blocks[1])
        diary.move(blocks[0], after=blocks[2])
        diary.delete(blocks[2])
        return game.path.read_bytes()

    assert arrange(game.diary) == arrange(Campaign.open(game.path).diary)


def test_a_fork_keeps_what_was_hidden_after_its_week(game, week, blocks, tmp_path):
    week.close()
    game.week(2).begin()
    game.diary.hide(blocks[0])
    assert "Rain fell" not in exported(game.fork(tmp_path / "fork.campaign", week=2))


def test_bad_places_are_refused_and_change_nothing(game, week, blocks):
    week.close()
    game.week(2).write("later", "Fog.")
    saved, other = game.path.read_bytes(), game.diary.blocks(2)[-1]
    for place in (
        {},
        {"after": other},
        {"after": "nothing"},
        {"after": blocks[1], "before": blocks[2]},
    ):
        with pytest.raises(PlayError):
            game.diary.move(blocks[0], **place)
    assert game.path.read_bytes() == saved


def test_splitting_joining_rewording_and_trying_again_write_nothing(game, blocks):
    def arrange(game):
        diary, week = game.diary, game.week(1)
        fell = diary.split(blocks[0], "fell")
        diary.join(fell, blocks[2])
        diary.reword(blocks[1], "It gave way.")
        tried = [week.inspire("wants", key=n) for n in range(2)]
        for each in tried:
            diary.try_out(each)
        week.write("three", "Fog.")
        diary.keep(tried[0])
        return game.path.read_bytes()

    saved = arrange(game)
    told = [block.text.partition(":")[0] for block in game.diary.blocks(1)[-5:]]
    assert told == ["Rain", "fell.\n\nSleet followed.", "It gave way.", "Fog.", "Wants"]
    assert arrange(Campaign.open(game.path)) == saved


def test_what_cannot_be_split_reworded_or_tried_is_refused(game, blocks):
    diary, saved = game.diary, game.path.read_bytes()
    for call, *args in (
        (diary.split, blocks[0], "snow"),
        (diary.split, blocks[0], "Rain"),
        (diary.split, blocks[1], "Vaultdoor"),
        (diary.join, blocks[0], blocks[0]),
        (diary.reword, blocks[0], "Snow."),
        (diary.reword, blocks[1], None),
        (diary.try_out, game.latest),
        (diary.keep, game.latest),
        (diary.keep, "wants"),
    ):
        with pytest.raises(PlayError):
            call(*args)
    assert game.path.read_bytes() == saved
