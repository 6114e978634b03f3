"""The living world in the sphere: what someone knows, how it reached them, and who wants what."""

from collections.abc import Iterator
from itertools import pairwise

from markupsafe import Markup

from utopia_nb.core.state.cast import Member, Person, member
from utopia_nb.story.cast.sphere import PROTAGONIST
from utopia_nb.story.templating import render
from utopia_nb.story.world.agendas import agendas
from utopia_nb.story.world.deeds import VERBS, Deed, known_to
from utopia_nb.story.world.dial import dial
from utopia_nb.story.world.knowledge import account_of, route_to
from utopia_nb.widgets.panels.living_world.dial import dial_html
from utopia_nb.widgets.panels.sphere.card import FIRST_FEW, SphereState
from utopia_nb.widgets.panels.sphere.network_data import Item
from utopia_nb.widgets.screen import Screen


def _traced(screen: Screen, known: list[Deed]) -> Deed | None:
    """The deed whose route the network shows: the chosen one, or else the newest."""
    chosen = screen.ui.of(SphereState).deed
    return next((each for each in known if each.id == chosen), known[0] if known else None)


def knows_page(screen: Screen, person: Member) -> Markup:
    """The deeds that someone knows of, and a form to add one."""
    history, known = screen.session.history, known_to(screen.play.state, person.id)
    most, traced = screen.ui.of(SphereState).most.get(person.id, FIRST_FEW), _traced(screen, known)
    return render(
        "widgets/panels/sphere/card_knows.html",
        person=person,
        is_cast=isinstance(person, Person),
        unit=screen.session.game.unit,
        deeds=[(account_of(history, d), route_to(history, d, person.id)) for d in known[:most]],
        traced=traced and traced.id,
        more={person.id: most * 4} if len(known) > most else None,
        verbs=VERBS,
        is_off=dial(screen.play) == "off",
    )


def word_edges(screen: Screen, person_id: str, chapter: int) -> Iterator[Item]:
    """While a card shows what someone knows, arrows along the route that word took to them."""
    state, unit = screen.play.state, screen.session.game.unit
    is_open = screen.ui.of(SphereState).card == "knows"
    if deed := is_open and _traced(screen, known_to(state, person_id)):
        route = route_to(screen.session.history, deed, person_id)
        legs = [(deed.who, route[0], deed.verb), *((a.id, b, "told") for a, b in pairwise(route))]
        for source, step, label in legs:
            start, end = member(state, source or ""), member(state, step.id)
            if start and end and step.chapter <= chapter:
                yield {
                    "id": f"word>{end.id}",
                    "from": start.id,
                    "to": end.id,
                    "label": f"{label}, {unit} {step.chapter}",
                    "color": PROTAGONIST,
                    "width": 4,
                    "arrows": "to",
                }


def world_html(screen: Screen) -> Markup:
    """The dial, everyone's agendas and the latest deeds."""
    play, history = screen.play, screen.session.history
    deeds = [each.view(Deed) for each in play.state.stored_of(Deed.kind)[: -FIRST_FEW - 1 : -1]]
    return render(
        "widgets/panels/sphere/world.html",
        dial=dial_html(screen),
        unit=screen.session.game.unit,
        agendas=agendas(play),
        deeds=[(account_of(history, each), each.to) for each in deeds],
    )
