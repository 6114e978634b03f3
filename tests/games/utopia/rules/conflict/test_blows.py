from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from utopia_nb.games.utopia.rules.characters.character import SEVERITIES, Wound
from utopia_nb.games.utopia.rules.characters.wounds import severity_of
from utopia_nb.games.utopia.rules.conflict.blows import Blow, group_dice, marked


def track(*severities):
    return [Wound(severity=each) for each in severities]


def test_wound_bands():
    edges = [0, 1, 5, 6, 10, 11, 15, 16, 99]
    assert [severity_of(n) for n in edges] == [None, *(s for s in SEVERITIES for _ in range(2))]


@pytest.mark.parametrize(
    ("before", "dealt", "landed"),
    [
        (["medium", "medium"], "medium", "severe"),
        (["light", "light", "medium", "medium"], "light", "severe"),
        (["severe", "severe"], "severe", "debilitating"),
    ],
)
def test_cascading(before, dealt, landed):
    assert marked(track(*before), [dealt])[-1].severity == landed


def test_shifts_stop_at_both_ends():
    assert Blow(shift=2).wounds(12) == ["debilitating"]
    assert Blow(shift=-1, extra=("medium",)).wounds(5) == []
    assert Blow(shift=1).wounds(0) == []


def test_groups_add_a_die_for_every_two_more():
    assert [group_dice(count) for count in range(1, 7)] == [0, 0, 1, 1, 2, 2]


@given(st.lists(st.sampled_from(SEVERITIES), max_size=12))
def test_a_track_never_overfills_and_seven_wounds_always_fell(dealt):
    counts = Counter(wound.severity for wound in marked([], dealt))
    assert max(counts.values(), default=0) <= 2
    assert counts["debilitating"] <= 1
    assert counts["debilitating"] or counts.total() == len(dealt) < 7
