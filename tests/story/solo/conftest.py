import pytest

from tests.support.chapters import current
from utopia_nb import Campaign


@pytest.fixture(params=[("utopia", "Dillion"), ("ghosting", "Hacker")], ids=lambda each: each[0])
def begun(request, tmp_path):
    """Starts a seeded campaign of each game in turn, with its first chapter begun."""
    name, character = request.param

    def begun(file="solo", **setup):
        path = tmp_path / f"{file}.campaign"
        game = Campaign.start(path, game=name, character=character, **{"seed": 3, **setup})
        current(game).begin()
        return game

    return begun
