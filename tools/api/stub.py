"""The type stub: for each game a chapter with its actions, their outcomes and its campaign."""

import inspect
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from textwrap import indent

from tools.api.arguments import Argument, arguments
from tools.api.outcomes import made_by
from utopia_nb.core.rules.game import Game
from utopia_nb.core.rules.rule import Rule
from utopia_nb.core.state.records import Record

EVERY_CALL = (
    Argument("who", "Text | None", "None", "The character, needed only in a group"),
    Argument("key", "str | int | None", "None", "Tells the call from one like it"),
    Argument("dice", "Sequence[int]", "()", "The faces of physical dice"),
    Argument("force", "bool", "False", "Do it although it is against the rules"),
)
HEAD = '''\
# Generated from the rules by `python -m tools.api`. Do not edit.
# An outcome inherits from each record that it can hold. Where their fields clash, the first counts.
# mypy: ignore-errors

from collections.abc import Collection, Mapping, Sequence
from os import PathLike
from typing import Any, Literal, TypeAlias, TypedDict

from pydantic import BaseModel

from utopia_nb.api.campaign import Campaign
from utopia_nb.api.chapter import Chapter
from utopia_nb.api.outcome import Outcome
from utopia_nb.core.state.records import Record
{imports}

Text: TypeAlias = str | Outcome | Record
"""Words or a name. An outcome or a record stands for the person or thing that it is about."""

# A game from another package has no stub, so whatever is asked of it is accepted.
class OtherCharacter(AnyCharacter):
    def __getattr__(self, name: str) -> Any: ...

class OtherOutcome(AnyOutcome):
    def __getattr__(self, name: str) -> Any: ...
'''


def stub(games: Sequence[Game]) -> str:
    """The whole file."""
    writer = _Writer()
    classes = [each for game in games for each in writer.game(game)]
    characters = [writer.imported(game.model("character")) for game in games]
    classes += [
        _class("AnyCharacter", characters, "The character of a campaign that may be of any game."),
        _class("AnyOutcome", writer.fullest(b for game in games for b in writer.bases(game, None))),
        _campaign("Other", "OtherCharacter"),
    ]
    return "\n".join([HEAD.format(imports="\n".join(sorted(writer.imports))), *classes])


def actions(game: Game) -> list[Rule]:
    """The rules that are methods of a chapter, by name."""
    return [rule for _, rule in sorted(game.rules.items()) if "setup" not in rule.tags]


def round_of(rule: Rule) -> str:
    """The kind of record that a rule is a round of, if any."""
    return next((tag.removeprefix("under ") for tag in rule.tags if tag.startswith("under ")), "")


class _Writer:
    def __init__(self) -> None:
        self.imports: set[str] = set()
        self._outcomes: dict[tuple[str, ...], str] = {}
        """The name of each class of outcome, by its bases."""
        self._named = Counter[str]()
        self._models: dict[str, type[Record]] = {}

    def game(self, game: Game) -> Iterator[str]:
        title, rules, self._outcomes = game.name.title(), actions(game), {}
        kinds = sorted({round_of(rule) for rule in rules} - {""})
        for kind in kinds:
            rounds = (self._method(game, rule) for rule in rules if round_of(rule) == kind)
            yield _class(_rounds(game, kind), [], f"The rounds of a {kind}.", rounds)
        others = (self._method(game, rule) for rule in rules if not round_of(rule))
        bases = [*(_rounds(game, kind) for kind in kinds), "Chapter"]
        yield _class(game.unit.title(), bases, f"A {game.unit}, with its actions.", others)
        yield from (_class(name, bases) for bases, name in self._outcomes.items())
        yield _class(f"{title}Outcome", self.bases(game, None))

        setup = [
            f"{each.name}: {each.type.removesuffix(' | None')} | None"
            for each in arguments(game.find("start"))
        ]
        setup.append("packs: str | PathLike[str] | Collection[str | PathLike[str]]")
        setup += ["first_chapter: int", "story_so_far: str"]
        yield _class(f"{title}Setup", ["TypedDict", "total=False"], "", ["\n".join(setup)])
        yield _campaign(title, self.imported(game.model("character")))

    def bases(self, game: Game, rule: Rule | None) -> list[str]:
        """What the outcome of a rule, or else of any rule, has the attributes of."""
        models = made_by(game, [rule] if rule else actions(game))
        begun = {round_of(each) for each in actions(game)} & {model.kind for model in models}
        rounds = (_rounds(game, kind) for kind in sorted(begun))
        return self.fullest(["Outcome", *rounds, *map(self.imported, models)])

    def fullest(self, bases: Iterable[str]) -> list[str]:
        """Bases less any that another extends, with which they would have no order."""
        names = dict.fromkeys(bases)
        models = (self._models[name] for name in names if name in self._models)
        extended = {parent for model in models for parent in model.__mro__[1:]}
        return [name for name in names if self._models.get(name) not in extended]

    def imported(self, model: type[Record]) -> str:
        """The stub's name for a model. A game's own begins with the game's name."""
        _, package, game, *_ = model.__module__.split(".")
        name = game.title() * (package == "games") + model.__name__
        self.imports.add(f"from {model.__module__} import {model.__name__} as {name}")
        self._models[name] = model
        return name

    def _method(self, game: Game, rule: Rule) -> str:
        bases = tuple(self.bases(game, rule))
        if bases not in self._outcomes:
            name = f"{game.name.title()}{made_by(game, [rule])[0].__name__}Outcome"
            self._named[name] += 1
            self._outcomes[bases] = f"{name}{self._named[name]}"
        given = [*map(str, arguments(rule)), *map(str, EVERY_CALL)]
        given.insert(len(rule.positional), "*")
        lines = "".join(f"    {each},\n" for each in ["self", *given])
        doc = indent(f'"""{inspect.getdoc(rule.function)}"""', "    ")
        return f"def {rule.name}(\n{lines}) -> {self._outcomes[bases]}:\n{doc}"


def _campaign(title: str, character: str) -> str:
    types = {
        "character": character,
        "characters": f"list[{character}]",
        "latest": f"{title}Outcome",
    }
    members = (f"@property\ndef {name}(self) -> {type}: ..." for name, type in types.items())
    return _class(f"{title}Campaign", ["Campaign"], "", members)


def _rounds(game: Game, kind: str) -> str:
    return f"{game.name} {kind} rounds".title().replace(" ", "")


def _class(name: str, bases: Iterable[str], doc: str = "", members: Iterable[str] = ()) -> str:
    body = "\n\n".join([f'"""{doc}"""'] * bool(doc) + [*members]) or "..."
    return f"class {name}({', '.join(bases) or 'object'}):\n{indent(body, '    ')}\n"
