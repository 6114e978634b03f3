"""Allies who are merged in the sphere while they fight."""

from utopia_nb.core.cast import Person
from utopia_nb.core.common.people import merging
from utopia_nb.core.play import Play
from utopia_nb.games.utopia.conflict.records import Fighter


@merging.at(0)
def _keep_fighting(play: Play, duplicate: Person, kept: Person) -> None:
    for fighter in play.state.all(Fighter):
        allies = (kept.id if ally == duplicate.id else ally for ally in fighter.allies)
        play.change(fighter, allies=tuple(dict.fromkeys(allies)))
