"""The card of a member of the cast: its details, and its story."""

from typing import Any, Literal

from markupsafe import Markup
from pydantic import NonNegativeInt, PositiveInt

from utopia_nb.core.content.tables import Table
from utopia_nb.core.rules.hooks import GameHook, Hook
from utopia_nb.core.state.cast import Member, Person, handles
from utopia_nb.core.state.prose import notes_entry
from utopia_nb.story.cast.card import history_of, mention_excerpt, mentions_of, notes_on
from utopia_nb.story.cast.people import TABLES
from utopia_nb.story.templating import render
from utopia_nb.story.world.agendas import agendas
from utopia_nb.story.world.dial import dial
from utopia_nb.widgets.forms.writing import writing_box
from utopia_nb.widgets.panels.pictures.html import portrait_panel
from utopia_nb.widgets.screen import Screen, joined
from utopia_nb.widgets.ui_state import PanelState

FIRST_FEW = 12

card_rows: Hook[[Screen[Any], Any], str] = GameHook(lambda first: first.session.game)
"""A game's own rows on the card of a member of the cast."""


class SphereState(PanelState, name="sphere"):
    """The Sphere tab, and its card."""

    person: str = ""
    cast_view: Literal["", "near", "list", "world"] = ""
    card: Literal["", "ties", "knows", "story"] = ""
    deed: str = ""
    """The deed whose route the network shows."""
    as_of: NonNegativeInt = 0
    """The chapter on the slider, or 0 for the current one."""
    slider_end: int = 0
    """The current chapter when last seen. The slider goes back to its end when that changes."""
    linchpins: bool = False
    merging: str = ""
    """The one whose card asks for a duplicate."""
    first_row: dict[str, NonNegativeInt] = {}
    """Where the list begins, for the words that filter it."""
    most: dict[str, PositiveInt] = {}
    """How much of someone's story to show."""


def others(screen: Screen, member_id: str) -> list[str]:
    """What a field that names someone else suggests."""
    return [name for name, each in handles(screen.play.state).ids.items() if each != member_id]


def details_page(screen: Screen, member: Member) -> Markup:
    """Someone's details, and the player's notes."""
    session, template = screen.session, "widgets/panels/sphere/card_details.html"
    ids = [notes_entry(member.id), *(entry.id for entry in notes_on(session.history, member.id))]
    notes = [writing_box(screen, each) for each in dict.fromkeys(ids)]
    portrait = portrait_panel(screen, member.id)
    if not isinstance(member, Person):
        return render(template, person=None, portrait=portrait, notes=notes)
    tables, merging = (
        TABLES[member.category].items(),
        screen.ui.of(SphereState).merging == member.id,
    )
    in_game = session.history.state.get(session.game.model(Person.kind), member.id)
    return render(
        template,
        person=member,
        portrait=portrait,
        notes=notes,
        rolled=[field for field, name in tables if session.content.get(Table, name)],
        rows=joined(card_rows(screen, in_game)),
        merging=merging,
        unit=session.game.unit,
        has_style=bool(getattr(in_game, "style", "")),
        agenda=next((each for each in agendas(screen.play) if each.owner == member.id), None),
        can_pursue=dial(screen.play) != "off" and not member.dead,
        others=others(screen, member.id) if merging else [],
    )


def story_page(screen: Screen, member: Member) -> Markup:
    """Where the player has mentioned someone, and what the kit has noted of them."""
    history, most = screen.session.history, screen.ui.of(SphereState).most.get(member.id, FIRST_FEW)
    mentions, lines = mentions_of(history, member.id), history_of(history, member.id, most + 1)
    return render(
        "widgets/panels/sphere/card_story.html",
        unit=screen.session.game.unit,
        total=len(mentions),
        mentions=[(entry, mention_excerpt(history, entry, member)) for entry in mentions[:most]],
        lines=lines[:most],
        more={member.id: most * 4} if max(len(mentions), len(lines)) > most else None,
    )
