"""Keeps the sphere's graph in step with play, at the cost of what has changed."""

from typing import TYPE_CHECKING

from utopia_nb.core.cast import Link, Person
from utopia_nb.core.history import History
from utopia_nb.core.play import Play
from utopia_nb.core.records import Protagonist
from utopia_nb.journal.sphere import OPINION, add_link, add_person, standing_of

if TYPE_CHECKING:
    from utopia_nb.journal.sphere import Graph


class Upkeep:
    """Takes edits, arrivals, departures and new links into a graph of the campaign as it is."""

    def __init__(self, graph: "Graph", history: History) -> None:
        state, self._graph = history.state, graph
        self._people, self._links = state.follow(Person.kind), state.follow(Link.kind)
        self._clock, self._characters = history.clock, state.version(Protagonist.kind)
        self.link_ids = {link.id for link in state.all(Link)}

    def catch_up(self, history: History, play: Play) -> set[str] | None:
        """The nodes that came, went, changed or gained an edge. None if a new graph is needed."""
        state, graph = play.state, self._graph
        changed = {*self._people.news(), *self._links.news()}
        if self._characters != state.version(Protagonist.kind):
            changed.update(each.id for each in state.all(Person) if self._reconsidered(play, each))
        if not all(self._can_take(play, each) for each in changed):
            return None
        nodes = {each for each in changed if each in graph and each not in state.records}
        graph.remove_nodes_from(nodes)
        for each in sorted(filter(state.records.__contains__, changed), key=state.order_of):
            if person := state.find(Person, each):
                add_person(graph, play, person)
                nodes.add(each)
            elif link := state.find(Link, each):
                add_link(graph, link)
                self.link_ids.add(each)
                nodes.update(filter(graph.has_node, [link.target]))
        self._clock, self._characters = history.clock, state.version(Protagonist.kind)
        return nodes

    def _reconsidered(self, play: Play, person: Person) -> bool:
        """Whether someone's standing has changed with the character's own circumstances."""
        return self._graph.nodes.get(person.id, {}).get("reputation") != standing_of(play, person)

    def _can_take(self, play: Play, record_id: str) -> bool:
        """Not a link or an opinion that has gone, nor what has come back among the others."""
        state, graph = play.state, self._graph
        old = record_id in state.records and state.order_of(record_id) <= self._clock
        if record_id not in graph:
            return not old and record_id not in self.link_ids
        if record_id not in state.records:
            edges = *graph.pred[record_id].values(), *graph.succ[record_id].values()
            return all(list(keys) == [OPINION] for keys in edges)
        person = state.find(Person, record_id)
        opinions = (of for of, edges in graph.pred[record_id].items() if OPINION in edges)
        return old and person is not None and all(of in person.reputations for of in opinions)
