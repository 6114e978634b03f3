import sys
import weakref

from utopia_nb import Campaign
from utopia_nb.core import collector


def test_a_campaign_opened_again_and_again_is_freed_once_memory_has_doubled(game, monkeypatch):
    monkeypatch.setattr(collector, "_alive", [])
    session = Campaign.open(game.path).session
    session.cycle, first = session, weakref.ref(session)  # As a screen and its memos make.
    Campaign.open(game.path)
    del session
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: 10**12)
    Campaign.open(game.path)
    assert first() is None
