"""Reading the living world in tests."""

from utopia_nb.core.state.cast import Link, Person
from utopia_nb.story.world.turn import chapter_begun


def deal_no_cards(monkeypatch):
    """Cards add people, ties and threads of their own."""
    others = [pair for pair in chapter_begun._joined if ".storylets." not in pair[1].__module__]
    monkeypatch.setattr(chapter_begun, "_joined", others)


def turn(game, chapters=1):
    for _ in range(chapters):
        game.chapter().close()
        game.chapter().begin()


def records(game, model):
    return game.history.state.all(model)


def person(game, name):
    return next(each for each in records(game, Person) if each.name == name)


def standing(game, name):
    return person(game, name).reputations.get(game.character.id, 0)


def ties(game):
    names = {each.id: each.name for each in records(game, Person)}
    return [(names[tie.source], tie.label, names[tie.target]) for tie in records(game, Link)]


def done(game):
    return [(deed.verb, deed.to) for deed in game.deeds]


def lines(game, chapter):
    return [note.text("text") for note in game.history.state.notes(chapter)]
