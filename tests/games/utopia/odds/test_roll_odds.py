"""The odds of a roll, against icepool and against the real rules."""

import inspect
import subprocess
import sys
from collections import Counter
from itertools import product
from math import sqrt

import pytest
from icepool import Die, d6, d10

from tests.support.brawler import Brawler
from tests.support.clicker import Clicker
from utopia_nb import PlayError, odds
from utopia_nb.core.dice.pool import Pool, percent
from utopia_nb.core.dice.rerolls import Rerolls, worst_first
from utopia_nb.core.simulation import Simulation
from utopia_nb.games.utopia.rules.rolls.skill_roll import Roll


def test_the_anchor():
    assert odds.skill_roll(d10=2, d6=3, against_d6=2).success == pytest.approx(0.665037, abs=5e-7)


@pytest.mark.parametrize(("tens", "sixes", "ties"), list(product((1, 2, 3), (0, 3), (False, True))))
def test_success_crit_and_complication_match_icepool(tens, sixes, ties):
    counted = (tens @ d10.map(lambda face: face + 1000 * (face == 10))) + sixes @ d6
    for against, difficulty in [
        ({"against_d6": 2}, 2 @ d10 + 2 @ d6),
        ({"against": 15}, Die([15])),
    ]:
        margin = counted + 500 - difficulty + ties
        success = margin.map(lambda n: n % 1000 > 500).probability(True)
        crit = margin.map(lambda n: n % 1000 > 500 and n > 1000).probability(True)
        found = odds.skill_roll(tens, sixes, ties=ties, **against)
        assert (found.success, found.crit) == pytest.approx((float(success), float(crit)))
        assert found.complication == pytest.approx(1 - 0.9**tens)


def test_low_dice_rerolled_match_icepool():
    ten, six = (die.reroll([1, 2], depth=1) for die in (d10, d6))
    found = odds.skill_roll(2, 2, against=20, modifier=-1, reroll_up_to=2)
    assert found.success == pytest.approx(float((2 @ ten + 2 @ six - 1 > 20).probability(True)))
    assert found.complication == pytest.approx(1 - 0.98**2)


@pytest.mark.parametrize("rerolls", [Rerolls(0, 1), Rerolls(0, 2), Rerolls(2, 2)])
@pytest.mark.parametrize("without", [frozenset(), frozenset({(10, 1), (10, 10)})])
def test_the_worst_dice_rerolled_match_a_count_of_every_throw(rerolls, without):
    sides, totals = (10, 6, 6), Counter()
    for faces in product(*(range(1, size + 1) for size in sides)):
        dice, chance = list(zip(sides, faces, strict=True)), 1
        for size, face in dice:
            chance *= (face > rerolls.up_to) / size + rerolls.up_to / size**2
        again = worst_first(dice)[: rerolls.worst]
        ends = [range(1, s + 1) if n in again else [f] for n, (s, f) in enumerate(dice)]
        throws = list(product(*ends))
        for throw in throws:
            if without.isdisjoint(zip(sides, throw, strict=True)):
                totals[sum(throw)] += chance / len(throws)
    found = Pool(rerolls=rerolls).add(1, 10, "").add(2, 6, "").distribution(without).by_total()
    assert {total: c for total, c in found.items() if c} == pytest.approx(dict(totals))


@pytest.mark.parametrize(
    "items", [("Pistol", "Recoil Stabilizer"), ("Exotic Melee Weapon", "Reflex Enhancement Module")]
)
def test_the_figures_shown_are_those_of_the_real_rules(start, items):
    brawler = Brawler(start(), *items, **{"ranged weapons": 1, "melee weapons": 1})
    brawler.do("house_rules", ties="succeed")
    stakes, trials, seen = brawler.fight(18).stakes(), 300, Counter()
    assert any(stakes.pool.rerolls)
    stage = Simulation(brawler.game.session, brawler.play.who, lambda prompt: prompt.suggested)
    for number in range(trials):
        with stage.trial(number) as play:
            stage.game.rules["attack"].run(play, {})
            roll = play.state.all(Roll)[-1]
            seen.update(chance=roll.success, crit=bool(roll.crit), complication=roll.complication)
    for name, count in seen.items():
        shown = getattr(stakes, name)
        assert abs(count / trials - shown) < 3.5 * sqrt(shown * (1 - shown) / trials), name


def test_the_tray_shows_what_a_roll_risks_and_what_more_would_buy(game, week):
    week.override(skills={"sneak": 2}, danger=2)
    screen = Clicker(game)
    screen.show(action="use_skill")
    screen.fill("use_skill", skill="sneak")
    now, more, edge = (odds.skill_roll(*dice, 2) for dice in [(2, 2), (2, 3), (3, 2)])
    assert f"Crit {percent(now.crit)} Complication 19%" in screen.text
    assert f"+1d6 → {percent(more.success)} +Advantage → {percent(edge.success)}" in screen.text
    assert "next week's danger 3 , not 1" in screen.text


@pytest.mark.parametrize(
    "args",
    [{"d6": -1}, {"d10": 10**12}, {"d6": "3"}, {"d6": [1]}, {"against": 1.5}, {"reroll_worst": 99}],
)
def test_bad_numbers_are_refused(args):
    with pytest.raises(PlayError, match=f"{next(iter(args))} is a whole number"):
        odds.skill_roll(**args)


def test_the_largest_and_smallest_pools():
    assert odds.skill_roll(100, 100, 0, ties=True).success == pytest.approx(1)
    assert odds.skill_roll(0, 0, 100).success == 0


def test_odds_load_nothing_until_used():
    script = "import sys, utopia_nb; print([m for m in sys.modules if m.endswith('odds')])"
    loaded = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    assert loaded.stdout.strip() == "['utopia_nb.api.odds']"
    assert all(inspect.signature(getattr(odds, name)).parameters for name in dir(odds))
