"""The odds of hacks and challenges, against brute force and against play."""

import random
from collections import defaultdict
from functools import cache
from itertools import product
from math import inf, sqrt
from statistics import mean, stdev

import icepool
import pytest

from utopia_nb import PlayError
from utopia_nb.games.utopia.odds.challenge import challenge, challenge_forecast
from utopia_nb.games.utopia.odds.hack import hack
from utopia_nb.games.utopia.rules.hacking.getting_in import hack_position
from utopia_nb.games.utopia.rules.hacking.records import hack_of
from utopia_nb.games.utopia.rules.rolls.challenges import Challenge

TABLE = {"wall": 0.25, "lock": 0.25, "boot": 0.15, "virus": 0.15, "burn": 0.1, "trace": 0.1}


@cache
def outcomes(d10, d6, difficulty):
    """The chance of each (success, shows a 1), by icepool."""
    pool = (d10 @ icepool.d10.map(lambda face: icepool.Vector((face, face == 1)))).map(
        lambda pair: (pair[0], pair[1] > 0)
    )
    roll = icepool.map(
        lambda t, rest: (t[0] + rest > difficulty, t[1]), pool, d6 @ icepool.d6, star=False
    )
    return [(outcome, count / roll.denominator()) for outcome, count in roll.items()]


def brute_force(d6, against, breaks=1, advantage=0, ddos=0, fork=False, jams=0, visions=False):
    """Carry every possible hack forward a roll at a time, until nothing is left of them."""
    live, won = defaultdict(float), 0.0
    for cuts in product(range(1, 7), repeat=ddos):
        live[3, against, breaks, False, cuts] += 6**-ddos
    while live:
        following = defaultdict(float)
        for (needed, rating, left, sick, cuts), chance in live.items():
            edge = advantage - sick
            rolls = outcomes(2 + (edge > 0) - (edge < 0), d6, rating - sum(cuts))
            rolls = [((hit, one or visions), p * (1 - jams)) for (hit, one), p in rolls]
            rolls += [((False, False), jams)] * bool(jams)
            blocks = [(cuts, 0.8), ((), 0.2)] if cuts else [((), 1)]
            for ((success, one), p), (kept, q) in product(rolls, blocks):
                for met, r in TABLE.items() if one or not success else [("", 1)]:
                    spared = fork and met in ("virus", "burn")
                    fatal = met in ("boot", "burn") and not spared
                    if fatal and not left:
                        continue
                    still = needed - success + (met == "lock")
                    ill = sick or (met == "virus" and not spared)
                    after = (still, rating + 2 * (met == "wall"), left - fatal, ill, kept)
                    following[after] += chance * p * q * r
        won += sum(chance for state, chance in following.items() if not state[0])
        live = {state: chance for state, chance in following.items() if state[0] and chance > 1e-13}
    return won


@pytest.mark.parametrize(
    "terms",
    [
        {"d6": 1, "against": 15, "breaks": 0},
        {"d6": 3, "against": 20, "breaks": 2, "advantage": 1},
        {"d6": 2, "against": 25, "fork": True},
        {"d6": 4, "against": 20, "breaks": 0, "ddos": 1},
    ],
)
def test_the_chance_of_getting_in_matches_brute_force(terms):
    assert hack(**terms).success == pytest.approx(brute_force(**terms), abs=1e-8)


def test_every_edge_helps_and_the_impossible_is_0():
    plain = hack(2, 20).success
    for edge in ({"breaks": 2}, {"advantage": 1}, {"ddos": 1}, {"fork": True}, {"needed": 2}):
        assert hack(2, 20, **edge).success > plain
    assert hack(2, 20, ddos=2).success > hack(2, 20, ddos=1).success
    assert hack(0, 20).success == 0
    assert 0.9 < hack(100, 15).success < 1


@pytest.mark.parametrize("terms", [{"d6": -1}, {"d6": 10**9}, {"breaks": 4}, {"against": "hard"}])
def test_absurd_numbers_are_refused(terms):
    with pytest.raises(PlayError, match="whole number from 0 to"):
        hack(**terms)


def forecast(game, rule, **args):
    return game.session.preview(game.session.game.find(rule), args, game.character.id).forecast


def chance_now(game):
    play = game.session.look()
    return hack_position(play, hack_of(play), forecast(game, "hack_roll")).chance


def rigged(start, *items, **setup):
    game = start("Janos", **setup)
    game.week(1).override("training", skills={"hacking": 2})
    for item in ("Hacking Relay", *items):
        game.week(1).acquire(item)
    return game


def test_the_panels_odds_come_from_the_characters_own_pool(start):
    game = rigged(start, "Codebreaker", "DDoS", "Hacking Relay Upgrade Module")
    topic = game.character.knowledge[0]
    prospect = forecast(game, "complex_hack", system="X", security="military", knowledge=[topic])
    assert prospect.chance == pytest.approx(hack(4, 25, breaks=2, ddos=1).success)


