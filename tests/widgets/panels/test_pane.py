"""The pane beside the story: pages, cards, chapters and search, and what `@` and `[[` offer."""

import re

import nbformat
import pytest
from nbformat.v4 import new_markdown_cell

from tests.support.clicker import Clicker, words
from tests.support.notebooks import write_notebook
from utopia_nb import Campaign


@pytest.fixture(params=[("utopia", "Dillion"), ("ghosting", "Hacker")], ids=lambda each: each[0])
def chapter(request, tmp_path):
    name, hero = request.param
    game = Campaign.start(tmp_path / "a.campaign", game=name, character=hero, seed=7, ask=False)
    first = getattr(game, game.session.game.method)(1)
    first.begin()
    return first


def pane(clicker):
    return clicker.page.select_one(".un-pane")


def hits(clicker, query):
    clicker.show(at="search")
    clicker.fill("search", words=query)
    return clicker.page.select(".un-hits button")


def offered(clicker, typed, link=False):
    reply = clicker.send({"do": "complete", "typed": typed, "link": link})
    return [each.get("category", each["name"]) for each in reply["options"]], reply["active"]


def test_a_click_ticks_the_task_that_it_is_on(chapter):
    tasks = '```\n- [ ] code\n```\r\n- [ ] Pay [ ] @Mao\n  - [X] soon\n\n> 1. [ ] "Run" <b>'
    chapter.meet("Mao")
    page = chapter.campaign.diary.page("Jobs", tasks)
    clicker = Clicker(chapter.campaign)
    clicker.show(at=page.id)
    boxes = pane(clicker).select("[type=checkbox]")
    assert [box["aria-label"] for box in boxes] == ["Pay [ ] Mao", "soon", '"Run" <b>']
    for box in boxes:
        clicker.press(box)
    assert re.findall(r"\[(.)\]", page.text) == [" ", "x", " ", " ", "x"]
    edited = chapter.campaign.diary.page("Jobs", "- [ ] Something else, put first\n" * 3).text
    clicker.press(boxes[0])
    assert ("just been edited" in clicker.notice, page.text) == (True, edited)


def test_a_page_is_written_renamed_deleted_and_restored(chapter):
    game = chapter.campaign
    clicker = Clicker(game)
    clicker.write("Off to [[Docks]].")
    clicker.click("Add to story")
    clicker.show(at=f"missing:{clicker.page.select_one('a.un-missing')['data-missing']}")
    clicker.click("Make this page")
    clicker.write("- [ ] Ask about the *tide*.", "This page")
    clicker.edit("title", "Quays")
    clicker.edit("aliases", "Piers, Wharf,")
    clicker.click("Keep this page private")
    clicker.click("Done with this page")
    assert pane(clicker).select_one(".task-list-item em").text == "tide"
    assert "Linked from 1" in words(pane(clicker))
    assert clicker.text.count("Off to Quays") == 2
    (page,) = game.diary.pages
    assert (page.title, page.aliases, page.private) == ("Quays", ["Piers", "Wharf"], True)
    clicker.click("Edit this page")
    clicker.click("Delete this page")
    assert game.diary.pages == []
    clicker.click("Restore this page")
    assert game.diary.pages == [page]


def test_the_origins_questions_begin_a_page_once(chapter):
    clicker, title = Clicker(chapter.campaign), f"{chapter.campaign.character.name}'s origin"
    clicker.click("Notes")
    clicker.click(title)
    assert chapter.campaign.diary.page(title).text.count("?") >= 2
    clicker.edit("title", "My past")
    clicker.click("Back")
    assert title not in words(pane(clicker))
    assert "The world" in words(pane(clicker))


def test_a_page_changed_in_two_tabs_keeps_both_versions(game, week):
    page = game.diary.page("Docks", "Wet.")
    one, two = Clicker(game), Clicker(game)
    for clicker in (one, two):
        clicker.show(at=page.id, writing=page.id)
    one.write("Dry.", "This page")
    two.write("Cold.", "This page")
    assert [(p.title, p.text) for p in game.diary.pages] == [
        ("Docks", "Dry."),
        ("Docks 2", "Cold."),
    ]
    assert pane(two).textarea.text.strip() == "Cold."


def test_a_hit_opens_in_full_in_its_place_and_back_returns(chapter):
    game = chapter.campaign
    chapter.write("one", "Rain. " * 80 + "The café on *Ash*\nWharf. " + "Fog. " * 80 + "Dawn.")
    chapter.write("two", "A wharf of ash.")
    chapter.close()
    clicker = Clicker(game, 2)
    assert len(hits(clicker, "ash wharf")) >= 2
    (hit,) = hits(clicker, "“ash wharf” cafe")
    assert [mark.text for mark in hit.select("mark")] == ["café", "Ash* Wharf"]
    clicker.press(hit)
    found = pane(clicker).select_one(".un-found-block")
    assert (found.mark.text, words(found)[-5:]) == ("café", "Dawn.")
    assert "A wharf of ash." in words(pane(clicker))
    clicker.click("Back")
    assert len(clicker.page.select(".un-hits button")) == 1
    clicker.click("Close the pane")
    assert pane(clicker) is None


