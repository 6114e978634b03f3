"""Serve a built site on loopback, and visit it."""

import tempfile
import threading
import time
from contextlib import closing, contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.lab import find_browser

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
TIMEOUT_MS = 90_000
_STORED = """async () => {
  const script = document.querySelector("script[type=module]").src;
  const { Database } = await import(new URL("database.js", script));
  const database = new Database(`utopia-nb:${new URL(".", location).pathname}`);
  const read = async ([id, name]) => [name, new TextDecoder().decode(await database.read(id, 0))];
  return Promise.all(JSON.parse((await database.listing()) || "[]").map(read));
}"""


class _Plain(SimpleHTTPRequestHandler):
    """It compresses nothing and adds no headers. While the server is `down`, it hangs up."""

    def do_GET(self):
        if not self.server.down:
            self.server.asked.append(self.path)
            super().do_GET()

    def log_message(self, *_):
        pass


@contextmanager
def serving(folder):
    """A static server of a folder, with its `origin` and the paths that were `asked` for."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Plain, directory=folder)) as server:
        server.origin = f"http://127.0.0.1:{server.server_port}"
        server.down, server.asked = False, []
        server.handle_error = lambda *_: None  # A closed tab hangs up.
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


@contextmanager
def browser_of(playwright, *origins, profile=None, **device):
    """Chromium with a profile on the disk. It can reach these origins and nothing else."""
    expect.set_options(timeout=TIMEOUT_MS)
    hosts = [each.removeprefix("http://") for each in origins]
    rules = "".join(f"MAP {host} {host}, " for host in hosts) + "MAP * ~NOTFOUND"
    flags = [f"--host-resolver-rules={rules}", "--no-proxy-server", "--disable-gpu"]
    with tempfile.TemporaryDirectory() as new:
        context = playwright.chromium.launch_persistent_context(
            profile or new, executable_path=find_browser(), args=flags, **(device or LAPTOP)
        )
        with closing(context):
            context.set_default_timeout(TIMEOUT_MS)
            yield context


class Visitor:
    """One tab. `faults` collects what its scripts throw or log as errors."""

    def __init__(self, context, url, *, touch=False):
        self.page, self.url, self.touch, self.faults = context.new_page(), url, touch, []
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", self._note)
        self.page.goto(url, wait_until="commit")

    def _note(self, message):
        if message.type in ("error", "warning") and "net::ERR" not in message.text:
            self.faults.append(message.text.partition("\n    at ")[0])

    def wait(self):
        """Until Python has loaded and answered everything."""
        state = """() => {
          const { state } = document.getElementById("status")?.dataset ?? {};
          const has = (selector) => document.querySelector(selector);
          const busy = !has(".un-live") || has("[data-sending]");
          return state === "failed" ? state : state !== "loading" && !busy && state;
        }"""
        deadline = time.monotonic() + TIMEOUT_MS / 1000
        while not (found := self.page.evaluate(state)):
            assert time.monotonic() < deadline, ("The site never settled.", self.faults)
            self.page.wait_for_timeout(15)
        assert found != "failed", (self.page.locator("#status").inner_text(), self.faults)
        return self

    def button(self, name, *, exact=True):
        return self.page.get_by_role("button", name=name, exact=exact).first

    def press(self, name, *, exact=True):
        """Press a button, and wait for the answer."""
        return self.touch_or_click(self.button(name, exact=exact))

    def touch_or_click(self, target):
        (target.tap if self.touch else target.click)()
        return self.wait()

    def opens(self, name, *, exact=True):
        """Press a button that leads to another page."""
        before = self.page.url
        self.press(name, exact=exact)
        expect(self.page).not_to_have_url(before)
        self.page.wait_for_timeout(50)
        return self.wait()

    @property
    def box(self):
        return self.page.get_by_label("Write", exact=True)

    def write(self, text):
        self.box.fill(text)
        self.press("Add to story")
        self.shows(text)

    def shows(self, text):
        self.page.locator(".un-live", has_text=text).wait_for()

    def give(self, *files):
        """Hand files to the library, which opens their campaign."""
        self.page.get_by_label("Open a file").set_input_files(files)
        expect(self.page.locator(".un-focus")).to_be_visible()
        return self.wait()

    def download(self, name, folder, *, exact=True):
        """Press a button, and keep the file that it gives."""
        with self.page.expect_download() as coming:
            self.press(name, exact=exact)
        path = Path(folder, coming.value.suggested_filename)
        coming.value.save_as(path)
        self.wait()
        return path

    def wait_until_offline_ready(self):
        expect(self.page.locator("html[data-offline-ready]")).to_be_attached()

    def stored(self):
        """The files in the site's database, by name."""
        files = self.page.evaluate(_STORED)
        return {name: text.encode() for name, text in files}

    def take_suggestions(self):
        while (suggested := self.page.locator(".un-prompt [data-autofocus]")).count():
            self.touch_or_click(suggested.first)

    def column(self, name):
        """Bring the story or the dice into sight, where the window has room for only one."""
        if (button := self.page.locator(f"button[data-column={name}]")).is_visible():
            self.touch_or_click(button)

    def roll(self):
        self.column("dice")
        self.touch_or_click(self.page.locator(".un-side [data-key=go]"))
        self.take_suggestions()

    def play_week(self, number, text):
        """Write and roll in a week that has begun, close it, and begin the next."""
        self.take_suggestions()
        self.column("story")
        self.write(text)
        self.roll()
        self.press("Close week")
        self.press(f"Close week {number}", exact=False)
        self.take_suggestions()
        self.touch_or_click(self.page.locator("[data-due]"))
        expect(self.page.locator(".un-bar h2")).to_have_text(f"week {number + 1}")
        self.take_suggestions()
