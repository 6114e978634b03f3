import itertools

import pytest
from hypothesis import settings

from tests.support.browser_storage import node_database
from utopia_nb import Campaign

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

QUIET_NEWS = [4, 1, 1]  # The tension eases, and a holiday of severity 1 begins.


@pytest.fixture
def start(tmp_path):
    """Starts a seeded Utopia campaign, with week 1 begun on quiet news and danger at 0."""
    numbers = itertools.count()

    def start(character="Dillion", *, begin=True, seed=1, **setup):
        path = tmp_path / f"test{next(numbers)}.campaign"
        game = Campaign.start(path, character=character, seed=seed, **{"tension": 2, **setup})
        if begin:
            game.week(1).begin(dice=QUIET_NEWS)
        return game

    return start


@pytest.fixture
def game(start):
    return start()


@pytest.fixture
def week(game):
    return game.week(1)


@pytest.fixture
def database():
    """The site's database, empty."""
    with node_database() as database:
        yield database
