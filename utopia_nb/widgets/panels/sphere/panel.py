"""The sphere: the cast as a network or a list, and a card for whoever is selected."""

from functools import partial
from importlib.resources import files
from typing import Any

from markupsafe import Markup

from utopia_nb.core.rules.hooks import GameHook, Hook
from utopia_nb.core.state.cast import Member, Person, handles, member
from utopia_nb.story.cast.card import ties_of
from utopia_nb.story.cast.sphere import keep_positions
from utopia_nb.story.pictures.showing import portrait_html
from utopia_nb.story.search.hits import folded
from utopia_nb.story.templating import render
from utopia_nb.widgets.panels.sphere.card import SphereState, details_page, others, story_page
from utopia_nb.widgets.panels.sphere.network_data import base_of
from utopia_nb.widgets.panels.sphere.network_view import NetworkView
from utopia_nb.widgets.panels.sphere.word import knows_page, word_edges, world_html
from utopia_nb.widgets.parts import Intent, Reply, background_intent, intent, part
from utopia_nb.widgets.screen import Screen, joined

PAGE = 12
"""How many rows of the list show at a time."""

cast_buttons: Hook[[Screen[Any]], str] = GameHook(lambda first: first.session.game)
"""A game's own ways to add to the cast."""


@part("tab", title="Sphere", order=30)
def sphere(screen: Screen) -> str:
    """The network or the list, beside a card. With nobody selected, it is the newest face's."""
    play, state = screen.play, screen.ui.of(SphereState)
    if state.slider_end not in (0, play.chapter):
        state.as_of = 0
    state.slider_end = play.chapter
    chapter = min(state.as_of or play.chapter, play.chapter)
    person = member(play.state, state.person) or next(reversed(play.state.all(Person)), None)
    selected = person.id if person else ""
    network = NetworkView(screen, chapter, near=state.cast_view == "near")
    linchpins = network.circle.linchpins if state.linchpins else ()
    return render(
        "widgets/panels/sphere/sphere.html",
        state=state,
        unit=screen.session.game.unit,
        chapter=chapter,
        first=screen.session.calendar.first,
        now=play.chapter,
        buttons=joined(cast_buttons(screen)),
        linchpins=[(node, network.name(node), splits) for node, splits in linchpins],
        cast=_cast_html(screen, network, selected),
        selected=selected,
        name=handles(play.state).of.get(selected),
        private=selected in screen.session.history.private_people,
        page=person and _card_page(screen, network, person),
    )


def _cast_html(screen: Screen, network: NetworkView, selected: str) -> Markup:
    view = screen.ui.of(SphereState).cast_view
    if view == "world":
        return world_html(screen)
    return (_list_html if view == "list" else _network_html)(screen, network, selected)


def _network_html(screen: Screen, network: NetworkView, selected: str) -> Markup:
    near = screen.ui.of(SphereState).cast_view == "near" and selected in network.graph
    word = list(word_edges(screen, selected, network.chapter))
    return render(
        "widgets/panels/sphere/network.html",
        near=near,
        crowd=len(network.graph) if network.crowded and not near else 0,
        selected=selected,
        graph=network.around(selected, word) if near else network.whole(word),
    )


def _list_html(screen: Screen, network: NetworkView, selected: str) -> Markup:
    typed, private = screen.ui.text("cast", "filter"), screen.session.history.private_people
    wanted = folded(typed)
    cast = sorted(
        (folded(f"{network.name(node)} {about['role']} {about['category']}"), node, about)
        for node, about in network.graph.nodes.items()
        if about["category"] != "character"
    )
    found = [(node, about) for text, node, about in cast if wanted in text]
    starts = range(0, len(found) or 1, PAGE)
    first = min(screen.ui.of(SphereState).first_row.get(wanted, 0), starts[-1])
    rows = [(n, network.name(n), of, n in private) for n, of in found[first : first + PAGE]]
    turns = {"Previous": max(first - PAGE, 0), "Next": min(first + PAGE, starts[-1])}
    return render(
        "widgets/panels/sphere/cast_list.html",
        typed=typed,
        wanted=wanted,
        rows=rows,
        portrait=partial(portrait_html, screen.session),
        selected=selected,
        extent=f"{first + 1}–{first + len(rows)} of {len(found)}",
        first=first,
        turns=turns if len(starts) > 1 else {},
    )


def _card_page(screen: Screen, network: NetworkView, person: Member) -> Markup:
    if (page := screen.ui.of(SphereState).card) != "ties":
        return {"story": story_page, "knows": knows_page}.get(page, details_page)(screen, person)
    reachable = isinstance(person, Person) and person.id in network.graph
    chains = network.circle.introductions(screen.play.who or "", person.id) if reachable else []
    return render(
        "widgets/panels/sphere/card_ties.html",
        person=person,
        ties=ties_of(screen.session.history, person.id),
        names=handles(screen.play.state).of,
        others=others(screen, person.id),
        reachable=reachable,
        chains=[[(node, network.name(node)) for node in chain[:-1]] for chain in chains],
    )


@background_intent
def arrange(screen: Screen, message: Intent) -> None:
    """Keep where nodes were dragged to."""
    keep_positions(screen.session, message["positions"])


@background_intent
def network_base(screen: Screen, _: Intent) -> Reply:
    """The nodes and edges that `data-graph` holds the changes to."""
    return {"base": base_of(screen)}


@intent
def network_library(_: Screen, __: Intent) -> Reply:
    """The vis-network build inside pyvis, which a page asks for once."""
    library = files("pyvis") / "templates/lib/vis-9.1.2/vis-network.min.js"
    return {"script": library.read_text(encoding="utf-8")}
