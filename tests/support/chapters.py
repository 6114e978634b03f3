"""A campaign's week or scene, whichever game it is."""

from utopia_nb import Campaign

HEROES = {"utopia": "Ramya", "ghosting": "Hacker"}


def current(game):
    return getattr(game, game.session.game.unit)()


def reopened(path):
    return current(Campaign.open(path))


def texts(chapter):
    return [entry.text for entry in chapter.entries]