def test_search_opens_ties_pages_cells_and_tables(game, week):
    week.meet("Kai")
    week.meet("Zoë")
    week.link("Kai", "Zoe", "blackmails")
    game.diary.page("Herons", "They blackmail nobody.")
    path = game.path.with_suffix(".ipynb")
    write_notebook(path, save_name=game.path.name, title="Heist")
    notebook = nbformat.read(path, 4)
    notebook.cells.append(new_markdown_cell("Why **blackmail**?"))
    notebook.cells.append(new_markdown_cell("Blackmail Qoph.", metadata={"tags": ["private"]}))
    nbformat.write(notebook, path)
    clicker = Clicker(game)
    for number, expected in enumerate(["Ties blackmails", "nobody", "Why blackmail ?", "Qoph"]):
        clicker.press(hits(clicker, "blackmail")[number])
        assert expected in words(pane(clicker))
    found = game.search("blackmail")
    assert list(found.source[:4]) == ["tie", "page", "notebook", "notebook"]
    assert "Qoph" not in found.to_string()
    clicker.press(hits(clicker, '"numbered buckets"')[0])
    assert len(pane(clicker).select("li")) > 10


def test_a_card_shows_in_brief_and_in_full_even_in_a_closed_chapter(chapter):
    chapter.meet("Kai")
    chapter.describe("Kai", role="fence", secret="Informs.")
    chapter.write("one", "Saw @Kai.")
    chapter.close()
    clicker = Clicker(chapter.campaign, 1)
    at = f"person:{clicker.page.select_one('a.un-mention')['data-person']}"
    brief = clicker.send({"do": "preview", "at": at})["preview"]
    assert ("fence" in brief, "Informs" in brief) == (True, False)
    clicker.show(at=at)
    clicker.click("Edit these notes")
    clicker.write("Owes me.", "Notes")
    clicker.click("Done with these notes")
    for expected in ("fence", "Informs.", "Owes me.", "Saw Kai."):
        assert expected in words(pane(clicker))


@pytest.mark.parametrize(
    "at", ["person:x", "page:x", "chapter:x", "chapter:9", "cell:", "content:"]
)
def test_a_place_that_has_gone_says_so(game, week, at):
    clicker = Clicker(game)
    clicker.show(at=at)
    assert pane(clicker).select_one(".un-pane-body > .un-muted")


def test_enter_never_takes_a_newcomer_or_a_name_typed_in_full(game, week):
    week.meet("Old Tam")
    week.meet("Zoë")
    game.diary.page("Old Town", "", aliases=["Slums"])
    clicker, new = Clicker(game), ["person", "organization", "place"]
    assert offered(clicker, "Kai.") == offered(clicker, "Dr. Kai") == (new, -1)
    assert clicker.send({"do": "complete", "typed": "Kai."})["options"][0]["name"] == "Kai"
    for sentence in ("Old Tam. No.", "New Tam. No", "Kai. ", "Zoe."):
        assert offered(clicker, sentence) == ([], -1)
    assert offered(clicker, "zoe\u0308")[0][0] == "Zoë"
    assert offered(clicker, "Old T") == (["Old Tam", "Old Town", *new], 0)
    assert offered(clicker, "Old Tam") == (["Old Tam", *new], -1)
    assert offered(clicker, "sl", link=True) == (["Slums"], 0)
    assert offered(clicker, "we", link=True) == (["Week 1"], 0)


def test_accents_count_only_where_they_tell_two_apart(game, week):
    week.meet("Renée")
    week.describe("Renee", role="first")
    week.meet("Renee")
    week.describe("renee", role="second", key="again")
    assert [game.sphere.card(name).person.role for name in ("Rene\u0301e", "Renee")] == [
        "first",
        "second",
    ]


def test_previously_leads_with_a_knockout_and_not_with_shopping(chapter):
    game = chapter.campaign
    if game.session.game.name == "utopia":
        chapter.meet("Kai")
        chapter.suffer_wound(severity="debilitating", force=True)
        expected, gear = "Dillion falls unconscious", ["Pistol", "Knife", "Shotgun", "Medium Armor"]
    else:
        chapter.meet("Kai")
        chapter.conflict("The lobby", mob="Guards", count=2)
        chapter.concede()
        expected, gear = "concedes", ["Generic Smartgun"] * 4
    for number, item in enumerate(gear):
        chapter.acquire(item, force=True, key=str(number))
    chapter.close(force=True)
    lines = game.recap.splitlines()
    assert expected in lines[1]
    bought = [number for number, line in enumerate(lines) if gear[-1] in line]
    assert all(number > next(n for n, e in enumerate(lines) if "Met Kai" in e) for number in bought)


def test_previously_tells_a_fight_once_however_it_was_written_around(game, week):
    week.fight("the bearers")
    for number in range(2):
        week.attack(dice=[5, 5], key=number, force=True)
        week.write(f"round {number}", "It goes badly.")
    week.end_fight()
    week.close(force=True)
    first, *others = game.recap.splitlines()[1:]
    assert first.startswith("Fight with the bearers: ")
    assert not any("Fight" in each for each in others)


def test_a_tie_reads_whole_from_either_end(game, week):
    week.meet("Kai")
    week.meet("Mao")
    week.link("Kai", "Mao", "hunts")
    clicker = Clicker(game)
    for name, tie in {"Kai": "hunts → Mao", "Mao": "Kai → hunts → Mao"}.items():
        clicker.show(at=f"person:{game.sphere.card(name).person.id}")
        assert f"Ties {tie}" in words(pane(clicker))
