"""Pages, and the links between pages, people and chapters."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.story.diary.test_mentions import cast_of
from utopia_nb import Campaign, PlayError
from utopia_nb.core.state.mentions import editable, plain, with_mentions
from utopia_nb.publish.sharing.shared_copy import cleaned
from utopia_nb.story.diary.as_html import diary_html
from utopia_nb.story.diary.pages import backlinks
from utopia_nb.story.markup import markdown, prose_html, prose_markdown


def test_links_lead_to_pages_people_and_weeks_and_follow_renames(game, week):
    week.meet("Zoë")
    text = "[[ash wharf#Piers]], [[Zoe|her]], [[Week 1]], @Zoe, [[Nowhere]] `[[Zoe]]`"
    herons = game.diary.page("The Herons", text, aliases=["Birds"])
    wharf = game.diary.page("Ash Wharf", "Kept by [[Birds]], or @The Herons.")
    assert herons.links == ["Ash Wharf", "Zoë", "Week 1", "Nowhere"]
    assert editable(game.history.state, game.history.prose.entries[herons.id].text) == text
    wharf.rename("Cinder Quay")
    herons.rename("The Cranes")
    week.describe("Zoe", name="Lin")
    game.diary.page("Ash Wharf", "Another one.")
    assert (
        herons.text == "[[Cinder Quay#Piers]], [[Lin|her]], [[Week 1]], @Lin, [[Nowhere]] `[[Zoe]]`"
    )
    assert wharf.text == "Kept by [[Birds]], or @The Cranes."
    assert (wharf.backlinks, herons.backlinks) == (["The Cranes"], ["Cinder Quay"])
    assert [page.title for page in game.diary.pages] == ["Ash Wharf", "Cinder Quay", "The Cranes"]
    assert [entry.id for entry in backlinks(game.history, "chapter:1")] == [herons.id]


def test_a_link_to_a_name_that_was_given_up_waits_for_its_next_bearer(game, week):
    game.diary.page("Docks", "Wet.").rename("Quays")
    notes = game.diary.page("Notes", "[[Docks]]")
    assert notes.text == "[[Docks]]"
    assert game.diary.page("Docks", "Dry.").backlinks == ["Notes"]


def test_a_link_written_before_someone_is_met_survives_their_renaming_and_merging(game, week):
    week.write("one", "Find [[Kai]].")
    week.meet("Kai")
    week.describe("Kai", name="Cy")
    kept = week.meet("Tam")
    week.merge("Cy", into="Tam")
    assert game.sphere.card(kept).mentions == [(1, "Find Tam.")]


def test_a_program_of_pages_replays_without_writing(tmp_path):
    def program():
        game = Campaign.start(tmp_path / "a.campaign", character="Dillion")
        page = game.diary.page("The Herons", "A gang.", aliases=["Birds"])
        game.diary.page("The Herons", "A big gang.")
        page.rename("The Cranes")
        page.make_private()
        page.delete()
        page.restore()
        return game

    saved = program().path.read_bytes()
    again = program()
    assert again.path.read_bytes() == saved
    assert [(p.title, p.text, p.private) for p in again.diary.pages] == [
        ("The Cranes", "A big gang.", True)
    ]


def test_a_deleted_page_comes_back_with_its_links(game, week):
    page = game.diary.page("Docks", "Wet.")
    week.write("one", "To [[Docks]].")
    page.delete()
    assert (game.diary.pages, game.diary.deleted_pages) == ([], [page])
    assert "Wet" not in str(cleaned(game.session).steps)
    game.diary.page("Docks", "Dry.")
    page.restore()
    assert (page.title, page.backlinks) == ("Docks 2", ["Week 1"])


def test_the_title_of_a_private_page_is_in_nothing_public(game, week):
    week.write("early", "See [[Xanadu#Qoph]].")
    page = game.diary.page("Xanadu", "Zebra.", private=True, aliases=["Yarrow"])
    public = game.diary.page("Open", "[[Xanadu|the plan]], [[Yarrow]], [[Xanadu|xanadu]], @Xanadu")
    week.write("late", "[[Xanadu]]")
    assert public.text == "the plan, a private page, a private page, a private page"
    shown = [page, game.diary.pages, public.links, week.entries, game.diary.blocks(1)]
    shown += [diary_html(game.session, 1), cleaned(game.session).steps]
    shown += [game.search(words).to_string() for words in ("see", "xanadu", "zebra")]
    for word in ("xanadu", "qoph", "zebra", "yarrow"):
        assert word not in repr(shown).lower()
    page.rename("Wyvern")
    week.write("after", "[[Xanadu]]")
    page.delete()
    assert not re.search("Xanadu|Wyvern", str(cleaned(game.session).steps))
    page.restore()
    page.rename("Xanadu")
    page.make_public()
    assert "See Xanadu › Qoph." in plain(game.history.state, week.entries[0].text)


@pytest.mark.parametrize("name", ["a.md", "a.html"])
def test_exports_hold_public_pages_and_tell_namesakes_apart(game, week, tmp_path, name):
    week.meet("Kai")
    week.meet("Kai", key="another")
    game.diary.page("Docks", "- [ ] Ask @Kai (2) about [[Tides]].")
    game.export(tmp_path / name)
    text = (tmp_path / name).read_text("utf-8")
    for expected in ("Docks", "Tides", "Kai (1)", "Kai (2)"):
        assert expected in text


def test_a_fork_has_every_page(game, week, tmp_path):
    week.close()
    game.week(2).begin()
    game.diary.page("Docks", "Wet.")
    assert game.fork(tmp_path / "b.campaign", week=1).diary.pages[0].text == "Wet."


@pytest.mark.parametrize("title", ["", " - ", "a|b", "[x]", "x" * 201, None])
def test_a_title_that_no_link_could_hold_is_refused(game, title):
    with pytest.raises(PlayError, match=r"title|link"):
        game.diary.page(title, "Words.")


def test_a_title_is_not_taken_twice(game):
    game.diary.page("A", "a")
    with pytest.raises(PlayError, match="already a page"):
        game.diary.page("B", "b").rename("a")


@given(st.lists(st.sampled_from(["[[", "]]", "Zoe", "Zoe\u0308", *"@|#`\\ \n"]), max_size=14))
def test_the_box_shows_links_exactly_as_they_were_typed(pieces):
    state, typed = cast_of("Zoë"), "".join(pieces)
    stored = with_mentions(state, typed)
    assert editable(state, stored) == typed
    assert with_mentions(state, typed, stored) == stored


def test_namesakes_have_their_numbers_in_markdown():
    state = cast_of("Kai", "Kai")
    assert (
        prose_markdown(state, with_mentions(state, "@Kai (2), [[Kai (1)]]")) == "Kai (2), Kai (1)"
    )


def test_a_link_renders_in_a_table_and_stays_text():
    state = cast_of("Kai")
    typed = '| a |\n|---|\n| [[Kai\\|<him>]] [["<b>]] |'
    html = prose_html(state, with_mentions(state, typed), links=True)
    assert 'data-person="p0">&lt;him&gt;</a>' in html
    assert "<b>" not in html


def test_task_lists_and_bare_addresses_render():
    html = markdown("- [x] see https://example.org/a_b_c.\n- [ ] www.example.org, then.So")
    assert html.count('type="checkbox"') == 2
    assert html.count("<a ") == 2
    assert 'href="https://example.org/a_b_c"' in html
    assert 'href="https://www.example.org"' in html
