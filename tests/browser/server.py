"""A real JupyterLab, started by `utopia play` from this checkout with throwaway settings."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

import nbformat
from nbformat.sign import NotebookNotary

CHECKOUT = Path(__file__).resolve().parents[2]
TIMEOUT = 120  # seconds
USE_STAND_IN = """
import os, runpy
if os.path.exists("stand_in.py"):
    import utopia_nb
    _stand_in = runpy.run_path("stand_in.py")
    utopia_nb.Campaign, utopia_nb.start_page = _stand_in["Campaign"], _stand_in["start_page"]
"""


@dataclass(frozen=True)
class Server:
    origin: str
    token: str
    home: Path

    @property
    def root(self):
        """The player's folder, which holds `start.ipynb`."""
        return self.home / "campaigns"

    @property
    def data_dir(self):
        """Where the server looks up trust."""
        return self.home / "data"

    @property
    def settings_dir(self):
        return self.home / "settings"

    def api(self, path, method="GET"):
        request = Request(
            f"{self.origin}/api/{path}",
            method=method,
            headers={"Authorization": f"token {self.token}"},
        )
        with build_opener(ProxyHandler({})).open(request, timeout=TIMEOUT) as response:
            return json.loads(response.read() or "null")

    def trust(self, path):
        with NotebookNotary(data_dir=str(self.data_dir)) as notary:
            notary.sign(nbformat.read(path, as_version=4))


@contextmanager
def serve(home):
    """Run a server that keeps all its files, `server.log` too, under the folder `home`."""
    log = home / "server.log"
    command = ["-m", "utopia_nb", "play", "campaigns", "--no-browser", f"--port={_free_port()}"]
    environment = _environment(home)
    with log.open("wb") as output:
        process = subprocess.Popen(
            [sys.executable, *command],
            cwd=home,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
        )
    try:
        yield Server(*_wait_until_listening(process, log), home)
    finally:
        process.terminate()
        process.wait(TIMEOUT)


def _environment(home):
    # The checkout's own extension and package win over those installed.
    shutil.copytree(
        CHECKOUT / "labextension", home / "path/labextensions/utopia-nb", dirs_exist_ok=True
    )
    (home / "config").mkdir(exist_ok=True)
    (home / "config/jupyter_lab_config.json").write_text(
        json.dumps({"LabApp": {"expose_app_in_browser": True}}), "utf-8"
    )
    startup = home / "ipython/profile_default/startup"
    startup.mkdir(parents=True, exist_ok=True)
    (startup / "stand_in.py").write_text(USE_STAND_IN, "utf-8")
    python_path = [str(CHECKOUT), os.getenv("PYTHONPATH")]
    return os.environ | {
        "PYTHONPATH": os.pathsep.join(filter(None, python_path)),
        "JUPYTER_PATH": str(home / "path"),
        "JUPYTER_CONFIG_DIR": str(home / "config"),
        "JUPYTER_DATA_DIR": str(home / "data"),
        "JUPYTER_RUNTIME_DIR": str(home / "runtime"),
        "JUPYTERLAB_SETTINGS_DIR": str(home / "settings"),
        "IPYTHONDIR": str(home / "ipython"),
    }


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def _wait_until_listening(process, log):
    """The origin and token that `utopia play` printed."""
    deadline = time.monotonic() + TIMEOUT
    while process.poll() is None and time.monotonic() < deadline:
        if found := re.search(
            r"Play at (http://[\d.]+:(\d+))\S*token=(\w+)\s", log.read_text("utf-8")
        ):
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", int(found[2]))) == 0:
                    return found[1], found[3]
        time.sleep(0.1)
    raise RuntimeError(f"JupyterLab did not start:\n{log.read_text('utf-8')}")
