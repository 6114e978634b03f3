"""Pictures are planted, and then looked for in everything that is shared, decoded."""

import re
from base64 import b64decode
from itertools import count

import nbformat
import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt
from nbformat.v4 import new_markdown_cell, new_notebook

from tests.support.clicker import Clicker
from tests.support.pictures import LOCATION, drawn, opened, photograph, stored_texts
from tests.support.shared import SHARED, decoded, shared_copy
from utopia_nb import Campaign
from utopia_nb.story.diary.as_html import diary_html


@pytest.fixture
def planted(game, week):
    """What gives away each picture that is for the player alone, and each public one by name."""
    diary, seeds, secrets = game.diary, count(), []

    def public(**where):
        return diary.picture(photograph(next(seeds), (300, 200)), **where)

    def secret(**where):
        picture = public(caption="SECRET-caption", **where)
        secrets.extend([*stored_texts(game, picture), picture.id])
        return picture

    clicker = Clicker(game)
    draft = clicker.write("Nobody knows.")["entry"]
    clicker.click("Keep this passage private")
    with game.session.transaction():
        meet, typed = game.session.game.find("meet"), {"typed_in": draft, "permanent": True}
        game.session.play(meet, {"name": "SECRET-lair"}, 1, clicker.screen.play.who, **typed)
    for name in ("Mao", "Gone", "Ash Wharf"):
        week.meet(name)

    secret(private=True)
    secret().change(private=True)
    secret().remove()
    diary.hide(secret())
    diary.delete(secret())
    secret(on="maps", private=True).pin("Ash Wharf", 1, 1)
    secret(on="SECRET-lair")
    secret(on="Gone")
    week.remove_npc("Gone")
    secret(on=diary.page("SECRET-page", "Hush.", private=True))
    secret(on=(scrap := diary.page("Scrap", "Old.")))
    scrap.delete()
    secret(on="cover")
    secret(on="Mao")
    (replaced := secret()).change(file=drawn(99, (300, 200)), caption="Replaced")
    shown = {
        "story": public(caption="The wharf", after=diary.blocks(1)[-1]),
        "replacement": replaced,
        "cover": public(on="cover"),
        "portrait": public(on="Mao"),
        "hero": public(on="Dillion"),
        "page": public(on=diary.page("The Herons", "They keep the wharf.")),
        "map": public(on="maps"),
    }
    shown["map"].pin("Ash Wharf", 12.5, 30)
    shown["map"].pin("SECRET-lair", 77.7, 88.8)
    return secrets, {name: stored_texts(game, each) for name, each in shown.items()}


def as_a_file(base64):
    return b64decode(base64).decode(errors="replace")


def assert_clean(text, secrets):
    assert "SECRET-" not in text
    assert "77.7,88.8" not in text
    assert [each[:30] for each in secrets if each in text] == []
    assert not any(as_a_file(each) in text for each in secrets if len(each) > 100)


def test_exports_hold_every_public_picture_and_no_other(game, planted, tmp_path):
    secrets, shown = planted
    assert LOCATION.startswith(b"SECRET-")
    for name in SHARED:
        game.export(tmp_path / name)
        text = decoded((tmp_path / name).read_bytes())
        assert_clean(text, secrets)
        held = {
            k for k, (_, whole, _) in shown.items() if whole in text or as_a_file(whole) in text
        }
        wanted = set() if name.endswith(".csv") else {"hero"} if "sheet" in name else set(shown)
        assert held == wanted, name


def test_a_shared_save_has_them_in_their_places(game, planted, tmp_path):
    secrets, shown = planted
    game.share(tmp_path / "out", "ada/heist")
    for path in filter(lambda path: path.is_file(), (tmp_path / "out").rglob("*")):
        assert_clean(decoded(path.read_bytes()), secrets)
    copy = Campaign.open(next((tmp_path / "out").glob("*.campaign")))
    assert {stored_texts(copy, each) for each in copy.diary.pictures} == set(shown.values())
    assert [each.pins for each in copy.diary.pictures if each.pins] == [{"Ash Wharf": (12.5, 30)}]
    story = [each.text for each in copy.diary.blocks(1) if each.kind == "picture"]
    assert story == ["Replaced", "The wharf"]


def test_notebook_outputs_hold_only_thumbnails_of_public_pictures(game, planted):
    secrets, shown = planted
    pictures = game.diary.pictures
    text = diary_html(game.session, 1) + repr([pictures, game.diary.blocks(1)])
    text += "".join(each._repr_html_() or "" for each in pictures)
    assert_clean(text, secrets)
    assert all(small in text and whole not in text for _, whole, small in shown.values())


def test_a_backup_and_a_fork_keep_private_pictures_private(game, planted, tmp_path):
    game.export(tmp_path / "a.ipynb", "backup")
    assert game.path.read_text("utf-8") in decoded((tmp_path / "a.ipynb").read_bytes())
    fork = game.fork(tmp_path / "fork.campaign")
    assert [each.read() for each in fork.diary.pictures] == [p.read() for p in game.diary.pictures]
    assert_clean(shared_copy(fork, tmp_path).path.read_text("utf-8"), planted[0])


def test_an_image_in_markdown_is_never_fetched(game, week, tmp_path):
    text = "![a](https://example.invalid/a.png) <img src=//example.invalid/b.png>"
    week.write("a", text)
    game.diary.page("Links", text)
    game.diary.picture(drawn(), caption=text)
    game.export(tmp_path / "a.html")
    game.export(tmp_path / "a.md")
    markdown = MarkdownIt().render((tmp_path / "a.md").read_text("utf-8"))
    book = (tmp_path / "a.html").read_text("utf-8")
    for html in (book, markdown, diary_html(game.session, 1), Clicker(game).html):
        sources = [each["src"] for each in BeautifulSoup(html, "html.parser").select("[src]")]
        assert all(each.startswith("data:image/") for each in sources)


def test_a_photograph_in_a_markdown_cell_loses_its_location(game, tmp_path):
    (tmp_path / "photo.jpg").write_bytes(photograph())
    notebook = new_notebook(cells=[new_markdown_cell("![Home](photo.jpg)")])
    nbformat.write(notebook, game.path.with_suffix(".ipynb"))
    game.export(tmp_path / "a.html")
    [text] = re.findall(
        r"data:image/jpeg;base64,([^\"]+)", (tmp_path / "a.html").read_text("utf-8")
    )
    assert LOCATION not in b64decode(text)
    assert opened(b64decode(text)).size == (96, 64)
