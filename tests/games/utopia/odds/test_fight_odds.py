"""The odds of a fight, against known values and the real rules."""

from collections import Counter
from functools import cache
from itertools import product
from math import sqrt

import numpy as np
import pytest

from tests.support.brawler import Brawler
from utopia_nb import PlayError, odds
from utopia_nb.core.simulation import Estimate, Simulation
from utopia_nb.games.utopia.odds import duel, tracks, winning, wounding
from utopia_nb.games.utopia.rules.characters.character import SEVERITIES, Wound
from utopia_nb.games.utopia.rules.conflict.blows import Blow, marked
from utopia_nb.games.utopia.rules.conflict.records import Foe


def simulation_of(brawler):
    return Simulation(brawler.game.session, brawler.play.who, winning.way_of_playing)


def estimates_of(fighter, move="attack", **args):
    return filter(None, winning.winning(fighter.game.session, fighter.play.who, move, args))


def near(seen, expected, trials):
    return abs(seen - expected) <= 3.5 * sqrt(expected * (1 - expected) / trials) + 1e-9


@pytest.fixture
def brawler(start):
    def brawler(*items, character="Dillion"):
        skills = {"ranged weapons": 2, "melee weapons": 2, "dodge": 2, "persuasion": 2}
        return Brawler(start(character, ask=False), *items, **skills)

    return brawler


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
    assert [*duel._solve(fight, ratings)][-1] == pytest.approx(fight.chances(ratings), abs=1e-9)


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
def test_exact_odds_are_those_of_the_real_rules(brawler, name):
    items, foe, move, args = DUELS[name]
    fighter = brawler(*items).fight(**{"difficulty": 11} | foe)
    fighter.do("suffer_wound", severity="severe")
    fighter.do("adjust_fight", wound="severe")
    exact = next(estimates_of(fighter, move, **args)).chance
    *_, played = winning.simulated(simulation_of(fighter), move, args, 200)
    assert winning.as_duel(simulation_of(fighter), move, args)
    assert 0.1 < exact < 0.9
    assert near(played.chance, exact, played.trials)


def test_the_panels_odds_are_the_functions(brawler):
    fighter = brawler("Pistol").fight(18)
    fighter.do("adjust_fight", defensive_dice=2)
    expected = odds.fight(2, difficulty=18, defensive_dice=2).win
    assert next(estimates_of(fighter)) == (pytest.approx(expected), 0, 0)


@pytest.mark.parametrize(("move", "more_dice"), [("attack", 0), ("take_cover", 2)])
def test_each_wounds_chance_is_that_of_the_real_rules(brawler, move, more_dice):
    fighter = brawler("Shotgun").fight(19, powered_armor="light")
    for key in range(2):
        fighter.do("suffer_wound", str(key))
    play, stakes, stage, trials = fighter.play, fighter.stakes(move), simulation_of(fighter), 300
    expected = {("take", s): c for s, c in wounding.taking(play, stakes, more_dice).chances.items()}
    if move == "attack":
        dealt = wounding.dealing(play, stakes, winning.strike_for(play, move, {})).chances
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


def test_a_crowd_is_simulated_and_the_campaign_is_untouched(brawler):
    fighter = brawler("Pistol").fight(17)
    fighter.do("add_foe", "second", difficulty=18)
    game = fighter.game
    saved, before = game.path.read_bytes(), fighter.foes
    estimates = estimates_of(fighter)
    *_, estimate = (next(estimates) for _ in range(40))
    assert (estimate.trials, estimate.planned) == (40, winning.TRIALS)
    assert 0 < estimate.chance < 1
    assert (game.path.read_bytes(), fighter.foes) == (saved, before)


def test_the_margin_of_error_is_wilsons():
    assert Estimate(0.5, 100, 100).error == pytest.approx(0.0962, abs=1e-4)
    assert Estimate(1.0, 100, 100).error == pytest.approx(0.037, abs=1e-4)
    assert Estimate(0.5).error == 0


def test_crits_fumbles_and_armor_match_a_plain_recursion():
    faces = range(1, 7)
    throws = Counter((a + b, 10 in (a, b), 1 in (a, b)) for a, b in product(range(1, 11), repeat=2))

    def wounded(track, margin):
        """Light and severe wounds are full, so only a first medium one is survived."""
        return track if margin <= 0 else track + 1 if margin <= 10 else 2

    @cache
    def start(rating, fumbled, dice, mine, theirs, rounds):
        if 2 in (mine, theirs) or not rounds:
            return float(theirs == 2)
        won, losses = 0, faces if fumbled else [0]
        for ((total, ten, one), count), lost in product(throws.items(), losses):
            margin = max(0, total - lost) - rating
            if margin > 0:
                lower, after = (
                    max(0, rating - 2 * ten),
                    [wounded(theirs, margin - f) for f in faces],
                )
                chance = sum(start(lower, one, dice, mine, each, rounds - 1) for each in after) / 6
            else:
                chance = defend(-margin, rating, one, dice, mine, theirs, rounds - 1)
            won += chance * count / 100 / len(losses)
        return won

    @cache
    def defend(short, rating, fumbled, dice, mine, theirs, rounds):
        if short <= 0 or not dice:
            return start(rating, fumbled, dice, wounded(mine, short), theirs, rounds)
        rest = rating, fumbled, dice - 1, mine, theirs, rounds
        return sum(defend(short - face, *rest) for face in faces) / 6

    hurt = ["light", "light", "medium", "severe", "severe"]
    found = odds.fight(difficulty=9, wounds=hurt, foe_wounds=hurt, defensive_dice=2, foe_armor=1)
    assert found.win == pytest.approx(start(9, False, 2, 0, 0, 35), abs=1e-7)


@pytest.mark.parametrize(
    ("character", "items", "rule", "args"),
    [
        ("Idara", [], "add_hazard", {"name": "fire"}),
        ("Dillion", ["Pistol"], "face_defenses", {}),
    ],
)
def test_what_a_duel_leaves_out_is_simulated(brawler, character, items, rule, args):
    fighter = brawler(*items, character=character).fight(12)
    fighter.do(rule, **args)
    estimates = estimates_of(fighter)
    assert [next(estimates).trials for _ in range(3)] == [1, 2, 3]


def test_companions_fight_on_in_a_simulation(brawler):
    fighter = brawler("Pistol")
    fighter.week.create_character("Idara", who="Dillion")
    fighter.do("share_scene", ["Idara"])
    fighter.fight(8)
    estimates = estimates_of(fighter, "take_cover")
    assert [next(estimates) for _ in range(10)][-1] == (1, 10, winning.TRIALS)
