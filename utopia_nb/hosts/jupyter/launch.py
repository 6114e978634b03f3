"""Open JupyterLab on the start page, in the player's own folder."""

import json
import os
import secrets
import tempfile
import warnings
from contextlib import suppress
from pathlib import Path
from typing import Any

import nbformat

from utopia_nb.core.errors import PlayError
from utopia_nb.core.shipped import shipped
from utopia_nb.hosts.jupyter.kernel import provide_kernel
from utopia_nb.publish.library.pairing import Pairing
from utopia_nb.publish.notebook.cells import trust

DEFAULT_FOLDER = Path("~/utopia-campaigns")
DEFAULT_PORT = 8888
START_URL = "/lab/tree/start.ipynb"

_PAGE_CONFIG = {
    "disabledExtensions": {"@jupyterlab/apputils-extension:announcements": True},
    "utopiaPlay": True,  # tells our extension to fold the sidebar away
}


def play(folder: Path, *, port: int = DEFAULT_PORT, open_browser: bool = True) -> None:
    """Serve JupyterLab from `folder` until the player stops it."""
    from jupyterlab.labapp import LabApp  # slow to import, and no other command needs it

    folder = folder.expanduser().resolve()
    prepare_folder(folder)
    Pairing(folder)  # Remembers the saves of notebooks that state no id, before any is renamed.
    token = secrets.token_hex(24)
    with tempfile.TemporaryDirectory(prefix="utopia-") as config:
        _configure_environment(Path(config))
        provide_kernel(Path(config))
        _allow_early_hang_ups()
        options = lab_arguments(folder, port=port, token=token, open_browser=open_browser)
        # Voila, if installed, switches on Jupyter's warnings to its own developers.
        with warnings.catch_warnings(record=True):
            server = LabApp.initialize_server(argv=options)
        print(
            f"Your campaigns are kept in {folder}\n"
            f"Play at http://127.0.0.1:{server.port}{START_URL}?token={token}\n"
            "Keep this window open while you play. Press Ctrl+C here to stop.",
            flush=True,
        )
        server.start()


def prepare_folder(folder: Path) -> None:
    """Copy in the shipped notebooks that `folder` lacks, never replacing a file."""
    source = shipped("notebooks")
    for original in sorted(source.rglob("*")):
        name = original.relative_to(source)
        if original.is_dir() or _is_litter(name):
            continue
        try:
            _copy_if_absent(original, folder / name)
        except OSError as error:
            raise PlayError(
                f"Cannot write to {error.filename or folder} ({error.strerror}). "
                "Choose another folder: utopia play FOLDER"
            ) from error
        if original.suffix == ".ipynb":
            # A signature is of the content, so it covers no copy that differs from ours.
            trust(nbformat.read(original, as_version=4))


def lab_arguments(folder: Path, *, port: int, token: str, open_browser: bool) -> list[str]:
    """JupyterLab's options. They outrank the player's own Jupyter configuration."""
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    return [
        "--ServerApp.ip=127.0.0.1",
        f"--ServerApp.port={port}",
        "--ServerApp.base_url=/",
        f"--IdentityProvider.token={token}",
        f"--ServerApp.root_dir={folder}",
        f"--ServerApp.allow_root={is_root}",
        f"--ServerApp.open_browser={open_browser}",
        "--ServerApp.answer_yes=True",
        "--ServerApp.log_level=ERROR",
        "--MappingKernelManager.transport_encryption=auto",
        "--LabApp.log_level=ERROR",
        f"--LabApp.open_browser={open_browser}",
        f"--LabApp.default_url={START_URL}",
        f"--LabApp.workspaces_dir={folder / '.workspaces'}",
        # These three would otherwise reach the internet.
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]


def _configure_environment(config: Path) -> None:
    """Set what has no command-line option, without touching the player's own configuration."""
    (config / "labconfig").mkdir()
    (config / "labconfig" / "page_config.json").write_text(json.dumps(_PAGE_CONFIG))
    paths = [str(config), os.environ.get("JUPYTER_CONFIG_PATH")]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, paths))
    # This environment's kernel and extensions win over any of the same name elsewhere.
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"


def _allow_early_hang_ups() -> None:
    """Jupyter Server prints a traceback if a page is closed or reloaded while its kernel starts."""
    from jupyter_server.services.kernels.websocket import KernelWebsocketHandler
    from tornado.web import Finish

    wait_for_kernel: Any = KernelWebsocketHandler.pre_get

    async def pre_get(handler: KernelWebsocketHandler) -> None:
        await wait_for_kernel(handler)
        if handler.connection is None:
            raise Finish

    KernelWebsocketHandler.pre_get = pre_get  # type: ignore[method-assign]


def _is_litter(name: Path) -> bool:
    """Whether this was left behind by running a notebook in a checkout."""
    return name.suffix == ".lock" or any(part.startswith((".", "__")) for part in name.parts)


def _copy_if_absent(original: Path, copy: Path) -> None:
    copy.parent.mkdir(parents=True, exist_ok=True)
    with suppress(FileExistsError), copy.open("xb") as file:
        file.write(original.read_bytes())
