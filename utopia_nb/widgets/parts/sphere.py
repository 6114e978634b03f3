"""The sphere: the cast as a network, and a card for whoever is selected."""

from importlib.resources import files

from utopia_nb.core.cast import Link, Person
from utopia_nb.widgets.screen import Intent, Reply, Screen, intent, part


@part("tab", title="Sphere", order=30)
def sphere(screen: Screen) -> str:
    """The network beside a card. With nobody selected, the card is the newest face."""
    from utopia_nb.journal.sphere import sphere_graph, to_pyvis  # Slow to import.

    state = screen.session.history.state
    people = state.all(screen.session.game.model(Person.kind))
    selected = next(
        (p for p in people if p.id == screen.ui.get("person")), people[-1] if people else None
    )
    network = to_pyvis(sphere_graph(screen.play))
    ties = [
        (link, state.get(Person, link.source), state.get(Person, link.target))
        for link in state.all(Link)
        if selected and selected.id in (link.source, link.target)
    ]
    graph = {"nodes": network.nodes, "edges": network.edges, "selected": selected and selected.id}
    return screen.html("sphere.html", graph=graph, people=people, person=selected, ties=ties)


@intent
def network_library(_: Screen, __: Intent) -> Reply:
    """The vis-network build inside pyvis, which a page asks for once."""
    library = files("pyvis") / "templates/lib/vis-9.1.2/vis-network.min.js"
    return {"script": library.read_text(encoding="utf-8")}
