"""The wounds and toxins of the cast. They last the week, by when an NPC has recovered."""

from collections.abc import Iterable

from pydantic import Field

from utopia_nb.core.rules.choosing_cast import someone
from utopia_nb.core.rules.play import Play
from utopia_nb.core.state.cast import Person
from utopia_nb.core.state.records import Count, Key, Name, Record
from utopia_nb.games.utopia.rules.characters.character import Track, Wound
from utopia_nb.games.utopia.rules.conflict.blows import is_down
from utopia_nb.games.utopia.rules.people.npcs import Npc
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.checks import Few
from utopia_nb.story.cast.people import merging


class Wounded(Record):
    """An NPC's wounds, and the week in which they took them."""

    kind = "person"
    wounds: tuple[Wound, ...] = ()
    wounded_in: Count = 0


class Sickened(Record):
    """The toxins in an NPC, with the d6s that each takes off their difficulty, and their week."""

    kind = "person"
    toxins: dict[Key, Few] = Field(default_factory=dict)
    sickened_in: Count = 0


def npc_toxins(play: Play, person: Person) -> dict[str, int]:
    """The toxins that an NPC brings to their next fight."""
    sick = play.state.get(Sickened, person.id)
    return sick.toxins if sick.sickened_in == play.chapter else {}


def set_npc_toxins(play: Play, person: Person, toxins: dict[str, int]) -> None:
    """Put these toxins in an NPC, in place of those that they have."""
    if toxins != npc_toxins(play, person):
        play.change(play.state.get(Sickened, person.id), toxins=toxins, sickened_in=play.chapter)


def require_standing(play: Play, person: Person, track: Track) -> None:
    """Refuse to have an NPC fight who has been knocked out, or shaken, this week."""
    down = is_down(npc_wounds(play, person))
    play.require(
        not (down or is_down(npc_wounds(play, person, track))),
        f"{person.name} is {'down' if down else 'shaken'} until next week, or until healed.",
    )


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


@rule(title="Heal an NPC", timing="aside", tags=["edit"])
def heal_npc(play: UtopiaPlay, person: Name) -> None:
    """Clear an NPC's wounds and toxins before the week is out, when the story calls for it."""
    patient = someone(play, Npc, person)
    set_npc_wounds(play, patient, (), "body")
    set_npc_wounds(play, patient, (), "ego")
    set_npc_toxins(play, patient, {})


@merging.at(1)
def _keep_wounds(play: Play, duplicate: Person, kept: Person) -> None:
    set_npc_toxins(play, kept, npc_toxins(play, duplicate) | npc_toxins(play, kept))
    for track in ("body", "ego"):
        if not npc_wounds(play, kept, track):
            set_npc_wounds(play, kept, npc_wounds(play, duplicate, track), track)
