"""A short run of the random player. `marathon.py` makes a long one."""

from collections import Counter

import pytest

from tests.soak.marathon import campaign, never_played
from tests.support.invariants import check_action
from tests.support.top_up import entries


def play(tmp_path, game, number, chapters):
    played, pace = Counter(), {"chapters": chapters, "clicks": 12, "haste": 0.5}
    for _ in campaign(tmp_path / "random.campaign", game, number, played=played, **pace):
        pass
    return played


@pytest.mark.parametrize("game", ["utopia", "ghosting"])
def test_every_pregen_plays_at_random(tmp_path, game):
    played, count = Counter(), len(entries(game, "pregens"))
    for index in range(count):
        (folder := tmp_path / str(index)).mkdir()
        # These numbers also take the special rules in turn.
        played += play(folder, game, index * (count + 1), chapters=90 // count)
    assert len(played.keys()) > len(never_played(game, played)) / 2


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ({"wounds": [{"severity": "light"}] * 3}, "too many wounds"),
        ({"stock": -1}, "negative stock"),
        ({"ally": "{action}.99"}, "ally dangles"),
    ],
)
def test_the_invariants_notice_a_fault(game, week, fields, fault):
    week.override(bravado=2)
    action = game.history.played[-1]
    check_action(game.session, action)
    ids = {"ally": fields["ally"].format(action=action.id)} if "ally" in fields else {}
    fact = {"fact": "changed", "id": game.character.id, "fields": fields | ids}
    game.history.state.apply([action.facts[-1]._replace(fact=fact)])
    with pytest.raises(AssertionError, match=fault):
        check_action(game.session, action)
