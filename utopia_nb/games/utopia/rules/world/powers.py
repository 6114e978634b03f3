"""The setting's powers and hooks, and new mega-corporations, as members of the sphere."""

from typing import Annotated, Any

from utopia_nb.core.names import fold
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.cast import Person, Reputation
from utopia_nb.core.state.records import Line, Name
from utopia_nb.games.utopia.rules.characters.entries import Lore, require_topics
from utopia_nb.games.utopia.rules.people.npcs import create_npc
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.world.boundaries import suggestions

BUILT = "mega-corporation"
HOOK = "adventure hook"
ROLLED = "Blank rolls it"
Standing = Annotated[Reputation | None, Input("Reputation", hint=ROLLED, more=True)]


def lore(play: UtopiaPlay) -> list[Lore]:
    """The entries that the campaign is open to."""
    return [entry for entry in play.content.all(Lore) if play.allows(entry.topics)]


def _add_organization(play: UtopiaPlay, **known: Any) -> None:
    given = {field: value for field, value in known.items() if value not in (None, "")}
    create_npc(play, "organization", **given)


@rule(title="Add lore to the sphere", timing="aside")
def add_lore(play: UtopiaPlay, name: Name, *, reputation: Standing = None) -> None:
    """Put one of the setting's corporations, gangs, ideologies or adventure hooks in the sphere."""
    entry = play.content.find(Lore, name)
    require_topics(play, entry)
    play.require(
        all(fold(person.name) != fold(entry.name) for person in play.state.all(Person)),
        f"{entry.name} is already in the sphere.",
    )
    hook = entry.category == "hook"
    _add_organization(
        play,
        name=entry.name,
        role=HOOK if hook else entry.category,
        about=entry.text,
        reputation=0 if hook and reputation is None else reputation,
    )


def _answers_in(table: str, label: str) -> Input:
    return Input(label, lambda play: suggestions(play, table), free=True, hint=ROLLED)


@rule(title="Build a mega-corporation", timing="aside")
def build_corporation(
    play: UtopiaPlay,
    name: Annotated[Line, Input("Name", hint=ROLLED)] = "",
    *,
    business: Annotated[Line, _answers_in("corporation business", "Its first fortune")] = "",
    expansion: Annotated[Line, _answers_in("corporation expansion", "What else it owns")] = "",
    power: Annotated[Line, _answers_in("corporation power", "How it gets its way")] = "",
    opposition: Annotated[Line, _answers_in("corporation opposition", "Who opposes it")] = "",
    reputation: Standing = None,
) -> None:
    """Add a new mega-corporation to the sphere. Each question that you do not answer is rolled."""
    answers = {
        "business": business,
        "expansion": expansion,
        "power": power,
        "opposition": opposition,
    }
    about = "\n".join(
        f"{question.capitalize()}: {answer or play.consult(f'corporation {question}').text}"
        for question, answer in answers.items()
    )
    _add_organization(play, name=name, role=BUILT, about=about, reputation=reputation)
