"""However equipment is bought, built, moved and lost, the inventory stays sound."""

import random
from contextlib import suppress

import pytest

from tests.support.gear_helpers import next_week, shopper
from utopia_nb import Campaign, PlayError
from utopia_nb.games.utopia.rules.gear.fitting import slots_used
from utopia_nb.games.utopia.rules.gear.items import (
    BODY,
    CLOTHING,
    Item,
    ItemEntry,
    entry_of,
    host_of,
)

GETTING = ("buy", "craft", "acquire", "acquire")
HANDLING = ("install", "uninstall", "stow", "equip", "damage", "repair", "use_item", "discard")


def check(game):
    play = game.session.look()
    for item in play.mine(Item):
        entry = entry_of(play, item)
        assert item.quantity > 0
        assert item.host in ("", BODY, CLOTHING) or host_of(play, item)
        assert entry.slots is None or slots_used(play, item) <= entry.slots


@pytest.mark.parametrize("seed", range(4))
def test_random_shopping(start, seed):
    game, chance = shopper(start(seed=seed, ask=False)), random.Random(seed)
    week, played = game.week(1), 0
    week.acquire("Toolkit (Engineer)")
    wares = game.session.look().content.names(ItemEntry)
    for step in range(1, 200):
        ids = [item.id for item in game.session.look().mine(Item)] or ["Pistol"]
        action = chance.choice(GETTING + HANDLING)
        hosted = action in (*GETTING, "install") and chance.random() < 0.3
        options = {"host": chance.choice(ids)} if hosted else {}
        with suppress(PlayError):
            what = chance.choice(wares if action in GETTING else ids)
            getattr(week, action)(what, key=step, **options)
            played += 1
        check(game)
        if step % 50 == 0:
            week = next_week(game)
    assert played > 50
    assert Campaign.open(game.path).session.look().mine(Item) == game.session.look().mine(Item)
