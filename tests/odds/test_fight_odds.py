"""The odds of a fight, against known values and the real rules."""

from collections import Counter
from itertools import product
from math import sqrt

import numpy as np
import pytest

from conflict.ring import Ring
from utopia_nb import PlayError, odds
from utopia_nb.core.rehearsal import Estimate, Rehearsal
from utopia_nb.games.utopia.character import SEVERITIES, Wound
from utopia_nb.games.utopia.conflict import duel, outlook, prospects, tracks
from utopia_nb.games.utopia.conflict.blows import Blow, marked
from utopia_nb.games.utopia.conflict.records import Foe


def rehearsal(ring):
    return Rehearsal(ring.game.session, ring.play.who, outlook.way_of_playing)


def near(seen, expected, trials):
    return abs(seen - expected) <= 3.5 * sqrt(expected * (1 - expected) / trials) + 1e-9


@pytest.fixture
def ring(start):
    def ring(*items, character="Dillion"):
        skills = {"ranged weapons": 2, "melee weapons": 2, "dodge": 2, "persuasion": 2}
        return Ring(start(character, ask=False), *items, **skills)

    return ring


def test_a_fight_without_crits():
    assert odds.fight(d6=3, determination=1, crits=False).win == pytest.approx(0.928804, abs=5e-7)


def test_evenly_matched_sides_win_equally_often():
    # 2d10 + 2d6 is symmetric about 18.
    assert odds.fight(2, difficulty=18, crits=False).win == pytest.approx(0.5)
    assert odds.fight(2, difficulty=18, crits=False, powered_armor=1, foe_armor=1).win == (
        pytest.approx(0.5)
    )


def test_the_race_agrees_with_the_chain():
    swing = duel.Swing(odds.skill_roll(2, 2).stakes.pool, Blow(shift=-1, count=2))
    fight = duel.Duel(swing, None, 5, 10, 0, 1, 1, ties=True, crits=False)
    ratings = np.arange(8, 25)
    assert duel._solve(fight, ratings) == pytest.approx(fight.chances(ratings), abs=1e-9)


@pytest.mark.parametrize("blow", [Blow(), Blow(shift=-1, count=2, extra=("light",))])
def test_tracks_cascade_as_wounds_do(blow):
    for (place, counts), band in product(enumerate(tracks.TRACKS), tracks.after_blow(blow)):
        before = [
            Wound(severity=s) for s, n in zip(SEVERITIES, counts, strict=False) for _ in range(n)
        ]
        after = marked(before, tracks.wounds_in(blow, band))
        assert tracks.after_blow(blow)[band][place] == tracks.place_of(w.severity for w in after)


def test_each_edge_helps_and_each_handicap_hurts():
    plain = odds.fight(2, 2).win
    edges = {"advantage": 1, "defensive_dice": 2, "powered_armor": 1, "severity": 1, "ties": True}
    edges |= {"ambush": True, "foe_wounds": ["severe"], "reroll_up_to": 2, "reroll_worst": 2}
    handicaps = {"disadvantage": 1, "wounds": ["severe"], "foe_armor": 1, "count": 3}
    assert all(odds.fight(2, 2, **{name: value}).win > plain for name, value in edges.items())
    assert all(odds.fight(2, 2, **{name: value}).win < plain for name, value in handicaps.items())


@pytest.mark.parametrize("crits", [True, False])
def test_fights_that_are_decided_or_can_never_be(crits):
    assert odds.fight(wounds=["debilitating"], crits=crits).win == 0
    assert odds.fight(foe_wounds=["Debilitating"], crits=crits).win == 1
    assert odds.fight(difficulty=200, crits=crits).win == 0
    assert odds.fight(difficulty=11, powered_armor=20, foe_armor=20, crits=crits).win == 0


