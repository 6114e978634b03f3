"""The cast keep their wounds for the week, and bravado can answer the hardest of several foes."""

import pytest

from tests.support.clicker import Clicker
from tests.support.turns import next_week
from utopia_nb import PlayError
from utopia_nb.games.utopia.rules.people.npcs import Npc


@pytest.fixture
def wounded(brawler):
    """Mao has a medium and a light wound from a fight that was broken off."""
    r = brawler(medicine=1)
    r.do("meet", "Mao")
    r.fight(name="Mao")
    r.move(2)
    r.move(7)
    r.do("end_fight")
    return r


def test_someone_fought_twice_in_a_week_is_still_wounded(wounded):
    wounded.do("meet", "Ms. Mao")
    wounded.do("merge", "Mao", into="Ms. Mao")
    assert wounded.fight(name="Ms. Mao").dealt() == ["medium", "light"]


@pytest.mark.parametrize("other", [{"confrontation": True}, {"count": 3}])
def test_the_wounds_are_neither_on_the_ego_nor_on_a_group(wounded, other):
    assert wounded.fight(name="Mao", **other).dealt() == []
    wounded.do("end_fight")
    assert wounded.fight(name="Mao").dealt() == ["medium", "light"]


def test_they_have_recovered_by_next_week(wounded):
    wounded.week = next_week(wounded.game)
    assert wounded.fight(name="Mao").dealt() == []


def test_treatment_faces_their_worst_wound_and_heals_two(wounded):
    wounded.fight(name="Mao").move(12)
    wounded.do("end_fight")
    assert wounded.stakes("treat_wounds", patient="Mao").against.sides.count(6) == 3
    wounded.move(1, "treat_wounds", patient="Mao")
    assert wounded.fight(name="Mao").dealt() == ["light"]


def test_poison_herbs_mark_the_track_in_a_fight_and_out_of_one(brawler):
    r = brawler(character="Ella")
    r.do("meet", "Mao")
    r.move(7, "slip_herbs", effect="poison", person="Mao")
    assert r.fight(name="Mao").dealt() == ["medium"]
    r.move(16, "slip_herbs", effect="poison", person="Mao")
    assert r.me is None


@pytest.mark.parametrize(("answers", "wounds"), [([2, 1], []), ([2, None], ["light"])])
def test_bravado_is_offered_when_an_attack_beats_only_some_foes(brawler, answers, wounds):
    r = brawler().fight(5)
    r.do("add_foe", "boss", difficulty=11)
    r.do("override", bravado=3)
    attack = r.do("attack", dice=[4, 4])

    assert "66.7% to take no wound" in r.game.prompt.offers[0].hint
    for face in answers:
        attack = attack.choose("bravado", dice=[face]) if face else attack.choose("bail")
    assert (r.game.prompt, r.wounds) == (None, wounds)
    assert r.game.character.bravado == 3 - len(list(filter(None, answers)))


def test_someone_knocked_out_cannot_fight_on_either_side_until_healed(wounded):
    wounded.fight(name="Mao").move(16)
    with pytest.raises(PlayError, match="Mao is down"):
        wounded.fight(name="Mao")
    with pytest.raises(PlayError, match="Mao is down"):
        wounded.fight(allies="Mao")
    ui = Clicker(wounded.game)
    ui.show(tab="sphere", person=wounded.play.named(Npc, "Mao").id)
    assert "Debilitating wound, medium wound, light wound" in ui.text
    ui.click("Heal Mao")
    assert wounded.fight(name="Mao").dealt() == []


def test_a_toxin_dart_weakens_them_in_each_fight_of_the_week(brawler):
    r = brawler("Dart Launcher", "Toxin Darts")
    r.do("meet", "Mao")
    r.fight(name="Mao").move(1, weapon="Dart Launcher", then=[1, 1])
    r.do("end_fight")
    assert r.fight(20, "Mao", confrontation=True, dice=[3, 4]).rating() == 13
    r.week = next_week(r.game)
    assert r.fight(20, "Mao").rating() == 20


def test_healing_herbs_work_on_the_cast(brawler):
    r = brawler(character="Ella")
    r.do("meet", "Mao")
    r.move(7, "slip_herbs", effect="poison", person="Mao")
    r.do("healing_herbs", "Mao")
    assert r.fight(name="Mao").dealt() == []


@pytest.mark.parametrize("confrontation", [False, True])
@pytest.mark.parametrize(("effect", "margin"), [("sleep", 1), ("poison", 16)])
def test_herbs_put_a_nameless_foe_out_of_a_fight(brawler, confrontation, effect, margin):
    r = brawler(character="Ella").fight(determination=3, confrontation=confrontation)
    r.do("add_foe", "boss")
    assert r.stakes("slip_herbs").against.sides.count(6) == 3
    r.move(margin, "slip_herbs", effect=effect, person="boss")
    assert [bool(foe.out) for foe in r.foes] == [False, True]
    r.move(margin, "slip_herbs", effect=effect)
    assert r.me is None


def test_nobody_is_on_both_sides(brawler):
    r = brawler()
    for name in ("Mao", "Bo"):
        r.do("meet", name)
    r.fight(name="Bo", allies="Mao").do("add_foe", "thug")
    with pytest.raises(PlayError, match="on your side"):
        r.do("add_foe", "Mao")
    with pytest.raises(PlayError, match="opposite sides"):
        r.do("merge", "Bo", into="Mao")
    r.do("dismiss_foe", "Bo")
    with pytest.raises(PlayError, match="other side"):
        r.do("add_ally", "Bo")
