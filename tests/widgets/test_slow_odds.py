"""Slow odds advance only when asked, and a slice at a time."""

import threading
from itertools import count

import pytest

from utopia_nb import PlayError
from utopia_nb.widgets import slow_odds as module
from utopia_nb.widgets.screen import Screen
from utopia_nb.widgets.slow_odds import SlowOdds, slow_odds


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """Each look at the time takes 5 ms."""
    ticks = count(step=0.005)
    monkeypatch.setattr(module, "monotonic", lambda: next(ticks))


def test_endless_work_runs_a_slice_for_each_asking_and_is_repainted_now_and_then(game):
    screen, threads = Screen(game.session, "chapter"), threading.active_count()
    odds = slow_odds(screen, "key", count(1))
    assert odds.answer is None
    assert screen.handle({"do": "advance_odds"}) == {"unchanged": True}
    assert (odds.answer, odds.done, threading.active_count()) == (3, False, threads)
    assert [screen.handle({"do": "advance_odds"}) for _ in range(15)].count({}) == 1
    assert slow_odds(screen, "key", count()) is odds
    assert slow_odds(screen, "other", count()).answer is None


def test_a_pause_keeps_the_answer_so_far():
    odds = SlowOdds("key", iter([0.0, None]))
    odds.advance()
    assert (odds.answer, odds.done) == (0.0, True)


def test_work_that_fails_ends_with_the_cause():
    def work():
        yield None
        raise PlayError("Nobody is left.")

    odds = SlowOdds("key", work())
    odds.advance()
    assert (odds.problem, odds.done) == ("Nobody is left.", True)
