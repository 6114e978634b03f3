import pytest

from utopia_nb import PlayError


@pytest.mark.parametrize(
    ("first", "then", "message"),
    [
        ({"week": 1}, {"week": 2}, "from week 1, not from week 2"),
        ({"week": 1}, {}, "from week 1, not from the end"),
        ({"chapter": 1}, {}, "from week 1, not from the end"),
        ({"seed": 1}, {"seed": 2}, "with seed 1, not 2"),
        ({}, {"seed": "rain"}, "not 'rain'"),
    ],
)
def test_a_fork_made_again_with_other_arguments_is_refused(game, week, first, then, message):
    week.close()
    path = game.path.with_stem("fork")
    made = game.fork(path, **first).path.read_bytes()
    with pytest.raises(PlayError, match=message):
        game.fork(path, **then)
    assert game.fork(path, **first).path.read_bytes() == made
