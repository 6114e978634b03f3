import json
from base64 import b64encode

import pytest

from tests.support.clicker import Clicker
from tests.support.pictures import LOCATION, drawn, photograph
from utopia_nb import Campaign


def put(clicker, content, **where):
    """Send a file as the browser does once it has scaled it."""
    whole = b64encode(content).decode()
    return clicker.send({"do": "put_picture", "whole": whole, "thumbnail": whole, **where})


def choose(clicker, label, content):
    button = clicker.page.find("button", {"aria-label": label, "data-choose-picture": True})
    return put(clicker, content, **json.loads(button["data-choose-picture"]))


def images(clicker, within=""):
    return [each["data-image"] for each in clicker.page.select(f"{within} [data-image]")]


@pytest.fixture(params=["utopia", "ghosting"])
def either(request, start, tmp_path):
    if request.param == "utopia":
        return start()
    run = Campaign.start(tmp_path / "run.campaign", game="ghosting", character="Hacker", seed=3)
    run.scene(1).begin()
    return run


def test_a_frame_names_its_images_and_the_browser_asks_for_them(game):
    clicker = Clicker(game)
    choose(clicker, "Add a cover", photograph())
    [image], [picture] = images(clicker), game.diary.pictures
    assert "base64" not in clicker.html
    assert LOCATION not in picture.read()
    reply = clicker.send({"do": "send_images", "wanted": [[image, False], ["0" * 24, True]]})
    address = f"data:image/jpeg;base64,{b64encode(picture.read()).decode()}"
    assert reply == {"addresses": [address, ""], "unchanged": True}


def test_a_portrait_is_captioned_replaced_removed_and_brought_back(either):
    clicker = Clicker(either)
    clicker.show(tab="sheet")
    first = choose(clicker, "Add a portrait", drawn(1))["image"]
    clicker.edit("caption", "Me")
    clicker.click("Keep Me private")
    second = choose(clicker, "Replace Me", drawn(2))["image"]
    [picture] = either.diary.pictures
    assert (picture.caption, picture.private, images(clicker)) == ("Me", True, [second])
    put(clicker, drawn(1), on=picture.on)
    assert (images(clicker), either.diary.pictures[0].private) == ([first], True)
    clicker.click("Bring back the last one")
    assert images(clicker) == [second]
    clicker.click("Remove Me")
    assert not either.diary.pictures


def test_portraits_show_in_the_sphere_and_in_fights(either):
    is_utopia = either.session.game.name == "utopia"
    chapter = either.week(1) if is_utopia else either.scene(1)
    kade = chapter.meet("Kade")
    clicker = Clicker(either)
    clicker.show(tab="sphere")
    theirs = choose(clicker, "Add a portrait", drawn(1))["image"]
    nodes = json.loads(clicker.page.select_one("[data-graph]")["data-graph"])["nodes"]
    assert {node["id"]: node["portrait"] for node in nodes if "portrait" in node} == {
        kade.id: theirs
    }
    clicker.show(cast_view="list")
    assert images(clicker, ".un-roster") == [theirs]
    mine = put(clicker, drawn(2), on=clicker.screen.play.who)["image"]
    chapter.fight("Kade") if is_utopia else chapter.conflict("The lobby", foes=["Kade"])
    clicker.show(tab="")
    assert set(images(clicker, ".un-scene")) == {mine, theirs}


def test_a_picture_follows_the_passage_and_is_as_private_as_it(game, week):
    clicker = Clicker(game)
    rain = clicker.write("Rain.")["entry"]
    put(clicker, drawn(1), after=rain)
    secret = clicker.write("A secret.")["entry"]
    clicker.click("Keep this passage private")
    put(clicker, drawn(2), after=secret)
    put(clicker, drawn(3), after=rain)
    blocks = [each for each in game.diary.blocks(1) if each.kind != "line"]
    public, private, inserted = game.diary.pictures
    assert [each.id for each in blocks] == [rain, inserted.id, public.id, secret, private.id]
    assert (public.private, private.private) == (False, True)


@pytest.mark.parametrize("rewriting", ["none", "split", "join"])
def test_a_picture_turns_private_with_its_passage(game, week, tmp_path, rewriting):
    clicker, diary = Clicker(game), game.diary
    week.write("a", "Rain.")
    week.write("b", "Her door. Her face.")
    rain, door = diary.blocks(1)[-2:]
    put(clicker, drawn(1), after=door.id)
    put(clicker, drawn(2), after=diary.pictures[0].id, passage=door.id)
    put(clicker, drawn(3))
    week.close()
    if rewriting == "split":
        door = diary.split(door, "Her face")
    elif rewriting == "join":
        diary.join(rain, door)
        door = rain
    clicker.send({"do": "mark_private", "entry": door.id, "private": True})
    fork = game.fork(tmp_path / "fork.campaign", week=2)
    clicker.send({"do": "mark_private", "entry": door.id, "private": False})
    for each in (game, fork):
        assert [picture.private for picture in each.diary.pictures] == [True, True, False]


def test_search_finds_captions_and_python_quotes_no_private_one(game, week):
    game.diary.picture(drawn(1), chapter=1, caption="The Zürich wharf")
    game.diary.picture(drawn(2), on="maps", caption="Zurich by night", private=True)
    game.diary.picture(drawn(3), chapter=1, caption="Zurich, removed").remove()
    assert list(game.search("zurich").text) == ["A private entry.", "The Zürich wharf"]
    clicker = Clicker(game)
    clicker.show(at="search")
    clicker.fill("search", words="zurich")
    for hit, caption in zip(
        clicker.page.select(".un-hits button"), ("Zurich by night", "The Zürich wharf"), strict=True
    ):
        clicker.press(hit)
        assert clicker.page.select_one(".un-pane textarea").decode_contents() == caption


def test_places_are_pinned_moved_and_unpinned(either):
    clicker = Clicker(either)
    clicker.show(tab="maps")
    choose(clicker, "Add a map", drawn(1))
    [picture] = either.diary.pictures
    clicker.show(spot=[20, 30])
    clicker.fill("pin", place="Ash Wharf")
    clicker.click("Pin a new place")
    assert picture.pins == {"Ash Wharf": (20, 30)}
    clicker.click("Pin", place="ash wharf")
    assert picture.pins == {"Ash Wharf": (50, 50)}
    assert either.sphere.card("Ash Wharf").person.category == "place"
    clicker.click("Unpin Ash Wharf")
    assert not picture.pins


@pytest.mark.parametrize(
    ("message", "told"),
    [
        ({"refused": "size"}, "30 MB and 64 million pixels"),
        ({"refused": "kind"}, "not a plain picture"),
        ({"whole": b64encode(b"<svg/>").decode(), "thumbnail": ""}, "not a plain picture"),
        ({"whole": b64encode(drawn()).decode(), "thumbnail": "", "on": "gone"}, "no longer"),
    ],
)
def test_a_refused_file_is_explained_and_changes_nothing(game, message, told):
    clicker, before = Clicker(game), game.path.read_bytes()
    assert clicker.send({"do": "put_picture", **message})["failed"]
    assert told in clicker.text
    assert game.path.read_bytes() == before
