"""Short readings of a campaign's state, for tests of the week and the special rules."""

from utopia_nb.games.utopia.rules.rolls.effects import Condition
from utopia_nb.games.utopia.rules.rolls.skills import SKILLS
from utopia_nb.games.utopia.rules.special.switches import Running
from utopia_nb.games.utopia.rules.special.trackers import tracked
from utopia_nb.games.utopia.rules.week.living import expenses
from utopia_nb.games.utopia.rules.week.newsfeed import newsfeed
from utopia_nb.games.utopia.rules.week.threats import Threat
from utopia_nb.story.oracle.complications import Complication

WIN = [9, 9, 3, 3]  # 2d10 beating 2d10, with no crit and no complication.
LOSE = [3, 3, 9, 9]


def untrained(week, **values):
    """Leave the character a riser's rent, 50 resources and no skills but those given."""
    skills = dict.fromkeys(SKILLS, 0) | values.pop("skills", {})
    week.override("plain", **{"resources": 50, "lifestyle": "riser", "skills": skills} | values)


def next_week(game, *dice):
    """Begin the current week. The dice after the newsfeed's follow it."""
    free = len(feed(game)) < 3 or any(s == 1 for slot, (_, s) in feed(game).items() if slot)
    running = {name for name, _ in feed(game).values()}
    event = 4 if "Lanterns Up as Festival Opens" in running else 1
    game.week().begin(dice=[4, *[event, 1] * free, *dice])
    return game.week()


def feed(game):
    return {slot: (n.name, n.severity) for slot, n in newsfeed(game.session.look()).items()}


def names(game, model):
    return [record.name for record in game.history.state.all(model)]


def rules(game):
    return [each.title for each in game.history.state.all(Running)]


def conditions(game):
    return names(game, Condition)


def owed(game):
    return names(game, Complication)


def threats(game):
    return game.history.state.all(Threat)


def wounds(game):
    return [w.severity + " R" * w.radiation for w in game.character.wounds]


def rent(game, lifestyle=None):
    return expenses(game.session.look(), lifestyle)


def tracker(game, name):
    return tracked(game.session.look(), name)


def sides(throw):
    return [size for size, _, _ in throw]
