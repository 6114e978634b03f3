"""Whom the world may draw on, and how they are linked. It reads only the people that it needs."""

from collections.abc import Mapping
from typing import Any

from utopia_nb.core.rules.hooks import GameHook
from utopia_nb.core.rules.play import Play
from utopia_nb.core.state.cache import cached
from utopia_nb.core.state.cast import Link, Person, member
from utopia_nb.core.state.state import State
from utopia_nb.story.world.dial import STREAM

NEWEST = 8
AT_RANDOM = 4

is_scenery: GameHook[[Any, Person], bool] = GameHook()
"""Whether something in the sphere is only an idea, which can neither want nor act."""


def castable(play: Play, person_id: str) -> Person | None:
    """In a running rule, a member of the cast, unless they are private, dead or removed."""
    found = member(play.state, person_id)
    if isinstance(found, Person) and not found.dead and not any(is_scenery(play, found)):
        return None if found.id in play.recorder.private_people() else found
    return None


def cast_ids(state: State) -> list[str]:
    """The ids of the whole cast, oldest first."""
    return [each.fields["id"] for each in state.stored_of(Person.kind)]


def some_of_the_cast(play: Play) -> list[Person]:
    """The newest faces and a few others at random, of those who are castable."""
    ids = cast_ids(play.state)
    older = ids[:-NEWEST]
    chosen = ids[-NEWEST:] + [play.pick(STREAM, older) for _ in older[:AT_RANDOM]]
    return [person for each in dict.fromkeys(chosen) if (person := castable(play, each))]


@cached(lambda state: state.version(Link.kind))
def neighbours(state: State) -> Mapping[str, Mapping[str, str]]:
    """For each id, those linked to it either way, each with the id of the newest such link."""
    found: dict[str, dict[str, str]] = {}
    for link in state.all(Link):
        found.setdefault(link.source, {})[link.target] = link.id
        found.setdefault(link.target, {})[link.source] = link.id
    return found
