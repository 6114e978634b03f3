"""Drive a real JupyterLab in Chromium.

Tests use the `lab` fixture. A script, with `tests/` on its path, uses:

    with standalone() as lab:
        lab.notebook("demo.ipynb", "1 + 1")
        lab.shot("demo.png")
"""

import os
import re
import shutil
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import quote

import nbformat
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import expect, sync_playwright

from tests.browser.server import TIMEOUT, serve

NO_BROWSER = "No browser: install chromium, or set UTOPIA_BROWSER to a Chromium or Chrome program"
KERNELSPEC = {"name": "python3", "display_name": "Python 3", "language": "python"}

_BROWSERS = ["chromium", "chromium-browser", "google-chrome"]
# anywidget loads a widget's script as a blob.
_OUR_CODE = re.compile(r"blob:|/extensions/utopia-nb/")
_PANEL = "window.jupyterapp?.shell.currentWidget"


def find_browser():
    """The path of the browser to drive, or None."""
    names = [chosen] if (chosen := os.getenv("UTOPIA_BROWSER")) else _BROWSERS
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium():
    if not (program := find_browser()):
        raise RuntimeError(NO_BROWSER)
    expect.set_options(timeout=30_000)
    with (
        sync_playwright() as playwright,
        closing(playwright.chromium.launch(executable_path=program)) as browser,
    ):
        yield browser


@contextmanager
def standalone():
    """A `Lab` with a server and a browser of its own."""
    with (
        tempfile.TemporaryDirectory() as home,
        serve(Path(home).resolve()) as server,
        chromium() as browser,
        closing(Lab(server, browser)) as lab,
    ):
        yield lab


class Lab:
    """One page, with its own folder and workspace. Helpers act on the notebook in front."""

    def __init__(self, server, browser):
        self.server = server
        self.folder = Path(tempfile.mkdtemp(prefix="play", dir=server.root))
        shutil.copy(server.root / "start.ipynb", self.folder)
        self.outside_requests = []
        self.page_errors = []

        self._context = browser.new_context(viewport={"width": 1366, "height": 900})
        self._context.set_default_timeout(TIMEOUT * 1000 / 2)
        host = re.escape(server.origin.removeprefix("http://"))
        self._context.route(re.compile(rf"^https?://(?!{host}/)"), self._refuse_request)
        self._context.route_web_socket(
            re.compile(rf"^wss?://(?!{host}/)"), lambda ws: self.outside_requests.append(ws.url)
        )
        self.page = self._context.new_page()
        self.page.on("pageerror", lambda error: self._note_error(error.stack or error.message))
        self.page.on("console", self._note_console)
        self.page.on("dialog", lambda dialog: dialog.accept())  # "leave this page?"

    def open(self, name):
        """Open a notebook in `folder`, and wait until it has woken if it is going to."""
        path = f"{self.folder.name}/{name}"
        if self.page.url == "about:blank":
            workspace = f"{self.server.origin}/lab/workspaces/{self.folder.name}"
            self.page.goto(f"{workspace}/tree/{quote(path)}?token={self.server.token}")
        else:
            self.command("docmanager:open", path=path)
        self.wait_for(name)

    def write(self, name, *cells, trusted=True):
        """Write a notebook. A cell is the source of a code cell, or an nbformat cell."""
        cells = [new_code_cell(cell) if isinstance(cell, str) else cell for cell in cells]
        path = self.folder / name
        nbformat.write(new_notebook(cells=cells, metadata={"kernelspec": KERNELSPEC}), path)
        if trusted:
            self.server.trust(path)

    def notebook(self, name, *cells):
        """Write a notebook, open it and run all its cells."""
        self.write(name, *cells)
        self.open(name)
        self.run_all()

    def wait_for(self, name):
        """Wait until this notebook is in front and settled, as after a click that opens it."""
        self._wait_for_path(f"{self.folder.name}/{name}")

    def settle(self):
        """Wait until the extension has finished waking the notebook and the kernel is idle."""
        self.page.wait_for_function(
            f"""() => {{
              const panel = {_PANEL};
              return ["awake", "asleep"].includes(panel?.node.dataset.utopia)
                && panel.sessionContext.session?.kernel?.status === "idle"
                && !document.getElementById("jupyterlab-splash");
            }}"""
        )

    def evaluate(self, function, argument=None):
        """Like `page.evaluate`, but it fails where that would hang, as behind a dialog."""
        return self.page.evaluate(
            f"""(argument) => Promise.race([
              ({function})(argument),
              new Promise((_, fail) => setTimeout(fail, {TIMEOUT * 1000}, new Error("Timed out"))),
            ])""",
            argument,
        )

    def command(self, command, /, **arguments):
        """Run a JupyterLab command to its end."""
        self.evaluate(
            "async ([id, args]) => { await jupyterapp.commands.execute(id, args); }",
            [command, arguments],
        )

    def run_all(self):
        self.command("notebook:run-all-cells")
        self.settle()

    def restart_kernel(self):
        self.evaluate(f"() => {_PANEL}.sessionContext.restartKernel()")
        self.settle()

    def reload(self):
        """Reload the page without saving first."""
        path = self.page.evaluate(f"() => {_PANEL}.context.path")
        # JupyterLab stores its list of open tabs after a delay.
        self.page.evaluate(
            """async ([workspace, path]) => {
              const stored = () => jupyterapp.serviceManager.workspaces.fetch(workspace);
              for (let tries = 0; tries < 100; tries++) {
                const layout = (await stored()).data["layout-restorer:data"];
                if (layout?.main?.current === `notebook:${path}`) return;
                await new Promise((resolve) => setTimeout(resolve, 100));
              }
            }""",
            [self.folder.name, path],
        )
        self.page.reload()
        self._wait_for_path(path)

    def save(self):
        self.evaluate(f"() => {_PANEL}.context.save()")

    def cells(self):
        """The source of every cell, in order."""
        return self.page.evaluate(
            f"() => [...{_PANEL}.model.cells].map((cell) => cell.sharedModel.getSource())"
        )

    def outputs(self):
        """Each cell's outputs, as nbformat dictionaries."""
        return self.page.evaluate(
            f"() => [...{_PANEL}.model.cells].map((cell) => cell.toJSON().outputs ?? [])"
        )

    def theme(self, name):
        """Switch to the "dark" or "light" theme."""
        theme = f"JupyterLab {name.title()}"
        self.command("apputils:change-theme", theme=theme)
        self.page.wait_for_selector(f'body[data-jp-theme-name="{theme}"]', state="attached")
        self.page.wait_for_selector("#jupyterlab-splash", state="detached")

    def shot(self, path):
        self.page.screenshot(path=path)

    def close(self):
        """Close the page, shut its kernels down and forget its settings, such as the theme."""
        self._context.close()
        for session in self.server.api("sessions"):
            if session["path"].startswith(f"{self.folder.name}/"):
                self.server.api(f"sessions/{session['id']}", "DELETE")
        for settings in self.server.settings_dir.rglob("*.jupyterlab-settings"):
            settings.unlink()

    def _wait_for_path(self, path):
        self.page.wait_for_function(f"(path) => {_PANEL}?.context?.path === path", arg=path)
        self.settle()

    def _refuse_request(self, route):
        self.outside_requests.append(route.request.url)
        route.abort()

    def _note_console(self, message):
        # anywidget catches what a widget throws while it draws, and logs it.
        if message.type == "error":
            self._note_error(message.text)

    def _note_error(self, stack):
        if _OUR_CODE.search(stack):
            self.page_errors.append(stack)