@pytest.mark.parametrize(
    "args",
    [{"d6": -1}, {"d6": 10**9}, {"determination": 2.5}, {"wounds": 3}, {"wounds": ["grazed"]}],
)
def test_bad_numbers_are_refused(args):
    with pytest.raises(PlayError):
        odds.fight(**args)


DUELS = {
    "plain": ([], {}, "attack", {}),
    "shotgun ambush": (["Shotgun"], {"difficulty": 21, "ambush": True}, "attack", {}),
    "cover": (["Pistol"], {"powered_armor": "light", "difficulty": 17}, "take_cover", {}),
    "stabilizer": (["Pistol", "Recoil Stabilizer"], {"difficulty": 23}, "attack", {"advantage": 1}),
    "words": ([], {"confrontation": True, "difficulty": 19}, "attack", {}),
}


@pytest.mark.parametrize("name", DUELS)
def test_exact_odds_are_those_of_the_real_rules(ring, name):
    items, foe, move, args = DUELS[name]
    fighter = ring(*items).fight(**{"difficulty": 11} | foe)
    fighter.do("suffer_wound", severity="severe")
    fighter.do("adjust_fight", wound="severe")
    exact = outlook.exact_chance(rehearsal(fighter), move, args)
    *_, played = outlook.simulated(rehearsal(fighter), move, args, 200)
    assert 0.1 < exact < 0.9
    assert near(played.chance, exact, played.trials)


def test_the_panels_odds_are_the_functions(ring):
    fighter = ring("Pistol").fight(18)
    fighter.do("adjust_fight", defensive_dice=2)
    expected = odds.fight(2, difficulty=18, defensive_dice=2).win
    assert outlook.exact_chance(rehearsal(fighter), "attack", {}) == pytest.approx(expected)


@pytest.mark.parametrize(("move", "more_dice"), [("attack", 0), ("take_cover", 2)])
def test_each_wounds_chance_is_that_of_the_real_rules(ring, move, more_dice):
    fighter = ring("Shotgun").fight(19, powered_armor="light")
    for key in range(2):
        fighter.do("suffer_wound", str(key))
    play, stakes, stage, trials = fighter.play, fighter.stakes(move), rehearsal(fighter), 300
    expected = {
        ("take", s): c for s, c in prospects.taking(play, stakes, more_dice).chances.items()
    }
    if move == "attack":
        dealt = prospects.dealing(play, stakes, outlook.strike_for(play, move, {})).chances
        expected |= {("deal", severity): chance for severity, chance in dealt.items()}
    seen = Counter()
    for number in range(trials):
        with stage.trial(number) as trial:
            stage.game.rules[move].run(trial, {})
            seen.update(("take", wound.severity) for wound in trial.character.wounds[2:])
            foes = trial.state.all(Foe)
            seen.update(("deal", wound.severity) for foe in foes for wound in foe.wounds)
            seen["deal", "debilitating"] += not foes and not trial.character.wounds[2:]
    assert expected["take", "light"] == 0
    assert all(near(seen[key] / trials, chance, trials) for key, chance in expected.items())


def test_a_crowd_is_simulated_and_the_campaign_is_untouched(ring):
    fighter = ring("Pistol").fight(17)
    fighter.do("add_foe", "second", difficulty=18)
    game = fighter.game
    saved, before = game.path.read_bytes(), fighter.foes
    estimates = outlook.winning(game.session, fighter.play.who, "attack", {})
    *_, estimate = (next(estimates) for _ in range(40))
    assert (estimate.trials, estimate.planned) == (40, outlook.TRIALS)
    assert 0 < estimate.chance < 1
    assert (game.path.read_bytes(), fighter.foes) == (saved, before)


def test_the_margin_of_error_is_wilsons():
    assert Estimate(0.5, 100, 100).error == pytest.approx(0.0962, abs=1e-4)
    assert Estimate(1.0, 100, 100).error == pytest.approx(0.037, abs=1e-4)
    assert Estimate(0.5).error == 0
