"""The kit's own storylets in play, and a small run of benchmarks/world.py."""

import pytest

from tests.support.shell import Shell
from tests.support.solo_player import CHARACTERS, SoloPlayer
from tests.support.world_measures import measured
from utopia_nb import Campaign
from utopia_nb.story.storylets.cards import Card
from utopia_nb.story.storylets.entries import Storylet


@pytest.mark.parametrize(("game", "seed"), [("utopia", 1), ("ghosting", 2)])
def test_a_campaign_meets_the_targets(tmp_path, game, seed):
    player = SoloPlayer(tmp_path / "a.campaign", game, seed)
    player.play(36)
    found = measured(player.game.path, player.read)
    assert found.cards > 45
    assert found.wrongs > 8
    assert all(found.met), found
    assert not [text for text in player.read.values() if "{" in text or "⟦" in text]


@pytest.mark.parametrize("game", CHARACTERS)
def test_the_first_chapter_opens_on_two_people_and_what_now_deals_one_more(tmp_path, game):
    setup = {"game": game, "character": CHARACTERS[game], "world": "gentle"}
    first = Campaign.start(tmp_path / "a.campaign", seed=1, **setup).chapter(1)
    first.begin()
    (opening,) = first.meanwhile
    assert len(opening.about) == 4
    assert all(name.removeprefix("The ") in opening.text for name in opening.about)
    assert opening.redraw().about[:2] in (opening.about[:2], opening.about[1::-1])
    assert first.what_now().name == first.meanwhile[1].name
    late = Campaign.start(tmp_path / "b.campaign", seed=1, first_chapter=4, **setup).chapter(4)
    late.begin()
    dealt = [
        late.campaign.session.content.get(Storylet, c.storylet)
        for c in late.campaign.history.state.all(Card)
    ]
    assert not any(each.opening for each in dealt)


@pytest.mark.parametrize("game", CHARACTERS)
def test_run_all_sees_the_same_cards_and_plays_nothing_twice(tmp_path, game):
    path, setup = tmp_path / "a.campaign", {"game": game, "character": CHARACTERS[game], "seed": 5}
    cells = [
        "game = Campaign.start(path, world='harsh', ask=False, **setup)",
        "one = game.chapter(1); one.begin(); card = one.meanwhile[0]; see(card.text)",
        "card.answer(card.options[0], force=True); see(len(one.meanwhile))",
        "see(one.what_now().text, one.what_now().redraw().text)",
        "one.close(); two = game.chapter(2); two.begin()",
        "for card in two.meanwhile:\n    see(repr(card))\n    card.dismiss()",
        "see(two.meanwhile)",
    ]
    variables = {"Campaign": Campaign, "path": path, "setup": setup}
    shell = Shell(**variables)
    first, saved = shell.run_all(cells, ids=True), path.read_bytes()
    assert (first[2], len(first[5]), first[6]) == ([0], 2, [[]])
    assert shell.run_all(cells, ids=True) == Shell(**variables).run_all(cells, ids=True) == first
    assert shell.run(cells[3], "cell-3") == first[3]
    assert path.read_bytes() == saved
