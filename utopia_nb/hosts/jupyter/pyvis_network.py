"""The cast as a pyvis network that displays in a cell, and whose page needs no internet."""

import re
import webbrowser
from html import escape
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from pyvis.network import Network

from utopia_nb.story.cast.sphere import Positions, drawn_edges, drawn_node

if TYPE_CHECKING:
    from utopia_nb.story.cast.sphere import Graph

_BOOTSTRAP = re.compile(r'<(?:link|script)\s+\w+="https://cdn\.jsdelivr\.net[^>]*>(?:</script>)?')
"""pyvis's page fetches it even when told to carry its own files. Only its menus use it."""


class PyvisNetwork(Network):  # type: ignore[misc]
    """It carries its own copy of the drawing library."""

    def __init__(self, graph: "Graph", placed: Positions) -> None:
        super().__init__(directed=True, cdn_resources="in_line")
        # add_node and add_edge each scan a list of every node, so the lists are filled directly.
        self.nodes = [drawn_node(graph, node) for node in graph]
        self.edges = list(drawn_edges(graph, graph))
        for node in self.nodes:
            # pyvis shows every title as HTML once any of them holds "href", so all of them do.
            node["title"] = f"<span data-href>{escape(node['title'])}</span>"
            if node["id"] in placed:
                node["x"], node["y"] = placed[node["id"]]
                node["physics"] = False
        self.node_map = {node["id"]: node for node in self.nodes}
        self.node_ids = list(self.node_map)

    def generate_html(self, *_: object, **__: object) -> str:
        """The whole page."""
        html: str = super().generate_html()
        return html if self.select_menu or self.filter_menu else _BOOTSTRAP.sub("", html)

    def write_html(
        self,
        name: str | PathLike[str],
        local: bool = True,
        notebook: bool = False,
        open_browser: bool = False,
    ) -> None:
        """Save the page as UTF-8. pyvis itself would use the locale's encoding."""
        Path(name).write_text(self.generate_html(), "utf-8")
        if open_browser:
            webbrowser.open(Path(name).resolve().as_uri())

    save_graph = write_html

    def _repr_html_(self) -> str:
        style = f"width: 100%; height: calc({self.height} + 24px); border: 0; background: white"
        return (
            f'<iframe title="The network of the cast" sandbox="allow-scripts"'
            f' style="{escape(style)}" srcdoc="{escape(self.generate_html())}"></iframe>'
        )

    def __repr__(self) -> str:
        return f"<A pyvis network of {len(self.nodes)} nodes>"
