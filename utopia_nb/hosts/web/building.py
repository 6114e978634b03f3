"""Every file of the site, which `utopia site` writes.

The address of each file under `kit/` changes whenever its content does.
"""

import json
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from utopia_nb.hosts.web.icon import NIGHT, icon
from utopia_nb.hosts.web.library import SiteFolder
from utopia_nb.hosts.web.pages import LIBRARY, page_at
from utopia_nb.publish.site.archives import archives, notebooks
from utopia_nb.publish.site.downloads import PINNED, pyodide_scripts
from utopia_nb.publish.site.folder import SiteFiles
from utopia_nb.publish.site.published import Published, published
from utopia_nb.publish.site.tools import Files, check_tools, digest, digest_of
from utopia_nb.story.templating import render
from utopia_nb.widgets import assets
from utopia_nb.widgets.view import View

_HERE = Path(__file__).parent
_ONLY_IN_JUPYTER = ("backup", "browser_copy", "copy_store", "notebook", "offline", "saving_first")
_PRELOADED = ("app", "archives", "database", "dropping", "python", "sections", "status", "widgets")
_DESCRIPTION = "Play solo role-playing games and keep their diary, in your browser and offline."
_ICONS = (192, 512)
# The browser itself then refuses any other host, and any script in a stranger's text.
# The sphere's library comes from Python as text, so that has to be evaluated.
_POLICY = (
    "default-src 'self' blob: data:; script-src 'self' blob: 'unsafe-eval';"
    " style-src 'self' 'unsafe-inline'; base-uri 'none'; form-action 'none'"
)


def build_site(
    folder: Path, saves: Sequence[Path] = (), report: Callable[[str], object] = lambda _: None
) -> Files:
    """Write the site into a new folder, or over an earlier build, and publish the `saves` on it.

    `report` is told each stage.
    """
    target = SiteFiles(folder)
    check_tools()
    files = site_files(published(saves), report)
    target.write(files)
    return files


def site_files(campaigns: list[Published], report: Callable[[str], object]) -> Files:
    """Contents by path."""
    own = _scripts()
    scripts, pyodide = f"kit/{digest_of(own)}/", f"kit/pyodide-{PINNED['pyodide']}/"
    lasting = {scripts + name: content for name, content in own.items()}
    lasting |= {pyodide + name: content for name, content in pyodide_scripts().items()}
    listed = {}
    for each in archives(f"{__package__}.templates:compile_templates", report):
        url = f"kit/{each.name}-{digest([each.content])}.bin"
        lasting[url] = each.content
        listed[each.name] = {"url": url, "size": len(each.content), "modules": each.modules}
    books = {f"{each.name}.html": each.book for each in campaigns}
    books |= {f"{each.name}.ipynb": each.notebook for each in campaigns}
    shelf = [{"name": each.name, "title": each.title, "byline": each.byline} for each in campaigns]
    build_id = digest_of(lasting | books)
    build = {"id": build_id, "pyodide": pyodide, "archives": listed, "published": shelf}
    page = render(
        "hosts/web/page/index.html",
        build=build | {"library": _new_library(shelf)},
        scripts=scripts,
        preloaded=[f"{name}.js" for name in _PRELOADED],
        policy=_POLICY,
        description=_DESCRIPTION,
        night=NIGHT,
    )
    files = lasting | books | {"manifest.json": _manifest(scripts), "index.html": page.encode()}
    offline = json.dumps({"id": build_id, "files": [*files], "books": [*books]})
    service_worker = (_HERE / "js" / "service_worker.js").read_bytes()
    return files | {
        "service_worker.js": f"globalThis.BUILD = {offline};\n".encode() + service_worker,
        ".nojekyll": b"",
    }


def _scripts() -> Files:
    """The page's scripts, styles and icons."""
    modules = (each for each in _HERE.glob("js/*.js") if each.stem != "service_worker")
    return {
        **{each.name: each.read_bytes() for each in sorted(modules)},
        "widgets.js": assets.script(frozenset(f"{n}.js" for n in _ONLY_IN_JUPYTER)).encode(),
        "style.css": assets.style().encode() + (_HERE / "page" / "site.css").read_bytes(),
        **{f"icon-{size}.png": icon(size) for size in _ICONS},
    }


def _new_library(published: list[dict[str, str]]) -> dict[str, object]:
    """The library as a first visitor finds it, which shows while Python loads."""
    with TemporaryDirectory() as temporary:
        shipped = Path(temporary, "notebooks")
        for name, content in notebooks().items():
            (shipped / name).parent.mkdir(parents=True, exist_ok=True)
            (shipped / name).write_bytes(content)
        folder = SiteFolder(Path(temporary, "campaigns"), shipped)
        folder.published = published
        page = page_at(LIBRARY, folder)
        frames = [{"html": each.render()} for each in page.sections if isinstance(each, View)]
    return {"address": LIBRARY, "kind": page.kind, "title": "", "sections": frames, "ui": {}}


def _manifest(scripts: str) -> bytes:
    """What a home screen needs. Its addresses are relative, so each site is an app of its own."""
    icons = [
        {"src": f"{scripts}icon-{n}.png", "sizes": f"{n}x{n}", "type": "image/png", "purpose": use}
        for n in _ICONS
        for use in ("any", "maskable")
    ]
    about = {"name": "Utopia", "description": _DESCRIPTION, "start_url": "./", "scope": "./"}
    look = {"display": "standalone", "background_color": NIGHT, "theme_color": NIGHT}
    return json.dumps({**about, **look, "icons": icons}, indent=2).encode()
