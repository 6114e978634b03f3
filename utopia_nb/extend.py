"""All that a game in a package of its own imports. See docs/contributing/adding-a-game.md."""

from utopia_nb.core.content.effects import Effect, Source, effects_in, gather, in_force
from utopia_nb.core.content.entries import ContentEntry
from utopia_nb.core.dice.exploration import Axis, Exploration, Setting, Side
from utopia_nb.core.dice.pool import Pool
from utopia_nb.core.errors import PlayError
from utopia_nb.core.rules.game import Average, Comparison, FormStyle, Game
from utopia_nb.core.rules.play import Play
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.prompts import Option
from utopia_nb.core.state.records import (
    Calendar,
    Count,
    Key,
    Line,
    Name,
    Note,
    Protagonist,
    Record,
    Secret,
    Text,
)
from utopia_nb.publish.book.opening import Introduction
from utopia_nb.publish.book.sections import Section, sections
from utopia_nb.story.reference.articles import Reason, reasons
from utopia_nb.story.templating import render
from utopia_nb.widgets.forms.form import form_html
from utopia_nb.widgets.parts import intent, part
from utopia_nb.widgets.screen import Screen
from utopia_nb.widgets.ui_state import PanelState

__all__ = [
    "Average",
    "Axis",
    "Calendar",
    "Comparison",
    "ContentEntry",
    "Count",
    "Effect",
    "Exploration",
    "FormStyle",
    "Game",
    "Input",
    "Introduction",
    "Key",
    "Line",
    "Name",
    "Note",
    "Option",
    "PanelState",
    "Play",
    "PlayError",
    "Pool",
    "Protagonist",
    "Reason",
    "Record",
    "Screen",
    "Secret",
    "Section",
    "Setting",
    "Side",
    "Source",
    "Text",
    "effects_in",
    "form_html",
    "gather",
    "in_force",
    "intent",
    "part",
    "reasons",
    "render",
    "sections",
]
