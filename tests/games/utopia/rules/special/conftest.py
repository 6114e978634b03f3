import pytest

from tests.support.sheet_state import untrained


@pytest.fixture
def week(game):
    untrained(game.week(1))
    return game.week(1)
