"""Whom the world may draw on, and how they are linked. It reads only the people that it needs."""

from collections.abc import Mapping

from utopia_nb.core.rules.play import Play
from utopia_nb.core.state.cache import cached
from utopia_nb.core.state.cast import Link, Person, member
from utopia_nb.core.state.state import State


def castable(play: Play, person_id: str) -> Person | None:
    """In a running rule, a member of the cast, unless they are private, dead or removed."""
    found = member(play.state, person_id)
    if isinstance(found, Person) and not found.dead:
        return None if found.id in play.recorder.private_people() else found
    return None


def cast_ids(state: State) -> list[str]:
    """The ids of the whole cast, oldest first."""
    return [each.fields["id"] for each in state.stored_of(Person.kind)]


@cached(lambda state: state.version(Link.kind))
def neighbours(state: State) -> Mapping[str, Mapping[str, str]]:
    """For each id, those linked to it either way, each with the id of the newest such link."""
    found: dict[str, dict[str, str]] = {}
    for link in state.stored_of(Link.kind):
        source, target = link.fields["source"], link.fields["target"]
        found.setdefault(source, {})[target] = link.fields["id"]
        found.setdefault(target, {})[source] = link.fields["id"]
    return found
