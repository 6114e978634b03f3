"""A small run of benchmarks/world.py, with the kit's own storylets."""

import pytest

from tests.support.solo_player import CHARACTERS, SoloPlayer
from tests.support.world_measures import measured
from utopia_nb import Campaign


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
    setup = {"game": game, "character": CHARACTERS[game], "world": "gentle", "first_chapter": 4}
    first = Campaign.start(tmp_path / "a.campaign", seed=1, **setup).chapter(4)
    first.begin()
    (opening,) = first.meanwhile
    assert len(opening.about) == 4
    assert all(name.removeprefix("The ") in opening.text for name in opening.about)
    assert opening.redraw().about[:2] in (opening.about[:2], opening.about[1::-1])
    assert first.what_now().name == first.meanwhile[1].name
