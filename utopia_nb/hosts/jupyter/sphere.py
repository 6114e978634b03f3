"""The sphere as a widget of its own, and what Python can ask of it."""

import math
from typing import TYPE_CHECKING, Protocol

from utopia_nb.core.errors import PlayError, shorten
from utopia_nb.core.ids import fingerprint
from utopia_nb.core.limits import whole
from utopia_nb.core.names import fold
from utopia_nb.core.rules.choosing_cast import someone
from utopia_nb.core.rules.play import Play
from utopia_nb.core.runs.analysis import Playable
from utopia_nb.core.runs.calls import write_call
from utopia_nb.core.runs.current import run_of, seen
from utopia_nb.core.runs.recorded import recorded
from utopia_nb.core.session import Session
from utopia_nb.core.state.cast import Person, handles, member
from utopia_nb.core.state.prose import notes_entry
from utopia_nb.hosts.jupyter.widget import KitWidget
from utopia_nb.story.cast.card import Card, card_of
from utopia_nb.story.cast.cast_history import cast_history
from utopia_nb.story.cast.connections import Connections
from utopia_nb.story.cast.sphere import graph_in, keep_positions
from utopia_nb.story.world.knowledge import knowledge_of

if TYPE_CHECKING:
    from utopia_nb.hosts.jupyter.pyvis_network import PyvisNetwork
    from utopia_nb.story.cast.sphere import Graph


class HasId(Protocol):
    """An outcome or a record."""

    @property
    def id(self) -> str: ...


class SphereWidget(KitWidget, Playable):
    """The network of characters, people, organizations and places.

    Its methods take someone by name, by id, or as what `meet` returned.
    """

    def graph(self, week: int | None = None) -> "Graph":
        """A networkx graph whose nodes carry `name`, `category`, `role` and `reputation`.

        Given a week or scene, it is the network as it stood when that ended.
        """
        session, week = seen(self.screen.session), whole(week)
        now = session.calendar.chapter
        if week is not None and (type(week) is not int or not 1 <= week <= now):
            raise PlayError(f"Give a {session.game.unit} from 1 to {now}, not {shorten(week)}.")
        return graph_in(session.history, self._play(session), week or now)

    def to_pyvis(self, week: int | None = None) -> "PyvisNetwork":
        """A pyvis network, with dragged nodes where they were left and no private people.

        It displays as a cell's last line, and `.save_graph("cast.html")` writes a page. Neither
        needs the internet.
        """
        from utopia_nb.hosts.jupyter.pyvis_network import PyvisNetwork  # Slow to import.

        return PyvisNetwork(self.graph(week), seen(self.screen.session).history.positions)

    def introductions(self, person: str | HasId) -> list[list[str]]:
        """Who can introduce you to someone: chains of names from a friend to them, best first."""
        session = seen(self.screen.session)
        target, play = self._person(session, person), self._play(session)
        graph = self.graph()
        chains = (
            Connections(graph).introductions(play.who or "", target.id)
            if target.id in graph
            else []
        )
        return [[handles(play.state).of[node] for node in chain] for chain in chains]

    def linchpins(self) -> list[str]:
        """Who holds your circle together: those whom the most paths run through, first to last."""
        found = Connections(self.graph()).linchpins
        names = handles(seen(self.screen.session).history.state)
        return [names.of[node] for node, _ in found]

    def card(self, person: str | HasId) -> Card:
        """Someone's `person` record, `ties`, `history` and `mentions`."""
        session = seen(self.screen.session)
        found = self._person(session, person)
        card = card_of(session.history, found.model_copy(deep=True))
        card.knows = knowledge_of(session.history, found.id)
        return card

    def write(self, person: str | HasId, text: str, *, private: bool = False) -> None:
        """Write your notes on someone. As in a week, text that was given before changes nothing."""
        session, name = self.screen.session, _label(person)

        def entry_id() -> str:
            return notes_entry(_given_before(session, name, text) or self._person(session, name).id)

        write_call(session, None, name, text, who=None, private=private, notes=entry_id)

    def place(self, person: str | HasId, x: float, y: float) -> None:
        """Put someone's node at a point, as dragging does. The same call again moves nothing."""
        session, name, x, y = self.screen.session, _label(person), whole(x), whole(y)
        call, run = fingerprint("place", name, str((x, y))), run_of(session)
        with run.calling(session, "place", call):
            index = recorded(session.history)
            if call in index.calls:
                run.reach(index.positions[next(iter(index.calls[call].values()))[0]])
                return
            node = self._person(session, name).id
            withheld = index.withheld_places.get((node, _rounded(x), _rounded(y)))
            if withheld:
                run.reach(withheld)
            else:
                keep_positions(session, {node: (x, y)}, call=call)

    def _play(self, session: Session) -> Play:
        """A read-only play for the character in view."""
        waiting = session.history.waiting
        return session.look(waiting.who if waiting else self.screen.ui.screen.who)

    def _person(self, session: Session, given: str | HasId) -> Person:
        """A former name still works, so that a cell runs again after a rename or a merge."""
        play, name = self._play(session), _label(given)
        if all(fold(each.name) != fold(name) for each in play.state.all(Person)):
            former = cast_history(session.history).once_called(name)
            name = next((each for each in former if member(play.state, each)), name)
        return someone(play, Person, name)


def _given_before(session: Session, name: str, text: str) -> str | None:
    """Whose notes this call wrote, even if they have since been merged or got a namesake."""
    history = session.history
    for person_id in (name, *cast_history(history).once_called(name)):
        notes = history.prose.entries.get(notes_entry(person_id))
        if notes and fingerprint(str(text)) in notes.given:
            return person_id
    return None


def _rounded(number: object) -> int:
    return round(number) if isinstance(number, int | float) and math.isfinite(number) else 0


def _label(given: str | HasId) -> str:
    return str(getattr(given, "id", given))
