"""The deeds that the rules of Ghosting the Edge record, and its foes with the dial on."""

import pytest

from tests.support.living import deal_no_cards, done, lines, person
from utopia_nb import Campaign

SURE = {"bonus": 8, "force": True}
ACTIONS = {
    "robbed": [
        lambda scene: scene.overcome(skill="Steal", against="Rasa", **SURE),
        lambda scene: scene.overcome(skill="Tech", robs="Rasa", **SURE),
        lambda scene: scene.hack("empty the till", robs="Rasa", **SURE),
        lambda scene: scene.montage(robs="Rasa", **SURE),
        lambda scene: scene.jack_in("The vault", robs="Rasa"),
        lambda scene: scene.buy("Generic Smartgun", skill="Steal", seller="Rasa", **SURE),
    ],
    "fought": [
        lambda scene: scene.attack("Rasa"),
        lambda scene: scene.conflict(foes="Rasa"),
    ],
    "deceived": [lambda scene: scene.create_advantage("Fooled", skill="Deceive", against="Rasa")],
    "helped": [lambda scene: scene.overcome(skill="Tech", helps="Rasa", **SURE)],
    "paid": [lambda scene: scene.buy("Generic Smartgun", seller="Rasa", **SURE)],
}


@pytest.fixture
def game(tmp_path, monkeypatch):
    path = tmp_path / "run.campaign"
    game = Campaign.start(
        path, game="ghosting", character="Hacker", seed=1, world="gentle", ask=False
    )
    deal_no_cards(monkeypatch)
    game.scene(1).meet("Rasa")
    return game


@pytest.mark.parametrize(("verb", "act"), [(v, act) for v in ACTIONS for act in ACTIONS[v]])
def test_a_rule_records_its_deed(game, verb, act):
    act(game.scene(1))
    assert done(game) == [(verb, "Rasa")]


def test_a_mob_and_a_place_join_the_sphere_and_can_be_renamed(game):
    scene = game.scene(1)
    scene.begin(place="The lobby")
    scene.conflict(mob="Guards", count=3, first="us")
    scene.concede("Guards")
    assert done(game) == [("fought", "Guards"), ("spared", "Guards")]
    assert all(
        person(game, name).look and person(game, name).want for name in ("Guards", "The lobby")
    )
    assert person(game, "Rasa").pronouns
    scene.describe("Guards", name="Ushers")
    scene.describe("The lobby", name="The atrium")
    assert done(game) == [("fought", "Ushers"), ("spared", "Ushers")]
    assert not any("Guards" in line or "The lobby" in line for line in lines(game, 1))
