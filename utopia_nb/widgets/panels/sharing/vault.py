"""Bringing in notes: the browser sends the files, and the player sees a preview first."""

from base64 import b64decode
from dataclasses import dataclass, field
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from markupsafe import Markup

from utopia_nb.core.errors import PlayError
from utopia_nb.publish.vault.files import check_size, in_memory
from utopia_nb.story.templating import render
from utopia_nb.widgets.parts import Intent, Reply, background_intent, intent
from utopia_nb.widgets.screen import Screen

if TYPE_CHECKING:
    from utopia_nb.publish.vault.bringing_in import Import


@dataclass
class Upload:
    """Files on their way in. `found` is what they would add to the campaign at step `head`."""

    expected: int
    files: dict[str, bytearray] = field(default_factory=dict)
    size: int = 0
    found: "Import | None" = None
    head: str = ""


_UPLOADS: WeakKeyDictionary[Screen, Upload] = WeakKeyDictionary()


def is_uploading(screen: Screen) -> bool:
    """Whether files are being read or previewed."""
    return screen in _UPLOADS


def bring_in_html(screen: Screen) -> Markup:
    """The choice of files, their progress, or their preview."""
    upload = _UPLOADS.get(screen)
    report = upload and upload.found and upload.found.report
    unit = screen.session.game.unit
    return render("widgets/panels/sharing/vault.html", upload=upload, report=report, unit=unit)


@intent
def begin_vault(screen: Screen, message: Intent) -> None:
    """Expect a number of `files`."""
    check_size(message["files"], 0)
    _UPLOADS[screen] = Upload(message["files"])


@background_intent
def take_vault_file(screen: Screen, message: Intent) -> Reply:
    """Add a `piece` to the file with a `name`."""
    if (upload := _UPLOADS.pop(screen, None)) is None:
        return {"failed": True}  # It was cancelled.
    upload.files.setdefault(message["name"], bytearray()).extend(
        piece := b64decode(message["piece"])
    )
    upload.size += len(piece)
    check_size(len(upload.files), upload.size)
    _UPLOADS[screen] = upload
    return {"unchanged": True}


@intent
def preview_vault(screen: Screen, _message: Intent) -> None:
    """Work out what the files would add."""
    if upload := _UPLOADS.pop(screen, None):
        _import_of(screen, upload)
        _UPLOADS[screen] = upload


@intent
def bring_in_vault(screen: Screen, _message: Intent) -> None:
    """Add what the preview showed."""
    if not (upload := _UPLOADS.get(screen)):
        raise PlayError("Choose the files again.")
    with screen.session.transaction():
        (found := _import_of(screen, upload)).save()
    del _UPLOADS[screen]
    screen.notice = f"Brought in. {found.report.summary}"


@intent
def cancel_vault(screen: Screen, _message: Intent) -> None:
    """Forget the files."""
    _UPLOADS.pop(screen, None)


def _import_of(screen: Screen, upload: Upload) -> "Import":
    from utopia_nb.publish.vault.bringing_in import Import  # Slow to import.

    session = screen.session
    if upload.found is None or upload.head != session.history.head:
        files = in_memory({name: bytes(content) for name, content in upload.files.items()})
        upload.found, upload.head = Import(session, files), session.history.head
    return upload.found
