"""Seeded random programs of documented calls, for either game.

A program reports every value that it reads, and every error that it catches, with `see`.
"""

import random
from textwrap import indent

from tests.support.chapters import HEROES

PEOPLE = ["Mao", "Bo", "Unit 1-12"]
SHARED_CALLS = [
    "{w}.roll('1d100')",
    "{w}.roll('2d6', key={n})",
    "{w}.roll('1d20', why='luck {n}')",
    "{w}.oracle('Is it open?')",
    "{w}.start_clock('Police', segments=12)",
    "{w}.tick('Police')",
    "{w}.open_thread('Lead {n}')",
    "{w}.close_thread('Lead {n}')",
    "{w}.meet({person!r})",
    "{w}.describe({person!r}, name='Lin {n}')",
    "{w}.link('Mao', 'Bo', 'owes')",
    "{w}.override('an alias', name='Rook {n}')",
    "{w}.begin()",
]
CALLS = {
    "utopia": [
        "{w}.use_skill('door {n}', skill='engineering', difficulty=16)",
        "{w}.use_skill('gate', skill='science', difficulty=14, dice=[6, 7])",
        "{w}.sneak('past the desk')",
        "{w}.override('luck {n}', resources={n} * 5, bravado=2)",
        "{w}.buy('Pistol', barter=False)",
        "{w}.acquire('Knife')",
        "{w}.fight('a thug', difficulty=11).attack({n})",
        "{w}.attack(1)",
        "{w}.end_fight()",
    ],
    "ghosting": [
        "{w}.overcome('door {n}', skill='Hack', opposition=4)",
        "{w}.overcome('gate', skill='Shoot', opposition=3, dice=[1, 0, -1, 0])",
        "{w}.create_advantage('Loop {n}', skill='Hack')",
        "{w}.override('luck {n}', fate_points={n})",
        "{w}.compel()",
        "{w}.conflict('Bay', mob='Guards', count=2, first='us').attack('Guards', skill='Shoot')",
        "{w}.foe_turn({n})",
        "{w}.end_conflict()",
    ],
}
WRITES = [
    "{w}.write('{n}-12', 'Rain {n}, and @Mao.')",
    "{w}.write('aside', 'A doubt, {n}.', private=True)",
    "game.sphere.write({person!r}, 'Owes {n}.')",
    "game.sphere.place({person!r}, {n}, 5)",
]
SHARED_READINGS = [
    "game.prompt",
    "game.latest",
    "game.character",
    "game.threads",
    "game.complications",
    "game.recap",
    "game.rolls.to_dict()",
    "len(game.search('Rain'))",
    "[entry.text for entry in {w}.entries]",
    "sorted(game.sphere.graph().edges)",
    "game.{unit}().number",
]
READINGS = {"utopia": ["game.character.resources"], "ghosting": ["game.character.fate_points"]}
OF_AN_OUTCOME = ["{o}", "{o}.prompt", "{o}.undone", "getattr({o}, 'total', 0)", "{o}.records"]
ON_AN_OUTCOME = [
    "{o}.choose({o}.prompt.options[0]) if {o}.prompt else None",
    "{o}.choose({o}.prompt.suggested) if {o}.prompt else None",
    "{o}.choose('push')",
    "{o}.undo()",
    "{o}.undo().redo()",
    "{o}.redo()",
    "{o}.reroll()",
    "{o}.restart()",
]
ANSWER_ALL = "while game.prompt:\n    see(repr(game.latest.choose(game.prompt.suggested)))"


def opening(game, path, seed):
    """The first cell. `odd` turns any value into a condition."""
    return (
        "from zlib import crc32\n"
        "from utopia_nb import Campaign, PlayError\n"
        f"game = Campaign.start({str(path)!r}, game={game!r}, character={HEROES[game]!r},"
        f" seed={seed})\n"
        "def odd(value):\n    see(repr(value))\n    return crc32(repr(value).encode()) % 2\n"
    )


class Author:
    """Writes cells. Each has variables of its own, and may use those of earlier cells."""

    def __init__(self, game, seed):
        self.game, self.random = game, random.Random(seed)
        self.unit = {"utopia": "week", "ghosting": "scene"}[game]
        self.outcomes, self.values, self.has_week, self.count = ["game.latest"], [], False, 0

    def cells(self, count):
        """Pairs of a cell's source and whether it could play."""
        made = [(f"game.{self.unit}(1).begin()\n{_guarded(ANSWER_ALL)}", True)]
        for number in range(count):
            chance = self.random.random()
            if chance < 0.1:
                self.has_week = True
                made.append((f"week = game.{self.unit}()", False))
            elif chance < 0.2:
                made.append((f"value{number} = repr({self.reading()})", False))
                self.values.append(f"value{number}")
            elif chance < 0.3:
                body = indent(self.statement(1), "    ")
                made.append((f"def move{number}():\n{body}", False))
                made.append((f"if odd({self.reading()}):\n    move{number}()", True))
            else:
                kinds = [self.branch, *[self.statement] * self.random.randint(0, 3)]
                lines = [kind(0) for kind in self.random.sample(kinds, len(kinds))]
                made.append(("\n".join([f"see({number})", *lines]), True))
        return made

    def fill(self, template):
        weeks = (
            [f"game.{self.unit}()"] * 3 + [f"game.{self.unit}(1)"] + ["week"] * 3 * self.has_week
        )
        pick = self.random.choice
        return template.format(
            w=pick(weeks), n=pick([1, 2, 11]), person=pick(PEOPLE), unit=self.unit
        )

    def outcome(self):
        return self.random.choice(self.outcomes[-2:])

    def reading(self):
        chance = self.random.random()
        if chance < 0.3:
            name = self.outcome()
            return f"({name} and {self.random.choice(OF_AN_OUTCOME).format(o=name)})"
        if chance < 0.45 and self.values:
            return self.random.choice(self.values)
        return self.fill(self.random.choice(SHARED_READINGS + READINGS[self.game] * 3))

    def call(self, depth):
        call = self.fill(self.random.choice(SHARED_CALLS + CALLS[self.game] * 2))
        if depth:
            return _guarded(f"see(repr({call}))")
        self.count += 1
        self.outcomes.append(name := f"outcome{self.count}")
        return f"{name} = None\n" + _guarded(f"{name} = {call}\nsee(repr({name}))")

    def branch(self, depth):
        condition, then = self.reading(), indent(self.call(depth + 1), "    ")
        otherwise = indent(self.random.choice([self.statement(depth + 1), "pass"]), "    ")
        return f"if odd({condition}):\n{then}\nelse:\n{otherwise}"

    def statement(self, depth):
        chance = self.random.random()
        if chance < 0.3:
            return self.call(depth)
        if chance < 0.5:
            name = self.outcome()
            step = self.random.choice(ON_AN_OUTCOME).format(o=name)
            return _guarded(f"if {name}:\n    see(repr({step}))")
        if chance < 0.65:
            return _guarded(ANSWER_ALL)
        if chance < 0.75:
            return _guarded(self.fill(self.random.choice(WRITES)))
        if chance < 0.83:
            turn = ["{w}.close()", ANSWER_ALL, "game.{unit}().begin()", ANSWER_ALL]
            return _guarded(self.fill("\n".join([ANSWER_ALL, *turn])))
        if chance < 0.92 and depth < 2:
            return f"for _ in range(3):\n{indent(self.statement(depth + 1), '    ')}"
        return self.branch(depth) if depth < 2 else self.call(depth)


def _guarded(code):
    return f"try:\n{indent(code, '    ')}\nexcept PlayError as error:\n    see(str(error))"
