"""Looking at gear and nets from a test."""

from utopia_nb.games.ghosting.rules.aspects.invoking import Aspect
from utopia_nb.games.ghosting.rules.gear.inventory import item_named

BLANK, BEST, WORST = [0, 0, 0, 0], [1, 1, 1, 1], [-1, -1, -1, -1]
EVEN, MISS, HIT = BLANK + BLANK, WORST + BEST, BEST + WORST


def aspects(run):
    return {aspect.name: aspect for aspect in run.session.look().state.all(Aspect)}


def held(run, name, owner=None):
    play = run.session.look()
    return item_named(play, play.figure(owner) if owner else play.character, name)


def names(run):
    return [item.name for item in run.character.gear]


def bonuses(roll):
    return {source: amount for amount, source in roll.bonuses}
