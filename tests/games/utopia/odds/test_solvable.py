"""A fight is solved exactly only when everything in play has declared that it can be."""

import pytest

from tests.support.brawler import Brawler
from utopia_nb.core.content.effects import Source
from utopia_nb.core.rules.hooks import Hook
from utopia_nb.core.simulation import Simulation
from utopia_nb.games.utopia.odds import winning
from utopia_nb.games.utopia.rules.conflict.fights import environment_phase
from utopia_nb.games.utopia.rules.play import admitting
from utopia_nb.games.utopia.rules.rolls import solvable
from utopia_nb.games.utopia.rules.rolls.effects import Advantage, scene_ended, sourcing


def simulation_of(brawler):
    return Simulation(brawler.game.session, brawler.play.who, winning.way_of_playing)


def is_exact(brawler, move="attack"):
    return winning.as_duel(simulation_of(brawler), move, {}) is not None


@pytest.fixture
def duel(game, week, monkeypatch):
    monkeypatch.setattr(solvable, "_UNLESS", dict(solvable._UNLESS))
    for hook in (sourcing, environment_phase):
        monkeypatch.setattr(hook, "_joined", list(hook._joined))
    duel = Brawler(game, "Pistol").fight(12)
    assert is_exact(duel)
    return duel


def test_a_new_effect_is_simulated_until_it_is_declared_even_if_its_parent_is(duel):
    class Frenzy(Advantage):
        does: str = "frenzy"

    sourcing.join(lambda _: [Source("Battle drug", (Frenzy(),))])
    assert not is_exact(duel)
    solvable.solvable(Frenzy)
    assert is_exact(duel)


def test_a_new_hook_is_simulated_until_it_is_declared_and_whenever_it_matters(duel):
    tide = environment_phase.join(lambda _: None)
    assert not is_exact(duel)
    solvable.solvable_unless(lambda duel: "take cover" in duel.stakes.tags)(tide)
    assert is_exact(duel)
    assert not is_exact(duel, "take_cover")


def test_a_house_rule_that_the_solver_does_not_know_is_simulated(duel):
    duel.do("house_rules", ties="succeed")
    assert is_exact(duel)
    duel.do("house_rules", double_tens="a crit each")
    assert not is_exact(duel)


def test_a_weapons_effect_matters_only_in_the_hand(duel):
    duel.do("acquire", "Explosive (1d6)")
    bomb = {"weapon": duel.items("Explosive (1d6)")[0].id}
    simulation = simulation_of(duel)
    assert winning.as_duel(simulation, "attack", bomb) is None
    assert winning.as_duel(simulation, "attack", {"weapon": duel.items("Pistol")[0].id})


def test_every_hook_that_a_round_calls_is_one_that_the_solver_asks(duel, monkeypatch):
    called, call, simulation = set(), Hook.__call__, simulation_of(duel)
    monkeypatch.setattr(Hook, "__call__", lambda hook, *args: called.add(hook) or call(hook, *args))
    list(winning.simulated(simulation, "take_cover", {}, 15))
    assert environment_phase in called
    # What `sourcing` gives is effects. The others come before a move or after the fight.
    assert called.difference(solvable.RoundHook.every) == {sourcing, admitting, scene_ended}
