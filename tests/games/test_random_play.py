"""A short run of the random player. `marathon.py` makes a long one."""

from collections import Counter

import pytest

from tests.soak.marathon import campaign, never_played
from tests.support.auditor import Auditor
from tests.support.invariants import check_action
from tests.support.random_player import LazyClicker
from tests.support.top_up import entries

CHECKS = {
    "utopia": {"push", "push on a form", "left", "reputation"},
    "ghosting": {"way out"},
}
IN_BOTH = {"chance", "receipt", "choice", "first action", "way on"}


def play(tmp_path, game, number, chapters, checked):
    played, pace = Counter(), {"chapters": chapters, "clicks": 12, "haste": 0.5}
    pace["checked"] = checked
    for _ in campaign(tmp_path / "random.campaign", game, number, played=played, **pace):
        pass
    return played


@pytest.mark.parametrize("game", ["utopia", "ghosting"])
def test_every_pregen_plays_at_random(tmp_path, game):
    played, checked, count = Counter(), Counter(), len(entries(game, "pregens"))
    for index in range(count):
        (folder := tmp_path / str(index)).mkdir()
        # These numbers also take the special rules in turn.
        played += play(folder, game, index * (count + 1), 90 // count, checked)
    assert len(played.keys()) > len(never_played(game, played)) / 2
    assert checked.keys() >= CHECKS[game] | IN_BOTH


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


@pytest.mark.parametrize(
    ("target", "lie", "fault"),
    [
        ("widgets.receipt.panel.next_danger", lambda _: "77", "receipt: the screen said"),
        ("rules.week.forecasts.next_danger", lambda _: "77", "push: the screen said"),
        ("widgets.recovery.panel.knockout", lambda _: None, "first action: the screen said"),
    ],
)
def test_the_auditor_notices_a_false_forecast_or_a_dead_end(game, monkeypatch, target, lie, fault):
    monkeypatch.setattr(f"utopia_nb.games.utopia.{target}", lie)
    auditor, ui = Auditor(game, 0), LazyClicker(game)
    game.week(1).use_skill("x", skill="science", difficulty=99)

    def play_on():
        auditor.answer(ui, "push")
        auditor.close()
        game.week(2).override(wounds=["debilitating"])
        auditor.each_can_act()

    with pytest.raises(AssertionError, match=fault):
        play_on()
