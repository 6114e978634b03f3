"""The wounds of the cast. They last the week, after which an NPC has had time to recover."""

from collections.abc import Iterable

from utopia_nb.core.rules.play import Play
from utopia_nb.core.state.cast import Person
from utopia_nb.core.state.records import Count, Record
from utopia_nb.games.utopia.rules.characters.character import Track, Wound
from utopia_nb.story.cast.people import merging


class Wounded(Record):
    """An NPC's wounds, and the week in which they took them."""

    kind = "person"
    wounds: tuple[Wound, ...] = ()
    wounded_in: Count = 0


def npc_wounds(play: Play, person: Person, track: Track = "body") -> tuple[Wound, ...]:
    """The wounds on one of an NPC's tracks, worst first."""
    hurt = play.state.get(Wounded, person.id)
    wounds = (w for w in hurt.wounds if w.track == track and hurt.wounded_in == play.chapter)
    return tuple(sorted(wounds, key=lambda wound: -wound.rank))


def set_npc_wounds(
    play: Play, person: Person, wounds: Iterable[Wound], track: Track = "body"
) -> None:
    """Put these wounds on one of an NPC's tracks, in place of those that it has."""
    marked = (*wounds, *npc_wounds(play, person, "ego" if track == "body" else "body"))
    if marked or npc_wounds(play, person, track):
        play.change(play.state.get(Wounded, person.id), wounds=marked, wounded_in=play.chapter)


@merging.at(1)
def _keep_wounds(play: Play, duplicate: Person, kept: Person) -> None:
    for track in ("body", "ego"):
        if not npc_wounds(play, kept, track):
            set_npc_wounds(play, kept, npc_wounds(play, duplicate, track), track)
