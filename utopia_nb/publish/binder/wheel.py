"""The running kit as a wheel, for a folder that must install it without a package index."""

from base64 import urlsafe_b64encode
from hashlib import sha256
from importlib.metadata import distribution
from pathlib import Path

import nbformat

from utopia_nb.core.shipped import shipped
from utopia_nb.core.storage.file_names import zipped
from utopia_nb.publish.notebook.cells import notebook_bytes

_PACKAGE = Path(__file__).parents[2]
_EXTENSION = "share/jupyter/labextensions/utopia-nb"
_WHEEL = b"Wheel-Version: 1.0\nGenerator: utopia-nb\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def start_notebook() -> bytes:
    """The start page, without the list of campaigns that running it in place may have left."""
    return without_outputs(shipped("notebooks") / "start.ipynb")


def without_outputs(path: Path) -> bytes:
    """A notebook as it was before it ran."""
    notebook = nbformat.read(path, as_version=4)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.update(outputs=[], execution_count=None)
    notebook.metadata.pop("widgets", None)
    return notebook_bytes(notebook)


def kit_wheel() -> tuple[str, bytes]:
    """The wheel's name and content. Of the notebooks, where people play, it has only the first."""
    kit = distribution("utopia-nb")
    stem = f"utopia_nb-{kit.version}"
    installed = {file.as_posix(): Path(str(file.locate())) for file in kit.files or ()}
    files = {
        f"utopia_nb/{name}": content
        for name, content in _files(_PACKAGE).items()
        if not name.startswith("notebooks/")
    }
    files |= {f"utopia_nb/data/{name}": data for name, data in _files(shipped("data")).items()}
    files["utopia_nb/notebooks/start.ipynb"] = start_notebook()
    # A checkout has the extension beside the package. An installed kit lists where it went.
    extension = _files(_PACKAGE.parent / "labextension") or {
        name.partition(f"{_EXTENSION}/")[2]: path.read_bytes()
        for name, path in installed.items()
        if f"{_EXTENSION}/" in name
    }
    files |= {f"{stem}.data/data/{_EXTENSION}/{name}": data for name, data in extension.items()}
    about = f"{stem}.dist-info"
    for name in ("METADATA", "entry_points.txt", "licenses/LICENSE"):
        files[f"{about}/{name}"] = installed[f"{about}/{name}"].read_bytes()
    files[f"{about}/WHEEL"] = _WHEEL
    record = [f"{name},sha256={_digest(data)},{len(data)}\n" for name, data in files.items()]
    files[f"{about}/RECORD"] = "".join([*record, f"{about}/RECORD,,\n"]).encode()
    return f"{stem}-py3-none-any.whl", zipped(files)


def _files(folder: Path) -> dict[str, bytes]:
    """A folder's files, less the hidden and the compiled, which holds local paths."""
    names = (path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file())
    return {
        name.as_posix(): (folder / name).read_bytes()
        for name in names
        if not any(part.startswith((".", "__pycache__")) for part in name.parts)
    }


def _digest(content: bytes) -> str:
    return urlsafe_b64encode(sha256(content).digest()).rstrip(b"=").decode()
