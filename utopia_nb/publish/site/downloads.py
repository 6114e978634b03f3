"""Pyodide from npm and the libraries from pip, at the versions in `libraries.toml`."""

import json
import re
import sys
import tarfile
import tomllib
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from utopia_nb.publish.site.tools import Files, kept, run, unzipped

PINNED = tomllib.loads(Path(__file__).with_name("libraries.toml").read_text("utf-8"))
_UNUSED = re.compile("|".join(PINNED["unused"]))


def pyodide() -> Files:
    """The files of its npm package."""
    package = f"pyodide@{PINNED['pyodide']}"

    def download() -> Files:
        with TemporaryDirectory() as folder:
            doing = f"Downloading {package} with npm"
            run(doing, "npm", "pack", "--ignore-scripts", package, folder=Path(folder))
            with tarfile.open(next(Path(folder).glob("*.tgz"))) as archive:
                opened = {Path(each.name).name: archive.extractfile(each) for each in archive}
                return {name: file.read() for name, file in opened.items() if file}

    return kept("pyodide", package, download)


def pyodide_scripts() -> Files:
    """Its scripts, as .js files, since a plain server may not know the type of an .mjs."""
    files = pyodide()
    # Its list of packages would send it to another host for them.
    no_packages = json.loads(files["pyodide-lock.json"]) | {"packages": {}}
    return {
        "pyodide.js": files["pyodide.mjs"],
        "pyodide.asm.js": files["pyodide.asm.mjs"],
        "pyodide-lock.json": json.dumps(no_packages).encode(),
    }


def wheels(archive: str) -> Files:
    """The files of the wheels in one archive."""
    arguments = [
        *("-m", "pip", "download", "--no-deps", "--only-binary=:all:"),
        f"--python-version={PINNED['python']}",
        *(f"--platform={each}" for each in PINNED["platforms"]),
        *PINNED["archives"][archive]["wheels"],
    ]

    def download() -> Files:
        with TemporaryDirectory() as folder:
            run("Downloading libraries with pip", sys.executable, *arguments, folder=Path(folder))
            each = (unzipped(wheel.read_bytes()) for wheel in sorted(Path(folder).glob("*.whl")))
            return {name: content for files in each for name, content in files.items()}

    files = used(kept(f"wheels-{archive}", " ".join(arguments), download))
    if "pyvis/__init__.py" in files:
        files["pyvis/__init__.py"] = b""  # It imports IPython. The kit wants only pyvis's script.
    return files


def used(files: Mapping[str, bytes]) -> Files:
    """Some files, less those that the kit never reads."""
    return {name: content for name, content in files.items() if not _UNUSED.fullmatch(name)}
