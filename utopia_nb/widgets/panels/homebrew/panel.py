"""Homebrew packs: switching them on, and saying when one is gone or broken."""

from base64 import b64decode
from pathlib import Path

from utopia_nb.core.content.packs import (
    HOMEBREW,
    LARGEST_PACK,
    SUFFIXES,
    parse_pack,
    text_of,
    used_packs,
)
from utopia_nb.core.errors import PlayError, shorten
from utopia_nb.core.storage.disk import put
from utopia_nb.core.storage.file_names import slug
from utopia_nb.story.templating import render
from utopia_nb.widgets.parts import Intent, intent, part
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


@intent
def take_pack(screen: Screen, message: Intent) -> None:
    """Put a pack's file in the `homebrew` folder. One of the same name is kept under another."""
    from utopia_nb.publish.files.replacing import replace  # Slow to import.

    file, session = Path(message["name"]), screen.session
    if file.suffix.lower() not in SUFFIXES:
        raise PlayError(f"{shorten(file.name)} is not a pack, which ends in {', '.join(SUFFIXES)}.")
    folder, content = session.pack_folder, b64decode(message["content"])
    if len(content) > LARGEST_PACK:
        raise PlayError(f"{file.name} is larger than the 1 MB a pack may be. Split it.")
    if faults := parse_pack(file.name, text_of(content), session.game, folder.entries).faults:
        raise PlayError(" ".join(faults[:5]))
    named = [each for each in folder.nearby() if Path(each).name == file.name]
    name = next(iter(named), f"{HOMEBREW}/{slug(file.stem)}{file.suffix.lower()}")
    path, report = folder.locate(name), ""
    if path.is_file() and path.read_bytes() != content:
        folder.locate(HOMEBREW).mkdir(exist_ok=True)
        report = replace(path, content, folder.locate(f"{HOMEBREW}/earlier"))
    else:
        put(path, content)
    session.refresh()
    then = "is up to date" if name in folder.texts else "is listed under Homebrew. Press Use"
    screen.notice = f"{name} {then}. {report}".strip()
