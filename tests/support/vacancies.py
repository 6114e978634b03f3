"""Have one of the cast offer work, as the end of an agenda may."""

from utopia_nb.core.rules.rule import Rule
from utopia_nb.core.state.cast import Person
from utopia_nb.story.world.outcomes import hiring


def open_vacancy(game, name):
    def hire(play):
        hiring(play, play.named(Person, name))

    rule, session = Rule(hire, "hire", "Hire", "", "any", frozenset(), None), game.session
    with session.transaction():
        session.play(rule, {}, session.calendar.chapter, game.character.id)
