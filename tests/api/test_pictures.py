import json
from base64 import b64encode

import pytest

from tests.support.pictures import drawn, stored_texts
from tests.support.shared import shared_copy
from utopia_nb import Campaign, PlayError
from utopia_nb.story.pictures.raster import image_id
from utopia_nb.story.pictures.reading import cover_of, portrait_of


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "map.png").write_bytes(drawn(1))
    return path


def test_an_image_is_stored_once_and_read_only_when_it_is_asked_for(game, file):
    first = game.diary.picture(file, chapter=1, caption="The wharf")
    game.diary.picture(file.read_bytes(), on="cover")
    assert game.path.read_text("utf-8").count(stored_texts(game, first)[1]) == 1
    again = Campaign.open(game.path)
    assert not any("whole" in step for step in again.session.history.steps)
    assert [each.read() for each in again.diary.pictures] == [first.read()] * 2


def test_the_calls_replay_without_their_files_and_keep_later_edits(game, week, file):
    def program(game):
        game.week(1).meet("Ash Wharf")
        wharf = game.diary.picture(file, chapter=1, caption="The wharf")
        wharf.pin("Ash Wharf", 20, 30)
        wharf.change(caption="At night")
        game.diary.picture(file, on="Ash Wharf").remove()
        return wharf

    wharf = program(game)
    wharf.change(caption="At dawn", private=True)
    wharf.pin("Ash Wharf", 50, 50)
    week.edit_npc("Ash Wharf", name="The Quay")
    file.unlink()
    before = game.path.read_bytes()
    program(Campaign.open(game.path))
    assert game.path.read_bytes() == before
    assert (wharf.caption, wharf.private, wharf.pins) == ("At dawn", True, {"The Quay": (50, 50)})


def test_a_changed_file_or_caption_revises_the_picture(game, file):
    old = game.diary.picture(file, caption="One", private=True).read()
    file.write_bytes(drawn(2))
    again = Campaign.open(game.path).diary
    again.picture(file, caption="Two")
    [picture] = again.pictures
    assert (picture.caption, picture.private) == ("Two", True)
    assert picture.read() != old


def test_a_cover_or_portrait_takes_the_place_of_the_last(game, week):
    mao, twin = week.meet("Mao"), week.meet("Twin")
    covers = [game.diary.picture(drawn(n), on="cover") for n in range(2)]
    face = game.diary.picture(drawn(3), on=twin)
    week.merge("Twin", into="Mao")
    history = game.session.history
    assert cover_of(history).id == covers[1].id
    assert portrait_of(history, mao.id).id == face.id
    covers[1].remove()
    assert cover_of(history) is None


def test_undo_passes_over_pictures(game, week, file):
    met = week.meet("Mao")
    game.diary.picture(file)
    met.undo()
    assert len(game.diary.pictures) == 1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"file": "nowhere.png"}, "There is no file"),
        ({"file": "https://example.invalid/a.png"}, "fetches nothing"),
        ({"file": 7}, "Give a picture's file"),
        ({"file": b"<svg/>"}, "not a plain picture"),
        ({"chapter": 0}, "numbered from 1"),
        ({"chapter": "one"}, "numbered from 1"),
        ({"caption": "a" * 501}, "at most 500"),
        ({"on": "Nobody"}, "Nobody"),
        ({"on": "cover", "chapter": 1}, "not both"),
        ({"after": "nothing"}, "The diary has no"),
    ],
)
def test_bad_input_changes_nothing(game, file, arguments, message):
    before = game.path.read_bytes()
    with pytest.raises(PlayError, match=message):
        game.diary.picture(**{"file": file, **arguments})
    assert game.path.read_bytes() == before


def test_a_full_save_takes_no_more_pictures_and_plays_on(game, week, file, monkeypatch):
    monkeypatch.setattr("utopia_nb.story.pictures.changing.FULL_SAVE", 100)
    with pytest.raises(PlayError, match="takes no more pictures"):
        game.diary.picture(file)
    week.write("a", "Rain.")
    assert week.entries[0].text == "Rain."


def test_a_fork_has_the_pictures_of_its_weeks_and_the_cover(game, week, tmp_path):
    game.diary.picture(drawn(1), chapter=1, caption="Early")
    week.close(force=True)
    late = game.diary.picture(drawn(2), chapter=2)
    game.diary.picture(drawn(3), chapter=2)
    game.diary.picture(drawn(3), on="cover", caption="Cover")
    fork = game.fork(tmp_path / "fork.campaign", week=2)
    assert [(each.caption, each.read()[:4]) for each in fork.diary.pictures] == [
        ("Early", b"\x89PNG"),
        ("Cover", b"\x89PNG"),
    ]
    assert stored_texts(game, late)[1] not in fork.path.read_text("utf-8")


@pytest.mark.parametrize("content", [b"<svg onload='alert(1)'/>", drawn(size=(4100, 8))], ids=len)
def test_what_a_stranger_stored_as_a_picture_is_neither_shown_nor_passed_on(
    game, tmp_path, content
):
    picture, text = game.diary.picture(drawn()), b64encode(content).decode()
    lines = [json.loads(line) for line in game.path.read_text("utf-8").splitlines()]
    lines[-2] |= {"image": image_id(content), "whole": text, "thumbnail": text}
    lines[-1] |= {"image": image_id(content)}
    (path := tmp_path / "theirs.campaign").write_text("".join(f"{json.dumps(s)}\n" for s in lines))
    [theirs] = (other := Campaign.open(path)).diary.pictures
    assert theirs.id == picture.id
    with pytest.raises(PlayError, match="no plain picture"):
        theirs.read()
    assert "<img" not in theirs._repr_html_()
    assert text not in shared_copy(other, tmp_path).path.read_text("utf-8")


def test_a_save_that_ends_in_half_a_picture_opens_and_takes_it_again(game, file):
    whole = game.diary.picture(file).read()
    content = game.path.read_bytes()
    start = content.index(b'{"step":"image"')
    for end in range(start + 1, len(content) - 2, 197):
        (torn := game.path.with_stem(f"torn{end}")).write_bytes(content[:end])
        diary = Campaign.open(torn).diary
        assert not diary.pictures
        diary.picture(file)
        assert [each.read() for each in Campaign.open(torn).diary.pictures] == [whole]
