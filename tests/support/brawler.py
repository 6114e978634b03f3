"""A character with no skills, whose rolls in a fight come out as a test says."""

import itertools

from utopia_nb.games.utopia.rules.conflict import records
from utopia_nb.games.utopia.rules.gear.items import Item
from utopia_nb.games.utopia.rules.rolls.skills import SKILLS


class Brawler:
    def __init__(self, game, *items, who=None, **skills):
        self.game, self.week, self.who = game, game.week(1), who or game.character.name
        self._keys = itertools.count()
        self.do("override", skills=dict.fromkeys(SKILLS, 0) | skills, bravado=0)
        for item in self.play.mine(Item):
            if item.name not in ("Insect Drone", "Breather"):
                self.do("discard", item.id)
        for item in items:
            self.do("acquire", item)

    def do(self, rule, *values, **args):
        key = f"{id(self)}/{next(self._keys)}"
        return getattr(self.week, rule)(*values, key=key, who=self.who, **args)

    def fight(self, difficulty=10, name="thug", **args):
        self.started = self.do("fight", name, difficulty=difficulty, **args)
        return self

    def stakes(self, rule="attack", **args):
        session = self.game.session
        return session.preview(session.game.find(rule), args, self.play.who).forecast

    def sources(self, rule="attack", **args):
        return [die.source for die in self.stakes(rule, **args).pool.dice if die.sides == 6]

    def move(self, margin, rule="attack", then=(), **args):
        """Make a move that ends this far above the difficulty. `then` are the dice that follow."""
        pool = self.stakes(rule, **args).pool
        dice = [9 if sides == 10 else 4 for sides in pool.sides]
        difficulty = sum(dice) + pool.modifier - margin
        return self.do(rule, difficulty=difficulty, dice=[*dice, *then], **args)

    @property
    def play(self):
        session = self.game.session
        return session.look(next(c.id for c in self.game.characters if c.name == self.who))

    @property
    def me(self):
        return records.fighter_of(self.play)

    @property
    def wounds(self):
        return [wound.severity for wound in self.play.character.wounds]

    @property
    def foes(self):
        return self.play.state.all(records.Foe)

    def dealt(self, place=0):
        return [wound.severity for wound in self.foes[place].wounds]

    def rating(self, place=0):
        return self.foes[place].rating(records.fight_of(self.play).round)

    def items(self, name):
        return [item for item in self.play.mine(Item) if item.name == name]
