import pytest

from utopia_nb import Campaign

CHARACTERS = {"utopia": "Dillion", "ghosting": "Face"}


@pytest.fixture(params=CHARACTERS)
def living(request, tmp_path):
    """Starts a campaign of each game in turn, with chapter 1 begun and some people met."""

    def start(*people, world="gentle", seed=1):
        path = tmp_path / f"{world}{seed}.campaign"
        character = CHARACTERS[request.param]
        game = Campaign.start(
            path, game=request.param, character=character, seed=seed, world=world, ask=False
        )
        game.chapter().begin()
        for name in people:
            game.chapter().meet(name)
        return game

    return start
