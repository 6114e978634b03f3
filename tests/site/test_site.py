"""The site in Chromium. Each visit starts Python afresh, so the tests are few and long."""

import gzip
import random
import re
import shutil
from contextlib import closing
from io import BytesIO
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.browser.lab import Lab
from tests.browser.player import Player
from tests.browser.server import serve
from tests.site.killing import kill_again_and_again
from tests.site.visitor import PHONE, Visitor, browser_of
from tests.support.paths import ROOT
from tests.support.pictures import drawn
from utopia_nb import Campaign
from utopia_nb.hosts.web.building import build_site
from utopia_nb.publish.binder.wheel import kit_wheel
from utopia_nb.widgets import assets

pytestmark = pytest.mark.browser

DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  const event = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
  document.querySelector(".un-bar").dispatchEvent(event);
}"""
# Chromium looks at the quota again only when a write is larger than the room it last had.
OVERFILL = """() => new Promise((done) => {
  const opening = indexedDB.open("filler");
  opening.onupgradeneeded = () => opening.result.createObjectStore("filler");
  opening.onsuccess = () => {
    const writing = opening.result.transaction("filler", "readwrite");
    writing.objectStore("filler").put(new Blob([new Uint8Array(40e6)]), 1);
    writing.oncomplete = writing.onabort = () => done(writing.error?.name);
  };
  opening.onerror = () => done(opening.error.name);
})"""
# Python's worker waits for the lock, as it would on a slow phone for Python itself.
HOLD_PYTHON = """if (sessionStorage.hold) navigator.locks.request(
  `utopia-nb:${location.pathname}`, () => new Promise((done) => { window.letGo = done; }));"""


def free_roll(page):
    """The faces of the next nine d100, rolled in the last view on a page."""
    view = page.locator(".un-live").last
    view.get_by_placeholder("Any dice").fill("9d100")
    view.get_by_role("button", name="Free roll").click()
    expect(view.locator(".un-last-roll .un-die")).to_have_count(9)
    return view.locator(".un-last-roll .un-die").all_inner_texts()


def violations(page):
    """The accessibility rules that the page breaks."""
    page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
    found = page.evaluate("axe.run({ runOnly: ['wcag2a', 'wcag2aa'] })")["violations"]
    return [(each["id"], each["nodes"][0]["html"]) for each in found]


def passages(visitor, tmp_path):
    [save] = (content for name, content in visitor.stored().items() if name.endswith(".campaign"))
    (path := tmp_path / f"read-{len(save)}.campaign").write_bytes(save)
    return [each.text for each in Campaign.open(path).session.history.prose.entries.values()]


def test_three_weeks_then_offline_then_in_jupyterlab_with_the_same_dice(
    playwright, site, tmp_path, monkeypatch
):
    (home := tmp_path / "lab").mkdir()
    with serve(home) as server, browser_of(playwright, site.origin, server.origin) as browser:
        asked = []
        browser.on("request", lambda request: asked.append(request.url))
        browser.add_init_script(HOLD_PYTHON)
        visitor = Visitor(browser, site.url)
        page = visitor.page
        page.get_by_label("Name", exact=True).fill("Heist")  # Before Python has loaded.
        expect(page.get_by_role("progressbar", name="Loading")).to_be_visible()
        assert not [path for path in site.asked if re.search("/(ghosting|sphere|vault)-", path)]
        visitor.opens("New campaign")
        visitor.press("Dillion", exact=False)
        for name in ("Play as", "Begin week"):
            visitor.press(name, exact=False)
        for number in (1, 2, 3):
            visitor.play_week(number, f"Rain in week {number}.")
        visitor.write("The last of the signal.")
        visitor.wait_until_offline_ready()
        manifest = browser.new_cdp_session(page).send("Page.getInstallabilityErrors")
        assert manifest["installabilityErrors"] == []

        site.down = True
        page.evaluate("sessionStorage.hold = true")
        page.goto(site.url)
        visitor.shows("The last of the signal.")
        visitor.box.fill("Typed before Python")
        page.reload()
        expect(visitor.box).to_have_value("Typed before Python")
        visitor.box.press("End")
        visitor.box.press_sequentially(", twice.")
        page.evaluate("letGo()")
        visitor.wait().press("Add to story")
        visitor.roll()
        assert passages(visitor, tmp_path)[-2:] == [
            "The last of the signal.",
            "Typed before Python, twice.",
        ]
        backup = visitor.download("Download", tmp_path)
        to_come = free_roll(page)
        assert visitor.faults == []
        assert [url for url in asked if not url.startswith((site.url, "blob:", "data:"))] == []

        monkeypatch.setenv("JUPYTER_DATA_DIR", str(server.data_dir))
        with closing(Lab(server, browser.new_page())) as lab:
            shutil.copy(backup, lab.folder)
            lab.open(backup.name)
            lab.run_all()
            expect(Player(lab).cell).to_contain_text("Typed before Python, twice.")
            assert free_roll(lab.page) == to_come


def test_two_tabs_kills_a_full_quota_and_an_update_lose_nothing(
    playwright, site, game, tmp_path, monkeypatch
):
    neighbour = shutil.copytree(site.folder, site.folder / "other")
    with browser_of(playwright, site.origin) as browser:
        protocol = browser.new_cdp_session(browser.pages[0])

        def allow(size):
            quota = {"origin": site.origin, "quotaSize": size}
            protocol.send("Storage.overrideQuotaForOrigin", quota)

        allow(30_000_000)
        one = Visitor(browser, site.url).wait().give(game.path)
        one, shown = kill_again_and_again(one, random.Random(1), 2)
        assert len(shown) > 4
        two = Visitor(browser, one.page.url).wait()
        one.box.fill("In one tab")
        two.write("In the other.")
        one.shows("In the other.")
        one.write("In one tab, still.")
        two.page.close()

        before = one.stored()
        allow(1)
        assert one.page.evaluate(OVERFILL) == "QuotaExceededError"
        words = " ".join(f"{random.Random(n).random()}" for n in range(3000))
        one.box.fill(words)
        one.shows("no room left")
        expect(one.box).to_have_value(words)
        assert one.stored() == before
        assert one.download("Download", tmp_path).stat().st_size
        allow(200_000_000)
        one.press("Add to story")
        assert passages(one, tmp_path)[-1] == words

        # A site inside this one's path, which stays at the old version, has nothing of this one.
        other = Visitor(browser, f"{site.url}{neighbour.name}/").wait()
        other.wait_until_offline_ready()
        their_files = other.stored()
        assert not [name for name in their_files if name.endswith(".campaign")]
        theirs = [name for name in other.page.evaluate("caches.keys()") if "/other/" in name]

        style = assets.style()
        monkeypatch.setattr(assets, "style", lambda: style + "html { --edition: 2 }")
        game.week(1).write("told", "For every reader.")
        build_site(site.folder, [game.path])
        one.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(one.page.locator("#status")).to_contain_text("A new version is ready")
        one.write("Under the old version.")
        one.box.fill("Across the update.")
        one.button("Reload").click()
        expect(one.page.locator("html")).to_have_css("--edition", "2")
        one.wait()
        expect(one.box).to_have_value("Across the update.")
        assert {"In one tab, still.", "In the other.", "Under the old version."} <= {
            *passages(one, tmp_path)
        }
        assert other.stored() == their_files
        assert len(theirs) == 1
        assert theirs[0] in other.page.evaluate("caches.keys()")
        expect(other.page.locator("#status")).to_be_hidden()

        one.opens("Library")
        one.page.get_by_role("link", name="Read it, and play on").click()
        expect(one.page.locator("article")).to_contain_text("For every reader.")
        one.page.get_by_role("link", name="Play on from week 1").click()
        expect(one.page).to_have_url(re.compile("my-copy.ipynb$"))
        one.wait().shows("For every reader.")
        assert one.faults == other.faults == []


def test_on_a_phone_both_games_a_lesson_pictures_and_every_export(
    playwright, site, start, tmp_path
):
    size = sum(
        len(gzip.compress(each.read_bytes(), 1))
        for each in site.folder.rglob("*.*")
        if each.is_file()
    )
    assert size < 15_000_000
    game = start()
    game.week(1).meet("Rasa")
    with browser_of(playwright, site.origin, **PHONE) as browser:
        visitor = Visitor(browser, site.url, touch=True).wait()
        page = visitor.page

        def menu(name):
            visitor.press("Menu")
            return visitor.press(name)

        visitor.opens("1. Dice and difficulty", exact=False)
        expect(page.locator(".un-live")).to_have_count(2)
        assert page.evaluate("document.documentElement.scrollWidth") == 390
        assert violations(page) == []
        page.evaluate(DROP, ["heist.campaign", game.path.read_text("utf-8")])
        expect(page.locator(".un-focus")).to_be_visible()
        visitor.wait().play_week(1, "By touch.")

        visitor.column("story")
        with page.expect_file_chooser() as chooser:
            visitor.press("Picture", exact=False)
        chooser.value.set_files({"name": "a.png", "mimeType": "image/png", "buffer": drawn(1)})
        expect(page.locator("[data-image] img")).not_to_have_js_property("naturalWidth", 0)
        visitor.column("dice")
        page.get_by_label("Action", exact=True).select_option("fight")
        visitor.wait().roll()
        expect(page.locator(".un-board")).to_be_in_viewport()
        expect(page.locator("[data-slow-odds]")).to_have_count(0)
        visitor.roll()
        for tab in page.locator(".un-bar > .un-tabs > button").all_text_contents():
            menu(tab.strip())
            if tab.strip() == "Sphere":
                expect(page.locator("[data-graph] canvas")).to_be_visible()

        menu("Share")
        for offer in page.locator(".un-offer b").all_inner_texts():
            assert visitor.download(f"{offer} ", tmp_path, exact=False).stat().st_size > 20
        page.get_by_label("GitHub repository").fill("ada/heist")
        with ZipFile(visitor.download("Get the folder", tmp_path)) as folder:
            name, wheel = kit_wheel()
            made = ZipFile(BytesIO(folder.read(f"binder/{name}")))
        assert set(made.namelist()) == set(ZipFile(BytesIO(wheel)).namelist())

        visitor.press("Menu").opens("Library")
        assert violations(page) == []
        visitor.opens("Play on from Expenses")
        visitor.touch_or_click(page.locator("[data-due], [data-key=go]").first)
        assert "scene" in page.locator(".un-bar h2").text_content()
        assert visitor.faults == []
