"""A network's nodes and edges, sent to the browser once and then only as they change."""

from collections.abc import Iterable
from typing import Any
from weakref import WeakKeyDictionary

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from utopia_nb.core.ids import new_id
from utopia_nb.widgets.screen import Screen

Item = dict[str, Any]
"""A node or an edge, as vis-network takes it."""

MOST_CHANGES = 24

_BASES: WeakKeyDictionary[Screen[Any], tuple[str, dict[str, Item]]] = WeakKeyDictionary()


def base_of(screen: Screen[Any]) -> dict[str, Any]:
    """The items that a screen's changes apply to, which `js/network.js` asks for."""
    base_id, base = _BASES.get(screen, ("", {}))
    return {"id": base_id, **_sorted_out(base.values())}


def changes_attribute(screen: Screen[Any], items: Iterable[Item]) -> Markup:
    """A value of `data-graph` with what differs from the base. Many changes make a new base."""
    now, (base_id, base) = {item["id"]: item for item in items}, _BASES.get(screen, ("", {}))
    changed = [item for key, item in now.items() if item != base.get(key)]
    gone = [key for key in base if key not in now]
    if len(changed) + len(gone) > MOST_CHANGES:
        base_id, changed, gone = new_id(), [], []
        _BASES[screen] = base_id, now
    return graph_attribute(changed, base=base_id, gone=gone)


def graph_attribute(items: Iterable[Item], **more: object) -> Markup:
    """Some nodes and edges as a value of `data-graph`."""
    return htmlsafe_json_dumps(_sorted_out(items) | more, separators=(",", ":"))


def _sorted_out(items: Iterable[Item]) -> dict[str, Any]:
    found: dict[str, list[Item]] = {"nodes": [], "edges": []}
    for item in items:
        found["edges" if "from" in item else "nodes"].append(item)
    return found
