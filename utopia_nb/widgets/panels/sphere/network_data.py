"""A network's nodes and edges, sent to the browser once and then only as they change."""

from collections.abc import Iterable
from typing import Any

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from utopia_nb.core.ids import new_id

Item = dict[str, Any]
"""A node or an edge, as vis-network takes it."""

MOST_CHANGES = 24


class NetworkData:
    """A base, which `js/network.js` asks for by its id, and the few items that differ from it."""

    def __init__(self) -> None:
        self._id = ""
        self._base: dict[str, Item] = {}
        self._changes: dict[str, Item | None] = {}
        self._drawn: dict[str, set[str]] = {}

    def draw(self, node: str, items: Iterable[Item]) -> None:
        """Put these in place of the items that were last drawn for a node."""
        new = {item["id"]: item for item in items}
        for key, item in (dict.fromkeys(self._drawn.get(node, ())) | new).items():
            if item == self._base.get(key):
                self._changes.pop(key, None)
            else:
                self._changes[key] = item
        self._drawn[node] = set(new)

    def clear(self) -> None:
        """Take every item away."""
        self._changes, self._drawn = dict.fromkeys(self._base), {}

    def base(self) -> dict[str, Any]:
        """What the changes apply to."""
        return {"id": self._id, **_sorted_out(self._base.values())}

    def attribute(self) -> Markup:
        """The value of `data-graph`. Once there are many changes, they make a new base."""
        if len(self._changes) > MOST_CHANGES:
            self._base = {key: item for key, item in (self._base | self._changes).items() if item}
            self._id, self._changes = new_id(), {}
        gone = [key for key, item in self._changes.items() if item is None]
        return graph_attribute(filter(None, self._changes.values()), base=self._id, gone=gone)


def graph_attribute(items: Iterable[Item], **more: object) -> Markup:
    """Some nodes and edges as a value of `data-graph`."""
    return htmlsafe_json_dumps(_sorted_out(items) | more, separators=(",", ":"))


def _sorted_out(items: Iterable[Item]) -> dict[str, Any]:
    found: dict[str, list[Item]] = {"nodes": [], "edges": []}
    for item in items:
        found["edges" if "from" in item else "nodes"].append(item)
    return found
