"""A week on the site, and one in JupyterLab, in Firefox and in WebKit.

Playwright drives only its own builds of these, so they are driven through WebDriver. They need
`firefox-esr` and `geckodriver`, and `webkit2gtk-driver` and `xvfb`.
"""

import os
import shutil
import subprocess
from contextlib import ExitStack

import pytest
from selenium import webdriver
from selenium.common import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.server import serve
from tests.support.notebooks import write_notebook
from utopia_nb import Campaign

pytestmark = pytest.mark.browser

NEEDS = {"firefox": ("firefox-esr", "geckodriver"), "webkit": ("WebKitWebDriver", "Xvfb")}
MOVING = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
FIND = """const [selector, words] = arguments;
  if (document.querySelector("[data-sending], #status[data-state=loading]")) return null;
  const found = [...document.querySelectorAll(`.un-live ${selector}`)].findLast(
    (each) => each.offsetWidth && each.textContent.trim().startsWith(words));
  found?.scrollIntoView({ block: "nearest" });
  return found;"""
WATCH = """window.faults = [];
  addEventListener("error", (event) => faults.push(`${event.filename} ${event.message}`));
  addEventListener("unhandledrejection", (event) => faults.push(`${event.reason?.stack}`));"""


def firefox(_):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.add_argument("-headless")
    options.set_preference("network.dns.disabled", True)  # It reaches only the tests' servers.
    options.set_preference("network.proxy.type", 0)
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit(stack):
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1000x24"]
    screen = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
    stack.callback(screen.terminate)
    display = f":{screen.stdout.readline().strip()}"
    # Emulating a GPU would take most of the processor.
    environment = os.environ | {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


class Hand:
    """A player with a real pointer and keyboard."""

    def __init__(self, driver):
        self.driver = driver
        self.until = WebDriverWait(driver, 120, 0.05, MOVING).until

    def find(self, selector, words=""):
        return self.until(lambda d: d.execute_script(FIND, selector, words), f"{selector} {words}")

    def press(self, words, selector="button"):
        self.until(lambda _: self.find(selector, words).click() or True, f"{selector} {words}")

    def take_suggestions(self):
        while self.find(".un-bar") and self.driver.find_elements(By.CSS_SELECTOR, ".un-prompt"):
            self.press("", ".un-prompt [data-autofocus]")

    def play_week(self):
        self.find(".un-bar")
        self.driver.execute_script(WATCH)
        self.press("Begin week")
        self.take_suggestions()
        self.find(".un-compose").send_keys("Rain on the wharf.")
        self.press("Add to story")
        self.find(".un-prose p", "Rain on the wharf.")
        self.press("", ".un-side [data-key=go]")
        self.take_suggestions()
        self.find(".un-last-roll .un-die")
        self.press("Sphere")
        self.press("New NPC")
        self.find("[data-graph] canvas")
        self.press("Play", ".un-tabs > button")
        self.press("Close week")
        self.press("Close week 1")
        self.take_suggestions()
        self.press("", "[data-due]")
        self.find(".un-bar h2", "week 2")
        self.take_suggestions()
        faults = self.driver.execute_script("return faults")
        assert [each for each in faults if "blob:" in each or "/kit/" in each] == []


@pytest.fixture(params=[firefox, webkit])
def hand(request):
    if missing := [each for each in NEEDS[request.param.__name__] if not shutil.which(each)]:
        pytest.skip(f"Install {' and '.join(missing)}")
    with ExitStack() as stack:
        driver = stack.enter_context(request.param(stack))
        driver.set_window_size(1366, 900)
        yield Hand(driver)


def test_a_week_on_the_site_is_there_offline(hand, site):
    hand.driver.get(site.url)
    hand.press("New campaign")
    hand.press("Dillion")
    hand.press("Play as")
    hand.play_week()
    hand.find(".un-compose").send_keys("Not yet added")
    hand.until(lambda driver: driver.find_elements(By.CSS_SELECTOR, "html[data-offline-ready]"))
    site.down = True
    hand.driver.get(site.url)
    assert hand.find(".un-compose").get_property("value") == "Not yet added"
    hand.press("Add to story")
    hand.find(".un-prose p", "Not yet added")


def test_a_week_in_jupyterlab_is_in_the_save(hand, tmp_path):
    with serve(tmp_path) as server:
        game = Campaign.start(server.root / "heist.campaign", character="Dillion", seed=7)
        write_notebook(server.root / "heist.ipynb", save_name="heist.campaign", title="Heist")
        server.trust(server.root / "heist.ipynb")
        hand.driver.get(f"{server.origin}/lab/tree/heist.ipynb?token={server.token}")
        hand.play_week()
    assert [entry.text for entry in game.week(1).entries] == ["Rain on the wharf."]
    assert game.week().number == 2
