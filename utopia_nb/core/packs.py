"""Homebrew packs: content files beside the save that a campaign has switched on."""

from utopia_nb.core.records import CAMPAIGN, Record
from utopia_nb.core.state import State


class Homebrew(Record):
    """The packs in use, as paths relative to the save's folder; later ones win."""

    kind = CAMPAIGN
    packs: tuple[str, ...] = ()


def used_packs(state: State) -> tuple[str, ...]:
    """The paths of a campaign's packs."""
    homebrew = state.find(Homebrew, CAMPAIGN)
    return homebrew.packs if homebrew else ()
