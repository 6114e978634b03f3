import pytest

from tests.support.living import deal_no_cards
from utopia_nb import Campaign

CHARACTERS = {"utopia": "Dillion", "ghosting": "Face"}


@pytest.fixture(params=CHARACTERS)
def living(request, tmp_path, monkeypatch):
    """Starts a campaign of each game in turn, with chapter 1 begun and some people met."""

    def start(*people, world="gentle", seed=1):
        path = tmp_path / f"{world}{seed}.campaign"
        character = CHARACTERS[request.param]
        game = Campaign.start(
            path, game=request.param, character=character, seed=seed, world=world, ask=False
        )
        deal_no_cards(monkeypatch)
        game.chapter().begin()
        for name in people:
            game.chapter().meet(name)
        return game

    return start
