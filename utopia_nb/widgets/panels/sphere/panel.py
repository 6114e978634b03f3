"""The sphere: the cast as a network or a list, and a card for whoever is selected."""

from importlib.resources import files
from typing import Any

from markupsafe import Markup

from utopia_nb.core.content.tables import Table
from utopia_nb.core.rules.hooks import GameHook, Hook
from utopia_nb.core.state.cast import Member, Person, handles, member
from utopia_nb.core.state.prose import notes_entry
from utopia_nb.core.state.state import State
from utopia_nb.story.cast import card as cast_card
from utopia_nb.story.cast.people import TABLES
from utopia_nb.widgets.panels.diary.panel import box
from utopia_nb.widgets.panels.sphere.network_data import base_of
from utopia_nb.widgets.parts import Intent, Reply, background_intent, intent, part
from utopia_nb.widgets.screen import Screen, environment, joined

PAGE = 12
"""How many rows of the list show at a time."""

card_rows: Hook[[Screen, Any], str] = GameHook(lambda first: first.session.game)
"""A game's own rows on the card of a member of the cast."""

cast_buttons: Hook[[Screen], str] = GameHook(lambda first: first.session.game)
"""A game's own ways to add to the cast."""


@part("tab", title="Sphere", order=30)
def sphere(screen: Screen) -> str:
    """The network or the list, beside a card. With nobody selected, it is the newest face's."""
    from utopia_nb.widgets.panels.sphere.network_view import (
        NetworkView,  # networkx is slow to import.
    )

    play, ui = screen.play, screen.ui
    people = play.state.all(Person)
    selected = member(play.state, str(ui.get("person"))) or next(reversed(people), None)
    slider = f"as_of:{play.chapter}"
    chapter = max(1, min(play.chapter, int(ui.get(slider, play.chapter))))
    wanted = ui.get("form:cast", {}).get("filter", "").strip().casefold()
    return screen.html(
        "widgets/panels/sphere/sphere.html",
        network_view=NetworkView(screen, chapter),
        slider=slider,
        chapter=chapter,
        wanted=wanted,
        page=PAGE,
        person=selected,
        handles=handles(play.state),
        buttons=joined(cast_buttons(screen)),
    )


def details_html(screen: Screen, person: Member) -> Markup:
    """The page of a card that holds someone's details and the player's notes."""
    session, own = screen.session, box(screen, notes_entry(person.id))
    notes = [own, *(e for e in cast_card.notes_on(session.history, person.id) if e is not own)]
    if not isinstance(person, Person):
        return screen.html("widgets/panels/sphere/card_details.html", person=None, notes=notes)
    tables = TABLES[person.category].items()
    in_game = session.history.state.get(session.game.model(Person.kind), person.id)
    return screen.html(
        "widgets/panels/sphere/card_details.html",
        person=person,
        notes=notes,
        rolled=["name", *(field for field, name in tables if session.content.get(Table, name))],
        rows=joined(card_rows(screen, in_game)),
    )


def others(state: State, member_id: str) -> list[str]:
    """What a field that names someone else suggests."""
    return [handle for handle, each in handles(state).ids.items() if each != member_id]


@background_intent
def arrange(screen: Screen, message: Intent) -> Reply:
    """Keep where nodes were dragged to."""
    from utopia_nb.story.cast.sphere import keep_positions

    keep_positions(screen.session, message["positions"])
    return None


@background_intent
def network_base(screen: Screen, _: Intent) -> Reply:
    """The nodes and edges that `data-graph` holds the changes to."""
    return {"base": base_of(screen)}


@intent
def network_library(_: Screen, __: Intent) -> Reply:
    """The vis-network build inside pyvis, which a page asks for once."""
    library = files("pyvis") / "templates/lib/vis-9.1.2/vis-network.min.js"
    return {"script": library.read_text(encoding="utf-8")}


environment.globals.update(
    details_html=details_html, cast_card=cast_card, member=member, others=others
)
