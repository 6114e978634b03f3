"""Set up a private environment in `.venv`, then play or test.

python3 run.py play [FOLDER] [--port N] [--no-browser]
python3 run.py test [pytest arguments]     in parallel, unless you add -n0
"""

from __future__ import annotations

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "utopia-installed.txt"
OLDEST_PYTHON = (3, 11)


def fingerprint() -> str:
    """A digest of all that an editable install copies or records."""
    digest = hashlib.sha256(os.fsencode(ROOT))
    for path in [ROOT / "pyproject.toml", *sorted((ROOT / "labextension").glob("*.*"))]:
        digest.update(path.read_bytes())
    return digest.hexdigest()


def set_up(extras: list[str]) -> None:
    """Install the kit with these extras, unless that is already done."""
    wanted = [fingerprint(), *extras]
    installed = STAMP.read_text().split() if STAMP.exists() and PYTHON.exists() else []
    if set(wanted) <= set(installed):
        return
    print("Setting up. The first time takes a few minutes and needs the internet.", flush=True)
    if not installed and subprocess.call([sys.executable, "-m", "venv", "--clear", str(VENV)]):
        sys.exit(
            f"Could not create {VENV}. Check that the folder is writable; "
            "on Debian or Ubuntu, install the python3-venv package."
        )
    target = f".[{','.join(extras)}]" if extras else "."
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--editable", target], cwd=ROOT):
        sys.exit(
            "The install failed: pip's reason is above. Check the internet connection and run "
            f"this again. To start afresh, delete {VENV}."
        )
    STAMP.write_text("\n".join(wanted))


def hand_over(arguments: list[str], folder: Path) -> int:
    """Run the environment's Python, leaving Ctrl+C to it so that it can shut down cleanly."""
    child = subprocess.Popen([str(PYTHON), *arguments], cwd=folder)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: child.terminate())
    return child.wait()


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(
            f"utopia-nb needs Python 3.11 or newer, and this is {sys.version.split()[0]}. "
            "Get a newer one from https://www.python.org/downloads/"
        )
    if arguments[:1] == ["play"]:
        set_up([])
        return hand_over(["-P", "-m", "utopia_nb", *arguments], Path.cwd())
    if arguments[:1] == ["test"]:
        set_up(["test"])
        parallel = ["-n", "logical", "--maxprocesses", "8"]  # a later -n overrides it
        return hand_over(["-m", "pytest", *parallel, *arguments[1:]], ROOT)
    print(__doc__)
    return 0 if arguments in (["-h"], ["--help"]) else 2


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
