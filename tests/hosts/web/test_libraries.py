"""Nothing that a player clicks may need a library that the site lacks, such as pandas."""

import re
import sys
from importlib.metadata import packages_distributions

import grimp

from utopia_nb.publish.site.downloads import PINNED

# Each imports its library inside a function that only a player's own Python, or a disk, calls for.
NOT_ON_THE_SITE = {
    ("utopia_nb.core.storage.file_lock", "filelock"),
    ("utopia_nb.publish.notebook.cells", "jupyter_core"),
    ("utopia_nb.story.charts.frames", "pandas"),
    ("utopia_nb.story.charts.odds_frames", "pandas"),
    ("utopia_nb.story.pictures.scaling", "PIL"),
}
ONLY_OUTSIDE = re.compile(
    r"utopia_nb\.(api|cli|hosts\.jupyter|hosts\.web\.building|publish\.site)\b"
)


def plain(name):
    return re.sub(r"[-_.]+", "-", name).lower()


def test_every_library_that_the_screen_imports_is_on_the_site():
    graph = grimp.build_graph(
        "utopia_nb",
        include_external_packages=True,
        exclude_type_checking_imports=True,
        cache_dir=None,
    )
    wheels = (wheel for archive in PINNED["archives"].values() for wheel in archive["wheels"])
    pinned = {plain(wheel.partition("==")[0]) for wheel in wheels}
    owners = packages_distributions()
    there = {name for name in owners if pinned & set(map(plain, owners[name]))}
    there |= {*sys.stdlib_module_names, "utopia_nb", "pyodide"}
    lacking = {
        (module, imported)
        for module in graph.modules
        if not ONLY_OUTSIDE.match(module)
        for imported in graph.find_modules_directly_imported_by(module)
        if imported.partition(".")[0] not in there
    }
    assert lacking == NOT_ON_THE_SITE, "pin it in publish/site/libraries.toml, or do without"
