"""The Search and Rules tabs show a few results, and the rest on request."""

from tests.support.clicker import Clicker


def test_search_counts_to_99_and_shows_every_hit_on_request(game, week):
    for number in range(110):
        week.write(f"entry {number}", f"Xylophone {number}.")
    ui = Clicker(game)
    ui.click("Search")
    ui.fill("search", words="xylophone")
    assert (len(ui.page.select("mark")), "Journal 99+" in ui.text) == (12, True)
    for _ in range(2):
        ui.click("Show more")
    assert (len(ui.page.select("mark")), "Journal 110" in ui.text) == (110, True)
    assert "Show more" not in ui.text


def test_the_rules_show_five_articles_and_then_the_rest(game):
    ui = Clicker(game)
    ui.click("Rules")
    ui.fill("rules", words="wound")
    count = int(ui.page.select_one("[data-key=count]").text.split()[0])
    assert len(ui.page.select(".un-article")) == 5 < count
    ui.click(f"Show {count - 5} more")
    assert len(ui.page.select(".un-article")) == count


def test_asking_for_more_holds_for_one_search_and_piles_nothing_up(game):
    ui = Clicker(game)
    for tab, form in (("Search", "search"), ("Rules", "rules")):
        ui.click(tab)
        sizes = set()
        for words in ("wound", "roll", "wound"):
            ui.fill(form, words=words)
            ui.click("Show")
            sizes.add(len(ui.screen.ui.changed()))
        assert len(sizes) == 1
