"""What the tests of equipment share."""

import pytest

from utopia_nb import PlayError
from utopia_nb.games.utopia.rules.gear.items import Item

WIN = [9, 9, 2, 2]
LOSE = [2, 2, 9, 9]
"""An untrained roll and the d10s of its difficulty, with no crit or complication."""


def shopper(game):
    """Rich, empty-handed and untrained but for engineering 1, so that a test knows its dice."""
    skills = dict.fromkeys(game.character.skills, 0) | {"engineering": 1}
    game.week(1).override("a test", resources=100, skills=skills)
    game.week(1).discard("Knife")
    return game


def refused(game, reason, call, *args, **kwargs):
    before = game.path.read_bytes()
    with pytest.raises(PlayError, match=reason):
        call(*args, **kwargs)
    assert game.path.read_bytes() == before


def items(game):
    return [each.name for each in game.session.look().mine(Item)]


def item(game, name):
    return next(each for each in game.session.look().mine(Item) if each.name == name)


def next_week(game):
    number = game.session.calendar.chapter
    game.week(number).close()
    game.week(number + 1).begin()
    return game.week(number + 1)
