"""Why? on a result, the rules reference, and what search leaves out."""

import ast
import inspect
from importlib import import_module

import pytest

from tests.support.clicker import Clicker, words
from utopia_nb import Campaign
from utopia_nb.core.content.entries import built_in
from utopia_nb.core.content.tables import Table
from utopia_nb.installed import find_game, game_titles
from utopia_nb.story.diary.as_html import diary_html
from utopia_nb.story.reference.articles import Article
from utopia_nb.story.search.queries import search


def ask(page, where=".un-last-roll"):
    page.press(page.page.select(f"{where} .un-ask")[-1])
    return words(page.page.select_one(".un-why"))


@pytest.mark.parametrize("name", game_titles())
def test_every_rule_has_an_article_and_articles_cover_only_real_rules(name):
    rules = find_game(name).rules
    covered = {
        rule for article in built_in(find_game(name)).all(Article) for rule in article.covers
    }
    assert covered == {rule.name for rule in rules.values() if "setup" not in rule.tags}


@pytest.mark.parametrize("name", game_titles())
def test_every_reason_cites_an_article(name):
    source = inspect.getsource(import_module(f"utopia_nb.games.{name}.rules.rolls.explanations"))
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    cited = {call.args[1].value for call in calls if getattr(call.func, "id", "") == "Reason"}
    assert cited
    assert cited <= set(built_in(find_game(name)).names(Article))


def test_a_tie_is_explained_in_the_tray_while_its_choice_waits(game, week):
    week.use_skill("the lock", skill="science", difficulty=14, dice=[6, 8])
    page, saved = Clicker(game), game.path.read_bytes()
    assert not page.page.select(".un-why")
    told = ask(page)
    assert "6 + 8 makes 14, which equals the difficulty. A tie fails." in told
    assert "The chance before the dice was 21%." in told
    assert "Our ruling. The book gives an equal roll no outcome" in told
    page.click("Close the explanation")
    assert not page.page.select(".un-why")
    assert game.path.read_bytes() == saved


def test_a_closed_week_explains_a_roll_by_the_house_rules_of_its_day(game, week):
    week.use_skill("the lock", skill="science", difficulty=11, dice=[10, 1]).choose("push")
    week.house_rules(ties="succeed")
    week.close()
    game.week(2).begin()
    page = Clicker(game, 1)
    told = ask(page, ".un-story-line:has(.un-rollnote)")
    for sentence in ("A tie fails", "The push made", "The 10 earns no crit", "A 1 on a d10"):
        assert sentence in told
    assert len(page.page.select(".un-why .un-die")) == 2  # None that picked a complication's ideas.
    assert page.page.select_one(".un-why [aria-label='d10 showing 10']")
    assert "Why?" not in diary_html(game.session, 1)


def test_dice_outside_a_skill_roll_are_shown_under_their_purpose(game, week):
    week.take_job("Move a crate", difficulty=1, dice=[2, 3, 4])
    page = Clicker(game)
    assert "2 3 4 job pay" in ask(page)
    assert "The pay is rolled when you accept" in page.text


def test_the_news_says_what_its_die_did(game):
    assert "The d10 showed 4: −1 to the central tension" in ask(Clicker(game), ".un-news")


def test_an_undone_action_has_no_explanation_left_open(game, week):
    week.roll("2d6")
    page = Clicker(game)
    ask(page, ".un-scroll")
    page.click("Undo")
    assert not page.page.select(".un-why")


def test_a_fate_roll_is_explained(tmp_path):
    run = Campaign.start(tmp_path / "run.campaign", game="ghosting", character="Hacker", ask=False)
    run.scene(1).overcome("the door", skill="Hack", opposition=2, dice=[1, 0, -1, 1])
    told = ask(Clicker(run))
    assert "You have +5 (dice +1, Hack +4) against +2" in told
    assert "3 shifts ahead is a success with style" in told
    assert "Style also gives a boost" in told


def test_the_reference_is_one_click_from_a_closed_week_and_an_open_one(game, week):
    week.close()
    game.week(2).begin()
    for page in (Clicker(game, 1), Clicker(game, 2)):
        page.click("Rules")
        page.fill("rules", words="PUSH")
        assert words(page.page.select_one(".un-article summary")) == "Push ing"
        assert "Living expenses" not in words(page.page.select_one(".un-reference"))
        page.fill("rules", words="<b>(")
        assert "No rule has all of those words" in page.text


def test_search_finds_a_rule_with_its_ruling(game):
    first = search(game.session, "ties")[0]
    assert (first.source, first.title) == ("rule", "Ties")
    assert first.text.endswith("makes ties succeed.")


def test_search_and_the_reference_pass_over_topics_left_out(game, week):
    def found(query):
        return {(hit.source, hit.title) for hit in search(game.session, query)}

    table, row = next(
        (table, row)
        for table in game.session.content.all(Table)
        for row in table.rows
        if "drugs" in row.topics
    )
    assert ("table", table.name) in found(row.text)
    assert ("rule", "Disease") in found("Arroyo")
    assert found("Rodents complications")
    week.leave_out(["disease", "drugs", "animals"])
    assert ("table", table.name) not in found(row.text)
    assert not found("Arroyo")
    assert not found("Rodents complications")
    page = Clicker(game)
    page.click("Rules")
    assert "Arroyo" not in page.text
