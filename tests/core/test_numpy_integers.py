"""A NumPy integer, as a data frame gives, does wherever an int does."""

import numpy as np
import pytest

from utopia_nb import Campaign, odds


def test_a_campaign_takes_them_and_a_second_run_with_ints_writes_nothing(tmp_path):
    def play(n):
        game = Campaign.start(tmp_path / "a.campaign", character="Dillion", seed=n(7), tension=n(2))
        week = game.week(n(1))
        week.begin(dice=[n(4), n(1), n(1)])
        week.override(bravado=n(1), skills={"sneak": n(2)})
        dice = np.array([6, 7]) if n is not int else [6, 7]
        door = week.use_skill("door", skill="engineering", difficulty=n(14), dice=dice, key=n(1))
        door.choose("bravado", dice=[n(3)])
        week.meet("Mao", reputation=n(1))
        game.sphere.place("Mao", n(20), n(30))
        assert len(game.sphere.graph(n(1))) == len(game.sphere.to_pyvis(n(1)).nodes) > 1
        fork = game.fork(tmp_path / "b.campaign", week=n(1), seed=n(3))
        return type(week.number), door.total, game.path.read_bytes(), fork.path.read_bytes()

    assert play(np.int64) == play(int)


@pytest.mark.parametrize(
    ("name", "numbers", "read"),
    [
        ("skill_roll", {"d10": 2, "d6": 3, "against": 15, "modifier": 1}, "success"),
        ("fight", {"d6": 2, "difficulty": 18, "determination": 1}, "win"),
        ("hack", {"d6": 3, "against": 20, "breaks": 2}, "success"),
        ("challenge", {"d6": 2, "against_d6": 1, "complexity": 4}, "weeks"),
        ("fate", {"skill": 3, "opposition": 2}, "success"),
        ("distributions", {"d6": 3, "against_d6": 2}, "size"),
        ("heat_map", {"d6": 3}, "size"),
    ],
)
def test_the_odds_take_them(name, numbers, read):
    function, narrow = getattr(odds, name), {key: np.int8(n) for key, n in numbers.items()}
    assert getattr(function(**narrow), read) == getattr(function(**numbers), read)
