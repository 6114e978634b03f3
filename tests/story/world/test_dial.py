"""The dial, and the costs that harsh collects."""

import pytest

from tests.support.clicker import Clicker
from tests.support.living import records, turn
from utopia_nb import Campaign
from utopia_nb.story.oracle.complications import Complication
from utopia_nb.story.world.owed import Owed

GAMES = {"utopia": "Dillion", "ghosting": "Face"}
QUESTION = "Should the world move by itself?"


def complicate(game):
    """Owe a complication whose last idea is about a loose end, and so has a cost."""
    chapter = game.chapter()
    chapter.open_thread("Who paid Mao?")
    if game.session.game.name == "utopia":
        chapter.use_skill("climb", skill="athletics", difficulty=2, dice=[1, 9, 3], force=True)
    else:
        chapter.overcome("climb", skill="Pilot", opposition=0, dice=[0, 0, 0, 0])
    return records(game, Complication)[0]


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("choice", ["", "Off", "Harsh"])
def test_the_builder_preselects_gentle(tmp_path, name, choice):
    game = Campaign.start(tmp_path / "new.campaign", game=name, ask=False)
    player = Clicker(game)
    assert player.page.select_one('.un-world-dial [aria-pressed="true"]').text == "Gentle"
    player.click(GAMES[name])
    if choice:
        player.click(choice)
    player.click("Play as")
    assert game.world == (choice.lower() or "gentle")
    assert QUESTION not in player.text
    player.click("Undo")
    assert game.characters == []


@pytest.mark.parametrize("name", GAMES)
def test_a_campaign_that_never_chose_is_asked_once(tmp_path, name):
    game = Campaign.start(tmp_path / "old.campaign", game=name, ask=False)
    game.chapter().create_character(GAMES[name])
    player = Clicker(game)
    assert (game.world, QUESTION in player.text) == ("off", True)
    player.click("Living world: off")
    assert QUESTION not in player.text
    player.show(tab="sheet")
    player.click("Harsh")
    assert game.world == "harsh"


def test_the_dial_changes_none_of_the_books_dice(living):
    def dice(world):
        game = living("Rasa", "Ivo", world=world)
        complicate(game)
        game.chapter().settle()
        turn(game, 8)
        rolls = (roll for action in game.history.played for roll in action.rolls)
        return [r for r in rolls if r["stream"] in ("skill", "fate", "newsfeed", "news event")]

    assert dice("off") == dice("harsh")


def test_a_complication_draws_on_a_loose_end(living):
    game = living()
    ideas = [idea.subject and idea.subject.slot for idea in complicate(game).ideas]
    assert ideas[-1] in ("thread", "goal")


def test_complications_draw_on_clocks_and_deeds(living):
    game = living("Rasa")
    game.chapter().start_clock("The raid")
    game.chapter().deed("Rasa", "robbed")
    wanted = {"The raid", "you robbed Rasa"}
    for _ in range(20):
        wanted -= {idea.subject.name for idea in complicate(game).ideas if idea.subject}
        if not wanted:
            break
        game.chapter().settle()
        game.chapter().close_thread("Who paid Mao?")
    assert not wanted


@pytest.mark.parametrize("world", ["gentle", "harsh"])
@pytest.mark.parametrize("settled", [False, True])
def test_only_harsh_bills_an_unpaid_cost(living, world, settled):
    game = living(world=world)
    complicate(game)
    if settled:
        game.chapter().settle(idea=3)
    player = Clicker(game)
    player.show(side="receipt" if game.session.game.name == "utopia" else "closing")
    ticks = player.page.select('[name^="ticks."][checked]')
    assert len(ticks) == (world == "harsh")
    player.click(f"Close {game.session.game.unit} 1")
    assert not records(game, Owed)
    assert bool(game.complications) == (world == "gentle" and not settled)


def test_an_unticked_cost_is_let_off(living):
    game = living(world="harsh")
    owed = complicate(game)
    game.chapter().close(ticks={owed.id: False})
    game.chapter().begin()
    turn(game)
    assert game.complications[0].id == owed.id
