"""Merging or removing an NPC in the middle of things."""

from utopia_nb.games.ghosting.rules.aspects.invoking import Aspect
from utopia_nb.games.ghosting.rules.scenes.challenges import Challenge
from utopia_nb.games.ghosting.rules.scenes.contests import Contest


def spot_rook(scene):
    scene.meet("Rook")
    scene.create_advantage("Limping", skill="Notice", against="Rook", dice=[1] * 4 + [-1] * 4)


def test_a_merged_npc_keeps_their_aspects_and_their_place_in_set_pieces(run, scene):
    spot_rook(scene)
    kept = scene.meet("The Crow")
    scene.contest("the chase", against="Rook")
    scene.assassinate("Rook")
    scene.merge("Rook", into="The Crow")
    state = run.history.state
    assert [each.name for each in state.all(Aspect) if each.on == kept.id] == ["Limping"]
    assert state.all(Contest)[0].against == state.all(Challenge)[0].mark == kept.id


def test_a_removed_npc_takes_their_aspects_along(run, scene):
    spot_rook(scene)
    assert [each.name for each in run.history.state.all(Aspect)] == ["Limping"]
    scene.remove_npc("Rook")
    assert not run.history.state.all(Aspect)
