"""Bytecode for Pyodide, made by Pyodide under Node, so that no visitor has to compile anything."""

from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from utopia_nb.publish.site.downloads import PINNED, pyodide
from utopia_nb.publish.site.tools import Files, digest_of, kept, run, stored, unzipped

_SCRIPTS = {
    name: Path(__file__).with_name(name).read_bytes() for name in ("in_node.mjs", "in_pyodide.py")
}


def compiled_library(name: str, files: Mapping[str, bytes]) -> Files:
    """A library with bytecode in place of its modules."""
    modules = {path: content for path, content in files.items() if path.endswith(".py")}
    others = {path: content for path, content in files.items() if path not in modules}
    return others | _made_in_pyodide(name, "library", modules, digest_of(modules))


def compiled_kit(kit: Mapping[str, bytes], libraries: Mapping[str, bytes], warm: str) -> Files:
    """The kit with its bytecode, and whatever the function named `warm` caches beside that."""
    sources = {path: content for path, content in kit.items() if path.endswith((".py", ".html"))}
    inputs = digest_of(sources) + digest_of(libraries)
    return {**kit, **_made_in_pyodide("kit", warm, {**libraries, **kit}, inputs)}


def _made_in_pyodide(name: str, job: str, files: Mapping[str, bytes], inputs: str) -> Files:
    def make() -> Files:
        with TemporaryDirectory() as temporary:
            folder = Path(temporary)
            for path, content in {**pyodide(), **_SCRIPTS, "in.zip": stored(files)}.items():
                (folder / path).write_bytes(content)
            run("Compiling with Node", "node", "in_node.mjs", job, folder=folder)
            return unzipped((folder / "out.zip").read_bytes())

    return kept(f"bytecode-{name}", PINNED["pyodide"] + digest_of(_SCRIPTS) + inputs, make)
