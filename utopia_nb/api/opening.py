"""Finding the save that `Campaign.open` means."""

import os
import sys
from pathlib import Path

from utopia_nb.core.errors import PlayError, shorten
from utopia_nb.core.session import Session
from utopia_nb.core.storage.finding import campaign_id
from utopia_nb.installed import find_game
from utopia_nb.publish.library.examples import ExampleStore, is_example


def open_session(named: Path, campaign: str | None, *, ask: bool) -> Session:
    """Open the save of this name, unless the campaign that is meant has another by now."""
    if not isinstance(campaign, str | None):
        raise PlayError(f"A campaign's id is text, not {shorten(campaign)}.")
    in_notebook = "ipykernel" in sys.modules
    save = named
    in_doubt = campaign_id(named) != campaign if campaign else in_notebook
    if in_doubt:
        campaign, save = _meant(named, campaign or "", in_notebook=in_notebook)
    is_another = bool(campaign) and campaign_id(save) not in (campaign, None)
    is_gone = is_another or not os.path.lexists(save)
    if is_gone and campaign:
        _refuse_if_put_away(named.parent, campaign)
    if is_gone and in_notebook:
        from utopia_nb.hosts.jupyter.missing_save import offer_browser_copy

        offer_browser_copy(named)
    if is_another:
        raise PlayError(
            f"{named.name} now holds a different campaign, and this one's save is not in the"
            " folder. Put it back beside the notebook, under any name, and run the cell again."
            " The start page opens the other campaign."
        )
    if save != named and os.path.lexists(named):
        print(f"This campaign's save is now {save.name}. {named.name} is another campaign.")
    return Session(ExampleStore(save) if is_example(save) else save, find_game, ask=ask)


def _refuse_if_put_away(folder: Path, campaign: str) -> None:
    for place in ("archive", "deleted"):
        if any(campaign_id(save) == campaign for save in folder.glob(f"{place}/*/*.campaign")):
            raise PlayError(
                f"This campaign is under {place.title()} on the start page. Bring it back there."
            )


def _meant(named: Path, campaign: str, *, in_notebook: bool) -> tuple[str, Path]:
    """Only the kit's opening cell can mean a campaign without giving its id."""
    from utopia_nb.publish.library.pairing import Pairing
    from utopia_nb.publish.notebook.cells import OPENING, literal_text

    save = None
    if in_notebook:
        from utopia_nb.hosts.jupyter.running_cell import running_cell

        cell, source = running_cell()
        if (found := OPENING.fullmatch(source)) and literal_text(found["save"]) == named.name:
            known, save = Pairing(named.parent).meant_by(cell, source)
            campaign = campaign or known
    if campaign and not save:
        save = Pairing(named.parent).holder(campaign, named.name)
    return campaign, save or named
