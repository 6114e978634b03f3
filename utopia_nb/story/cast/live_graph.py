"""Keeps the sphere's graph in step with play, at the cost of what has changed."""

from collections import defaultdict

from utopia_nb.core.rules.play import Play
from utopia_nb.core.state.cast import Link, Person, circumstances
from utopia_nb.core.state.changes import Follower
from utopia_nb.core.state.history import History
from utopia_nb.core.state.records import Protagonist
from utopia_nb.core.state.state import State
from utopia_nb.story.cast.cast_history import Past
from utopia_nb.story.cast.sphere import add_link, add_person, sphere_graph

MOST_CHANGES = 100
"""With more nodes to mend, it is quicker to build the graph again."""


class LiveGraph:
    """The network of one chapter after another, for as long as today's characters are the same."""

    def __init__(self, play: Play) -> None:
        self._followers = _following(play.state)
        self._past: Past | None = None
        self._reworded = play.state.wordings.version
        self._begin(play, None)

    def _begin(self, play: Play, today: State | None) -> None:
        self.graph, self.play = sphere_graph(play, today), play
        """The graph, and a play in the state that it shows."""
        self._setting, self._in_the_past = _setting(play), today is not None
        self._links: dict[str, Link] = {}
        self._ends: defaultdict[str, set[str]] = defaultdict(set)
        for link in play.state.all(Link):
            self._file(link.id, link)

    def catch_up(self, history: History, now: Play, chapter: int) -> set[str]:
        """Show a chapter as it now stands. Returns the nodes that may differ, or whose ties may."""
        if self._reworded != now.state.wordings.version:  # The past was read under other wording.
            self._reworded, self._past = now.state.wordings.version, None
            del self._followers[2:]
            self._setting = None if self._in_the_past else self._setting
        today = now.state if chapter < now.chapter else None
        play = self._visit(history, now, chapter) if today or self._in_the_past else now
        changed = {each for follower in self._followers for each in follower.news()}
        if self._setting != _setting(play):
            nodes = set(self.graph)
            self._begin(play, today)
            return nodes.union(self.graph)
        self.play, self._in_the_past = play, today is not None
        nodes = set()
        for each in changed:
            nodes |= self._file(each, play.state.find(Link, each))
        for each in changed:
            nodes |= self._touched(each)
        if len(nodes) > MOST_CHANGES:
            self.graph = sphere_graph(play, today)
        else:
            self._mend(nodes, today)
        return nodes

    def _visit(self, history: History, now: Play, chapter: int) -> Play:
        """Move the past from what the graph shows to a chapter, which tells what differs."""
        past = self._past or Past(history.state.wordings)
        if not self._in_the_past:
            past.move_to(history, now.chapter)
        if not self._past:
            self._past = past
            self._followers += _following(past.state)
        state = past.move_to(history, chapter)
        return Play(state, now.pack_folder, now.who) if chapter < now.chapter else now

    def _file(self, link_id: str, link: Link | None) -> set[str]:
        """Note a link under both its ends. Returns those, and the ends that it had."""
        was = self._links.pop(link_id, None)
        before = {was.source, was.target} if was else set()
        for end in before:
            self._ends[end].remove(link_id)
        if not link:
            return before
        self._links[link_id] = link
        for end in (link.source, link.target):
            self._ends[end].add(link_id)
        return before | {link.source, link.target}

    def _touched(self, node: str) -> set[str]:
        """Someone who has changed, and if they came or went, those they are linked with."""
        exists = self.play.state.find(Person, node) is not None
        if exists == (node in self.graph):
            return {node} if exists else set()
        links = map(self._links.__getitem__, self._ends[node])
        return {node}.union(*((link.source, link.target) for link in links))

    def _mend(self, nodes: set[str], today: State | None) -> None:
        """Make some nodes anew, with the edges that lead to them."""
        graph, state = self.graph, self.play.state
        for node in nodes:
            if node in graph:
                graph.remove_edges_from(list(graph.in_edges(node, keys=True)))
            if person := state.find(Person, node):
                add_person(graph, self.play, person, today)
            elif not state.find(Protagonist, node):
                graph.remove_nodes_from([node])
        into = {
            each for node in nodes for each in self._ends[node] if self._links[each].target == node
        }
        for each in sorted(into, key=state.order_of):
            add_link(graph, self._links[each])


def _following(state: State) -> list[Follower[str]]:
    return [state.follow(Person.kind), state.follow(Link.kind)]


def _setting(play: Play) -> object:
    """What every node depends on."""
    return [each.id for each in play.state.all(Protagonist)], [*filter(None, circumstances(play))]
