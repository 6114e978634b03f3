"""The sphere as a widget of its own, and what Python can ask of it."""

from typing import TYPE_CHECKING, Any

from utopia_nb.core.calls import write_call
from utopia_nb.core.cast import Person, handles, member, someone
from utopia_nb.core.errors import PlayError, shorten
from utopia_nb.core.ids import fingerprint
from utopia_nb.core.names import fold
from utopia_nb.core.prose import notes_entry
from utopia_nb.hosts.jupyter.widget import KitWidget
from utopia_nb.journal.chronicle import chronicle
from utopia_nb.journal.circle import Circle
from utopia_nb.journal.dossier import Dossier, dossier
from utopia_nb.journal.sphere import graph_in, keep_positions, to_pyvis

if TYPE_CHECKING:
    from pyvis.network import Network

    from utopia_nb.journal.sphere import Graph


class SphereWidget(KitWidget):
    """The network of characters, people, organizations and places.

    Its methods take someone by name, by id, or as what `meet` returned.
    """

    def graph(self, week: int | None = None) -> "Graph":
        """A networkx graph whose nodes carry `name`, `category`, `role` and `reputation`.

        Given a week or scene, it is the network as it stood when that ended.
        """
        session = self.screen.session
        session.refresh()
        now = session.calendar.chapter
        if week is not None and (type(week) is not int or not 1 <= week <= now):
            raise PlayError(f"Give a {session.game.unit} from 1 to {now}, not {shorten(week)}.")
        return graph_in(session.history, self.screen.play, week or now)

    def to_pyvis(self, week: int | None = None) -> "Network":
        """A pyvis network, with dragged nodes where they were left."""
        return to_pyvis(self.graph(week), self.screen.session.history.positions)

    def introductions(self, person: Any) -> list[list[str]]:
        """Who can introduce you to someone: chains of names from a friend to them, best first."""
        target, play = self._person(person), self.screen.play
        chains = Circle(self.graph()).introductions(play.who, target.id)
        return [[handles(play.state).of[node] for node in chain] for chain in chains]

    def linchpins(self) -> list[str]:
        """Who holds your circle together: those whom the most paths run through, first to last."""
        found = Circle(self.graph()).linchpins
        return [handles(self.screen.play.state).of[node] for node, _ in found]

    def card(self, person: Any) -> Dossier:
        """Someone's `person` record, `ties`, `history` and `mentions`."""
        found = self._person(person)
        return dossier(self.screen.session.history, found.model_copy(deep=True))

    def write(self, person: Any, text: str, *, private: bool = False) -> None:
        """Write your notes on someone. As in a week, text that was given before changes nothing."""
        session = self.screen.session
        entry_id = notes_entry(self._given_before(person, text) or self._person(person).id)
        chapter = session.calendar.chapter
        write_call(session, chapter, "notes", text, who=None, private=private, entry_id=entry_id)

    def place(self, person: Any, x: float, y: float) -> None:
        """Put someone's node at a point, as dragging does. The same call again moves nothing."""
        session, call = self.screen.session, fingerprint("place", _label(person), str((x, y)))
        with session.transaction():
            if call not in session.history.calls:
                keep_positions(session, {self._person(person).id: (x, y)}, call=call)

    def _given_before(self, given: Any, text: str) -> str | None:
        """Whose notes this call wrote, even if they have since been merged or got a namesake."""
        self.screen.session.refresh()
        history, name = self.screen.session.history, _label(given)
        for person_id in (name, *chronicle(history).once_called(name)):
            notes = history.prose.entries.get(notes_entry(person_id))
            if notes and fingerprint(str(text)) in notes.given:
                return person_id
        return None

    def _person(self, given: Any) -> Person:
        """A former name still works, so that a cell runs again after a rename or a merge."""
        self.screen.session.refresh()
        play, name = self.screen.play, _label(given)
        if all(fold(each.name) != fold(name) for each in play.state.all(Person)):
            former = chronicle(self.screen.session.history).once_called(name)
            name = next((each for each in former if member(play.state, each)), name)
        return someone(play, Person, name)


def _label(given: Any) -> str:
    return str(getattr(given, "id", given))
