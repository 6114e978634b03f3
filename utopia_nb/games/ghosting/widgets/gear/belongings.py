"""A card for each thing that the character has."""

from typing import NamedTuple

from utopia_nb.games.ghosting.rules.aspects.invoking import Aspect
from utopia_nb.games.ghosting.rules.gear.catalog import Scarcity, Slots, Trait
from utopia_nb.games.ghosting.rules.gear.flaws import flaws_of
from utopia_nb.games.ghosting.rules.gear.inventory import Held, owned
from utopia_nb.games.ghosting.rules.gear.upgrades import fittings_for, switches
from utopia_nb.games.ghosting.rules.play import GhostingPlay
from utopia_nb.story.templating import render


class ItemCard(NamedTuple):
    """An item, and what can be done with it."""

    held: Held
    traits: list[Trait]
    """Those worth telling its owner of."""
    flaws: list[Aspect]
    slots: int
    fits: dict[str, Trait]
    """What its slots can hold, by name."""
    can_activate: bool

    @property
    def takes_programs(self) -> bool:
        """Whether what it holds has a subject."""
        return any(trait.category == "program" for trait in self.fits.values())


def belongings_html(play: GhostingPlay) -> str:
    """The character's gear. The first weapon is the one in hand."""
    idle = [option.name for option in switches(play)]
    cards = [
        ItemCard(
            held,
            [t for t in held.traits if t.cost and not _only_matters_to_buyers(t)],
            flaws_of(play, play.character, held.name),
            held.total(Slots),
            {trait.name: trait for trait in fittings_for(play, held)},
            held.name in idle,
        )
        for held in owned(play, play.character)
    ]
    return render("ghosting/widgets/gear/belongings.html", cards=cards)


def _only_matters_to_buyers(trait: Trait) -> bool:
    return any(isinstance(effect, Scarcity) for effect in trait.effects[:1])
