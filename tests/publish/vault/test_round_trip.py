"""A vault that goes out comes back with the same words and links."""

import re
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML

from tests.support.chapters import HEROES, current
from tests.support.pictures import drawn
from utopia_nb import Campaign
from utopia_nb.core.state.cast import Link
from utopia_nb.core.state.links import targets_in

PASSAGES = [
    "I owe @Kai $5 and <b>50%% more</b>.\nSee [[The Herons: a history?|the gang]] or [[Nowhere]].",
    "- [ ] find `a|b` at [[Ash Wharf#Crane]]\n- [x] eat\n\n```\n[[not a link]] %% kept\n```",
    "![fetched](https://example.com/a.png) and ==marked==, as in [[{unit} 1]].",
]


def started(path, game="utopia"):
    return Campaign.start(path, game=game, character=HEROES[game], seed=5, ask=False)


def played(path, name="utopia"):
    game = started(path, name)
    chapter = current(game)
    chapter.begin()
    chapter.meet("Kai")
    chapter.meet("Ash Wharf", category="place")
    chapter.link("Kai", "Ash Wharf", "sleeps at")
    game.diary.page("The Herons: a history?", "They keep [[Ash Wharf]].", aliases=["Herons"])
    game.diary.page("Diary", "a SECRET page", private=True)
    chapter.write("title", "Rain: again")
    chapter.write("plan", "Stay dry #1")
    for number, text in enumerate(PASSAGES):
        chapter.write(f"p{number}", text.replace("{unit}", game.session.game.unit.title()))
    chapter.write("hidden", "a SECRET passage", private=True)
    game.diary.picture(drawn(1), caption="1984 [the wharf]")
    game.diary.picture(drawn(2), on="Kai")
    game.diary.picture(drawn(3), on="cover")
    game.diary.picture(drawn(4), on="map", caption="Eris").pin("Ash Wharf", 12.5, 40)
    game.diary.picture(drawn(5), caption="a SECRET picture", private=True)
    chapter.close()
    current(game).write("later", "A second chapter.")
    return game


def passages(game, chapter):
    blocks = game.diary.blocks(chapter)
    return [b.text for b in blocks if b.kind == "passage" and b.public and b.text[0] != ">"]


def links(game):
    history = game.session.history
    entries = (e for e in history.prose.entries.values() if e.name == "p0" or not e.private)
    return {(t.kind, t.name) for e in entries for t in targets_in(history.state, e.text)}


def texts(folder):
    return {
        str(p.relative_to(folder).as_posix()): p.read_text("utf-8") for p in folder.rglob("*.md")
    }


@pytest.mark.parametrize("name", HEROES)
def test_it_comes_back_to_a_new_campaign(tmp_path, name):
    game, fresh = played(tmp_path / "a.campaign", name), started(tmp_path / "b.campaign", name)
    game.export(tmp_path / "vault", "vault")
    report = fresh.diary.bring_in(tmp_path / "vault")
    assert report.not_understood == []
    assert [passages(fresh, n) for n in (1, 2)] == [passages(game, n) for n in (1, 2)]
    assert links(game) <= links(fresh)
    assert {name for kind, name in links(fresh) if kind == "missing"} == {"Nowhere"}
    assert {e.name: e.text for e in fresh.chapter(1).entries}.items() >= {
        ("title", "Rain: again"),
        ("plan", "Stay dry #1"),
    }
    page = next(page for page in fresh.diary.pages if page.title.startswith("The Herons"))
    assert (page.title, list(page.aliases)) == ("The Herons: a history?", ["Herons"])
    assert [link.label for link in fresh.session.history.state.all(Link)] == ["sleeps at"]
    seen = [
        {(p.caption, p.read(), *p.pins.items()) for p in each.diary.pictures if not p.private}
        for each in (game, fresh)
    ]
    assert seen[0] == seen[1]