def test_the_chance_allows_for_a_relay_that_jams_in_a_windstorm(start):
    game = rigged(start)
    week = game.week(1)
    week.switch_on("The Wastes")
    week.navigate_wastes(difficulty=2, dice=[5, 5])
    week.wastes_complication("windstorm")
    exact = pytest.approx(brute_force(2, 15, jams=0.2), abs=1e-8)
    assert forecast(game, "complex_hack", system="X").chance == exact
    under_way = week.complex_hack("X")
    assert chance_now(game) == exact
    roll = under_way.hack_roll(1, dice=[9, 9, 6, 6, 2, 1]).choose("take it")
    assert (roll.success, roll.countermeasure) == (False, "firewall")


def test_the_chance_allows_for_hallucinations(start):
    game = rigged(start)
    game.week(1).switch_on("Infestation", variant="Sporecaps", severity=1)
    game.week(1).travel("the cellar", dice=[4, 2, 2, 9, 9, 1])
    exact = pytest.approx(brute_force(2, 15, visions=True), abs=1e-8)
    assert forecast(game, "complex_hack", system="X").chance == exact


def test_bravado_counts_for_the_next_roll_alone(start):
    game = rigged(start)
    game.week(1).override("bold", bravado=3)
    game.week(1).complex_hack("X", security="corporate")
    play = game.session.look()
    bold = hack_position(play, hack_of(play), forecast(game, "hack_roll", bravado=3)).chance
    assert hack(2, 20).success < bold < hack(5, 20).success


def test_in_play_the_chance_neither_drifts_nor_misses_the_result(start):
    """The true chance is a fair game: on average, a roll leaves it where it was."""
    game = rigged(start, "DDoS", "Probe", seed=5)
    week, moves = game.week(1), []
    for attempt in range(80):
        game.week(1).override(f"cool {attempt}", danger=0, bravado=0)
        under_way = week.complex_hack(f"system {attempt}", rating=17)
        played, result = [under_way], None
        while not result:
            before, roll = chance_now(game), under_way.hack_roll(len(played))
            while prompt := roll.prompt:
                fatal = prompt.question.startswith(("Boot", "Destruction"))
                roll = roll.choose("break" if fatal else prompt.suggested)
            played.append(roll)
            result = roll.result
            moves.append((result == "in" if result else chance_now(game)) - before)
        # Take the hack back without keeping its dice, so that the next starts with a clean relay.
        with game.session.transaction():
            for _ in played:
                game.session.undo(reroll=True)
    assert abs(mean(moves)) < 3 * stdev(moves) / sqrt(len(moves))
    assert stdev(moves) > 0.05


def weeks_taken(rng, d6, against, needed, harder):
    weeks, failed = 0, False
    while needed:
        tens = [rng.randint(1, 10) for _ in range(2 + failed)]
        failed = sum(tens) + sum(rng.randint(1, 6) for _ in range(d6)) <= against
        weeks, needed = weeks + 1, needed - (not failed) + (harder and 1 in tens)
    return weeks


@pytest.mark.parametrize("harder", [False, True])
def test_expected_weeks_match_simulation(harder):
    rng = random.Random(1)
    weeks = [weeks_taken(rng, 2, 18, 3, harder) for _ in range(6000)]
    expected = challenge(2, against=18)[harder]
    assert mean(weeks) == pytest.approx(expected, abs=3 * stdev(weeks) / sqrt(len(weeks)))


def test_a_challenge_that_may_never_end_takes_for_ever():
    assert challenge(0, against=30) == (inf, inf)
    assert challenge(0, against=25).weeks_if_harder == inf
    assert challenge(1, against=1, complexity=5).weeks == 5


def test_expected_weeks_match_play(start):
    game, taken = start("Janos", seed=3, ask=False), []
    terms = {"skill": "athletics", "difficulty": 12}
    for number in range(40):
        name, first = f"task {number}", game.session.calendar.chapter
        game.week().start_challenge(name, skill="athletics", complexity=1)
        game.week().override(name, resources=99)
        stakes = forecast(game, "use_skill", task=name, challenge=name, **terms)
        expected = challenge_forecast(game.session.look(), stakes.challenge, stakes)
        while game.session.look().mine(Challenge):
            game.week().use_skill(name, challenge=name, **terms)
            game.week().override("well fed", resources=99)
            game.week().close()
            game.week().begin(dice=[4])
        taken.append(game.session.calendar.chapter - first)
    assert expected == pytest.approx(challenge(0, against=12, complexity=1))
    margin = 3 * stdev(taken) / sqrt(len(taken))
    assert mean(taken) == pytest.approx(expected.weeks_if_harder, abs=margin)
