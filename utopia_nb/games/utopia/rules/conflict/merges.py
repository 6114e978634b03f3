"""Allies who are merged in the sphere while they fight."""

from utopia_nb.core.rules.play import Play
from utopia_nb.core.state.cast import Person
from utopia_nb.games.utopia.rules.conflict.records import Fighter
from utopia_nb.story.cast.people import merging


@merging.at(0)
def _keep_fighting(play: Play, duplicate: Person, kept: Person) -> None:
    for fighter in play.state.all(Fighter):
        allies = (kept.id if ally == duplicate.id else ally for ally in fighter.allies)
        play.change(fighter, allies=tuple(dict.fromkeys(allies)))
