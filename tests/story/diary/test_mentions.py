"""Mentions, private marks and search."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.clicker import Clicker
from utopia_nb import PlayError
from utopia_nb.core.state.mentions import editable, plain, with_mentions
from utopia_nb.core.state.state import Dated, State
from utopia_nb.story.diary.as_html import diary_html
from utopia_nb.story.markup import prose_html, prose_markdown

AWKWARD = [
    '"Q" O\'Neil',
    "<script>alert(1)</script>",
    "$5 and $9",
    "🐈 林",
    "*a* [b](c) | `d`",
    "=1+1",
]


def cast_of(*names):
    state = State()
    for n, name in enumerate(names):
        fact = {"fact": "created", "kind": "person", "id": f"p{n}", "who": None}
        state.apply([Dated(n, "a", {**fact, "fields": {"name": name}})])
    return state


def box(clicker, label="Write"):
    return clicker.page.find("textarea", {"aria-label": label}).text.removeprefix("\n")


def completions(clicker, typed):
    options = clicker.send({"do": "complete", "typed": typed})["options"]
    return [option.get("category", option["name"]) for option in options]


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("@Kai Chen's hat", "@[Kai Chen](p1)'s hat"),
        ("@Kai, @Kai Chenoweth", "@[Kai](p0), @[Kai](p0) Chenoweth"),
        ("@Kaiser me@Kai @ Kai", "@Kaiser me@Kai @ Kai"),
        ("今日@林に会った", "今日@[林](p2)に会った"),
    ],
)
def test_the_longest_whole_name_after_an_at_sign_is_a_mention(typed, stored):
    assert with_mentions(cast_of("Kai", "Kai Chen", "林"), typed) == stored


@given(
    st.lists(st.text("ab @[]()1|", min_size=1).filter(str.strip), max_size=4),
    st.text("ab @()12|\n"),
)
def test_the_box_shows_exactly_what_was_typed(names, typed):
    state = cast_of(*names)
    typed += "".join(f" @{name}" for name in names if "[" not in name)
    stored = with_mentions(state, typed)
    assert editable(state, stored) == typed
    assert with_mentions(state, stored) == stored


@pytest.mark.parametrize("name", AWKWARD)
def test_a_name_stays_text_wherever_it_shows(game, week, name):
    week.meet(name, role=name)
    week.meet("Kai")
    week.link("Kai", name, name)
    week.open_thread(name)
    week.start_clock(name)
    week.oracle(name)
    week.write("opening", f"*Hello* @{name}!")
    clicker = Clicker(game)
    assert clicker.page.select_one("a.un-mention").text == name
    assert clicker.page.select_one(".un-prose em").text == "Hello"
    person = clicker.page.select_one("a.un-mention")["data-person"]
    views = [{"side": "oracle"}, {"tab": "sphere", "person": person, "cast_view": "list"}]
    views += [
        {"card": "ties"},
        {"card": "story"},
        {"at": "search", "form:search": {"words": name}},
    ]
    for ui in views:
        clicker.show(**ui)
        assert name in clicker.page.text
        assert not clicker.page.select("script")
    state, stored = game.history.state, week.entries[0].text
    assert prose_html(state, prose_markdown(state, stored)).striptags() == f"Hello {name}!"


def test_a_mention_in_code_or_a_link_is_only_a_name():
    state = cast_of('"><b>')
    mention = "@[x](p0)"
    html = prose_html(state, f'`{mention}` [a](b "{mention}")\n\n    {mention}', links=True)
    assert html.count("<code>&quot;&gt;&lt;b&gt;") == 2
    assert "<b>" not in html
    assert "un-mention" not in html


def test_without_links_a_mention_is_only_marked():
    html = prose_html(cast_of("R&D"), "Ask @[x](p0).")
    assert html == '<p>Ask <span class="un-mention">R&amp;D</span>.</p>\n'


def test_a_rename_changes_every_mention_and_repaints_closed_weeks(game, week):
    week.meet("Ms. Mao")
    week.write("title", "Owing @Ms. Mao")
    week.write("opening", "I owe @Ms. Mao.")
    for number in (1, 2, 3):
        game.week(number).begin()
        game.week(number).close()
    old = Clicker(game, 1)
    before = old.screen.signature
    rename = game.week(4).describe("Ms. Mao", name="Auntie Lin")
    assert old.screen.signature != before
    old.paint()
    for shown in (old.text, diary_html(game.session, 1)):
        assert "Mao" not in shown
        assert shown.count("Auntie Lin") == 3
    assert box(old, "Title") == "Owing @Auntie Lin"
    saved = game.path.read_bytes()
    week.write("opening", "I owe @Ms. Mao.")
    assert game.path.read_bytes() == saved
    rename.undo()
    assert "Auntie" not in diary_html(game.session, 1)


def test_a_box_that_still_shows_the_old_name_keeps_its_mention(game, week):
    week.meet("Mao")
    clicker = Clicker(game)
    clicker.write("Hi @Mao")
    week.describe("Mao", name="Lin")
    clicker.write("Hi @Mao again")
    assert box(clicker) == "Hi @Lin again"


def test_namesakes_are_told_apart_by_number(game, week):
    first = week.meet("Kai")
    week.write("one", "@Kai came.")
    second = week.meet("Kai", key="another")
    clicker = Clicker(game)
    assert completions(clicker, "Ka")[:2] == ["Kai (2)", "Kai (1)"]
    clicker.write("@Kai (2) met @Kai (1).")
    with pytest.raises(PlayError, match="2 are called 'Kai'"):
        week.describe("Kai", name="Cy")
    week.describe(second, name="Cy")
    assert [plain(game.history.state, e.text) for e in week.entries] == ["Kai came.", "Cy met Kai."]
    assert len(game.sphere.card(first).mentions) == 2


def test_a_mention_of_someone_who_has_gone_keeps_their_name(game, week):
    week.meet("Kai")
    week.write("one", "@Kai came.")
    week.remove_npc("Kai")
    assert '<span class="un-mention">Kai</span> came.' in Clicker(game).html


def test_at_offers_the_cast_then_newcomers_until_the_sentence_moves_on(game, week):
    week.meet("Ms. Mao")
    week.meet("Mab")
    clicker, new = Clicker(game), ["person", "organization", "place"]
    assert completions(clicker, "ma") == ["Mab", "Ms. Mao", *new]
    assert completions(clicker, "") == ["Mab", "Ms. Mao", "Dillion", *new]
    assert completions(clicker, "The Drip") == new
    for prose in ("Mab ", "Mab.", "Mab went to Eris", "Zed said", " noon", "Zed, Kai", "(["):
        assert completions(clicker, prose) == []


def test_at_creates_someone_even_from_a_closed_week(game, week):
    week.close()
    clicker = Clicker(game, 1)
    reply = clicker.send({"do": "mention_newcomer", "name": "", "category": "place"})
    clicker.click("Add a passage")
    clicker.write(f"At @{reply['name']}.")
    card = game.sphere.card(reply["name"])
    assert (card.person.category, card.mentions) == ("place", [(1, f"At {reply['name']}.")])
    clicker.show(at=f"person:{card.person.id}")
    assert clicker.page.select_one(".un-pane h2").text == reply["name"]


def test_passages_the_plan_and_notes_are_marked_private_and_unmarked(game, week):
    week.meet("Kai")
    clicker = Clicker(game)
    clicker.click("Keep this passage private")
    clicker.write("A secret.")
    clicker.write("A scheme.", "Plan")
    clicker.click("Keep the plan private")
    clicker.click("Add to story")
    assert "secret" not in diary_html(game.session, 1)
    assert "scheme" not in diary_html(game.session, 1)
    clicker.click("Edit this passage")
    clicker.click("Keep this passage private")
    clicker.click("Keep the plan private")
    assert "A secret." in diary_html(game.session, 1)
    assert "A scheme." in diary_html(game.session, 1)

    clicker.click("Sphere")
    clicker.write("A liar.", "Notes")
    (notes,) = (entry for entry in game.history.prose.entries.values() if entry.about)
    for expected in (True, False):
        clicker.click("Keep these notes private")
        assert notes.private is expected
    assert "liar" not in diary_html(game.session, 1)


def test_search_covers_the_journal_the_cast_and_all_content(game, week):
    week.meet("Zoë Quill", role="xylophonist")
    week.write("opening", "@Zoë Quill plays at midnight.")
    week.write("diary", "A xylophone haunts me.", private=True)
    week.describe("Zoë Quill", name="Zoë Marsh")
    found = game.search("XYLOPHON")
    assert list(found.source) == ["cast", "journal", "journal"]
    assert "haunts" not in found.to_string()
    assert game.search("midnight zoe marsh").values.tolist() == [
        ["journal", "Week 1", 1, "Zoë Marsh plays at midnight."]
    ]
    assert game.search("shotgun").title[0] == "Shotgun"
    assert list(game.search("numbered buckets").title) == ["location details"]
    assert game.search("(.*").empty
    for bad in ("", "x" * 201, None):
        with pytest.raises(PlayError, match="at most 200"):
            game.search(bad)


def test_a_huge_entry_is_linked_and_quoted_briefly(game, week):
    week.meet("Kai")
    week.write("long", "@ rain " * 14_000 + "then the needle and @Kai " + "rain " * 400)
    clicker = Clicker(game)
    clicker.click("Search")
    clicker.fill("search", words="needle kai")
    assert [mark.text for mark in clicker.page.select("mark")] == ["needle", "Kai"]
    assert len(clicker.page.select_one(".un-hits li").text) < 300
    assert "needle and Kai rain" in game.sphere.card("Kai").mentions[0].text