def test_every_link_and_picture_in_it_leads_to_a_file(tmp_path):
    played(tmp_path / "a.campaign").export(vault := tmp_path / "vault", "vault")
    notes = texts(vault)
    assert {"Weeks/Week 1.md", "Cast/Kai.md", "Pages/The Herons a history.md"} <= notes.keys()
    names = {each for path in vault.rglob("*") for each in (path.stem, path.name)}
    named = {name for text in notes.values() for name in re.findall(r"\[\[([^]|#]+)", text)}
    assert named - names == {"Nowhere", "not a link"}
    front = YAML(typ="safe").load(notes["Weeks/Week 1.md"].split("---\n")[1])
    assert (front["week"], front["title"]) == (1, "Rain: again")
    assert "SECRET" not in str(notes)
    assert len(list(vault.glob("Pictures/*"))) == 4
    assert "![fetched]" not in str(notes)


def test_back_in_its_own_campaign_only_what_was_edited_is_added(tmp_path):
    game, vault = played(tmp_path / "a.campaign"), tmp_path / "vault"
    game.export(vault, "vault")
    game.diary.delete(next(b for b in game.diary.blocks(1) if "I owe" in b.text))
    game.week().describe("Kai", name="Kaito")
    before = game.path.read_bytes()
    assert game.diary.bring_in(vault).notes == []
    assert game.path.read_bytes() == before
    for name in ("Weeks/Week 2.md", "Cast/Kai.md"):
        with (vault / name).open("a", encoding="utf-8") as note:
            note.write("\nWritten on the train to [[Ash Wharf]].\n")
    report = game.diary.bring_in(vault)
    assert [(each.where, each.words) for each in report.notes] == [
        ("the notes on Kaito", 7),
        ("Week 2", 7),
    ]
    assert passages(game, 2) == ["A second chapter.", "Written on the train to Ash Wharf."]


def test_exporting_again_takes_out_what_is_private_and_keeps_what_was_edited(tmp_path):
    game, vault = played(tmp_path / "a.campaign"), tmp_path / "vault"
    game.diary.page("Plans", "Rob them.")
    game.export(vault, "vault")
    (vault / "Mine.md").write_text("my own")
    (vault / "Cast/Kai.md").write_text("edited")
    game.diary.page("Plans", "Rob them.", private=True)
    game.export(vault, "vault")
    assert "Rob them" not in str(texts(vault))
    assert texts(vault)["Mine.md"] == "my own"
    assert list(texts(tmp_path / "vault-replaced").values()) == ["edited"]


def test_weeks_before_the_first_become_pages(tmp_path):
    played(tmp_path / "a.campaign").export(tmp_path / "vault", "vault")
    late = Campaign.start(tmp_path / "b.campaign", character="Dillion", first_chapter=12)
    assert late.diary.bring_in(tmp_path / "vault").not_understood == []
    page = next(page for page in late.diary.pages if page.title == "Week 1")
    assert page.text.startswith("**Rain: again**\n\n**Stay dry #1**")


def test_a_zip_holds_the_same(tmp_path):
    game = played(tmp_path / "a.campaign")
    game.export(tmp_path / "vault.zip")
    assert "Weeks/Week 1.md" in zipfile.ZipFile(tmp_path / "vault.zip").namelist()
    fresh = started(tmp_path / "b.campaign")
    fresh.diary.bring_in(tmp_path / "vault.zip")
    assert passages(fresh, 1) == passages(game, 1)


SIGNS = [*"<$`|#*[]!>-=~\n ", "\n\n", "%%", "<!--", "-->", "```", "---", "[[", "]]", "@Kai", "![["]


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.lists(st.lists(st.sampled_from(SIGNS), max_size=4), min_size=3, max_size=12))
def test_no_markup_makes_a_word_vanish_or_turn_private(tmp_path_factory, between):
    folder = tmp_path_factory.mktemp("words")
    game, fresh = started(folder / "a.campaign"), started(folder / "b.campaign")
    game.week().meet("Kai")
    game.week().write("a", "".join(f"{''.join(s)} word{n} " for n, s in enumerate(between)))
    game.week().write("b", "last")
    game.export(folder / "vault", "vault")
    fresh.diary.bring_in(folder / "vault")
    words = [re.findall(r"word\d+|last", str(each.diary.blocks(1))) for each in (game, fresh)]
    assert words[0] == words[1]
