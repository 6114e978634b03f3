"""Homebrew packs: switching them on, and saying when one is gone or broken."""

from utopia_nb.core.content.packs import used_packs
from utopia_nb.story.templating import render
from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen


@part("card", order=95)
def homebrew(screen: Screen) -> str:
    """The packs in use, and the files nearby that could be."""
    folder, used = screen.session.pack_folder, used_packs(screen.session.history.state)
    return render(
        "widgets/panels/homebrew/homebrew.html",
        used={pack: folder.title(pack) for pack in used},
        spare=[pack for pack in folder.nearby() if pack not in used],
        can_paste=screen.stage == "open",
    )


@part("builder", order=95)
def homebrew_first(screen: Screen) -> str:
    """The same card before there is a character, whom a pack may give an origin."""
    return f'<div class="un-page" data-key="homebrew">{homebrew(screen)}</div>'


@part(
    "status", order=95, shown=lambda s: s.session.pack_folder.gone or s.session.pack_folder.faults
)
def pack_trouble(screen: Screen) -> str:
    """What is wrong with a pack, in sight before any roll."""
    folder = screen.session.pack_folder
    gone = [pack for pack in folder.gone if pack in folder.texts]
    return render("widgets/panels/homebrew/pack_trouble.html", gone=gone, faults=folder.faults)
