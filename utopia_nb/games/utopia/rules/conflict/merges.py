"""Allies who are merged in the sphere while they fight."""

from utopia_nb.core.errors import PlayError
from utopia_nb.core.rules.play import Play
from utopia_nb.core.state.cast import Person
from utopia_nb.games.utopia.rules.conflict.records import Fighter, Foe
from utopia_nb.story.cast.people import merging


@merging.at(0)
def _keep_fighting(play: Play, duplicate: Person, kept: Person) -> None:
    both = {duplicate.id, kept.id}
    opposed_in = {foe.fight for foe in play.state.all(Foe) if foe.person in both}
    for fighter in play.state.all(Fighter):
        if fighter.fight in opposed_in and not both.isdisjoint(fighter.allies):
            raise PlayError("They are on opposite sides of a fight. Merge them once it is over.")
        allies = (kept.id if ally == duplicate.id else ally for ally in fighter.allies)
        play.change(fighter, allies=tuple(dict.fromkeys(allies)))
