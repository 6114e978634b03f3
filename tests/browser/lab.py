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
from urllib.parse import quote, urlsplit

import nbformat
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import expect, sync_playwright

from tests.browser.server import TIMEOUT, serve

NO_BROWSER = "No browser: install chromium, or set UTOPIA_BROWSER to a Chromium or Chrome program"
KERNELSPEC = {"name": "python3", "display_name": "Python 3", "language": "python"}
VIEWPORT = {"width": 1366, "height": 900}

_BROWSERS = ["chromium", "chromium-browser", "google-chrome"]
# anywidget loads a widget's script as a blob.
_OUR_CODE = re.compile(r"blob:|/extensions/utopia-nb/")
_POLL_MS = 25  # By default Playwright draws frame after frame while it waits.
_PANEL = "window.jupyterapp?.shell.currentWidget"
_CLEAR = """async () => {
  for (const widget of [...jupyterapp.shell.widgets("main")]) widget.dispose();
  await jupyterapp.commands.execute("apputils:dismiss-notification");
  await jupyterapp.serviceManager.sessions.refreshRunning();
  const ask = (query) => new Promise((done) => { query.onsuccess = () => done(query.result); });
  for (const { name } of await indexedDB.databases()) {
    const database = await ask(indexedDB.open(name));
    for (const store of database.objectStoreNames) {
      await ask(database.transaction(store, "readwrite").objectStore(store).clear());
    }
    database.close();
  }
  localStorage.clear();
  return !document.querySelector(".jp-Dialog, .un-live");
}"""


def find_browser():
    """The path of the browser to drive, or None."""
    names = [chosen] if (chosen := os.getenv("UTOPIA_BROWSER")) else _BROWSERS
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium(server, *flags):
    """A browser context that can reach this server and nothing else."""
    if not (program := find_browser()):
        raise RuntimeError(NO_BROWSER)
    expect.set_options(timeout=30_000)
    # Playwright's `route` could refuse the rest too, but it turns the browser's caches off.
    host = server.origin.removeprefix("http://")
    offline = [f"--host-resolver-rules=MAP {host} {host}, MAP * ~NOTFOUND", "--no-proxy-server"]
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as profile:
        browser = playwright.chromium.launch_persistent_context(
            profile, executable_path=program, args=[*offline, *flags], viewport=VIEWPORT
        )
        with closing(browser):
            browser.set_default_timeout(TIMEOUT * 1000 / 2)
            browser.on("dialog", lambda dialog: dialog.accept())  # "leave this page?"
            yield browser


@contextmanager
def standalone():
    """A `Lab` with a server and a browser of its own."""
    with (
        tempfile.TemporaryDirectory() as home,
        serve(Path(home).resolve()) as server,
        chromium(server) as browser,
        closing(Lab(server, browser.pages[0])) as lab,
    ):
        yield lab


def replace_page(browser, server):
    """Swap the browser's pages for a blank one, and forget what they stored."""
    old, page = browser.pages, browser.new_page()
    for each in old:
        each.close()
    stores = {"origin": server.origin, "storageTypes": "indexeddb,local_storage"}
    browser.new_cdp_session(page).send("Storage.clearDataForOrigin", stores)


class Lab:
    """A new folder, and a page that is blank or holds an empty JupyterLab.

    Helpers act on the notebook in front.
    """

    def __init__(self, server, page):
        self.server, self.page = server, page
        self.folder = Path(tempfile.mkdtemp(prefix="play", dir=server.root))
        shutil.copy(server.root / "start.ipynb", self.folder)
        self.outside_requests = []
        self.page_errors = []
        self._listeners = {
            "request": self._note_request,
            "websocket": self._note_request,
            "pageerror": self._note_exception,
            "console": self._note_console,
        }
        for event, listener in self._listeners.items():
            page.on(event, listener)

    def open(self, name):
        """Open a notebook in `folder`, and wait until it has woken if it is going to."""
        if self.page.url == "about:blank":
            self.page.goto(self._url(name, workspace=self.folder.name))
        else:
            self.command("docmanager:open", path=f"{self.folder.name}/{name}")
        self.wait_for(name)

    def second_tab(self, name):
        """Another page of the same browser, which is opening this notebook."""
        page = self.page.context.new_page()
        page.goto(self._url(name, workspace=f"second-{self.folder.name}"))
        return page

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
            }}""",
            polling=_POLL_MS,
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
            """async (path) => {
              const workspace = location.pathname.split("/")[3];
              const stored = () => jupyterapp.serviceManager.workspaces.fetch(workspace);
              for (let tries = 0; tries < 100; tries++) {
                const layout = (await stored()).data["layout-restorer:data"];
                if (layout?.main?.current === `notebook:${path}`) return;
                await new Promise((resolve) => setTimeout(resolve, 100));
              }
            }""",
            path,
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

    def clear(self):
        """Empty the page for another `Lab`. False if only a new page will do."""
        if "/lab/workspaces/" not in self.page.url or self._settings():
            return self.page.url == "about:blank"
        for page in self.page.context.pages:
            if page != self.page:
                page.close()
        self.page.unroute_all()
        self.page.set_viewport_size(VIEWPORT)
        self.page.emulate_media(reduced_motion="no-preference")
        return self.evaluate(_CLEAR)

    def close(self):
        """Shut the folder's kernels down, and forget settings such as the theme."""
        for event, listener in self._listeners.items():
            self.page.remove_listener(event, listener)
        for session in self.server.api("sessions"):
            if session["path"].startswith(f"{self.folder.name}/"):
                self.server.api(f"sessions/{session['id']}", "DELETE")
        for settings in self._settings():
            settings.unlink()

    def _settings(self):
        return list(self.server.settings_dir.rglob("*.jupyterlab-settings"))

    def _url(self, name, workspace):
        path = quote(f"{self.folder.name}/{name}")
        return (
            f"{self.server.origin}/lab/workspaces/{workspace}/tree/{path}?token={self.server.token}"
        )

    def _wait_for_path(self, path):
        self.page.wait_for_function(
            f"(path) => {_PANEL}?.context?.path === path", arg=path, polling=_POLL_MS
        )
        self.settle()

    def _note_request(self, request):
        url = urlsplit(request.url)
        if url.netloc not in ("", urlsplit(self.server.origin).netloc):
            self.outside_requests.append(request.url)

    def _note_exception(self, error):
        self._note_error(error.stack or error.message)

    def _note_console(self, message):
        # anywidget catches what a widget throws while it draws, and logs it.
        if message.type == "error":
            self._note_error(message.text)

    def _note_error(self, stack):
        if _OUR_CODE.search(stack):
            self.page_errors.append(stack)
