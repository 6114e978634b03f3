"""Fixtures for tests in a real JupyterLab. Every test that uses them is marked `browser`."""

import os
from contextlib import closing

import pytest

from tests.browser.lab import NO_BROWSER, Lab, chromium, find_browser, replace_page
from tests.browser.server import serve

FRUGAL = ["--disable-gpu", "--js-flags=--max-opt=1 --single-threaded-gc --min-semi-space-size=32"]
"""Emulating a GPU, and optimizing scripts that run for seconds, cost more than they save."""


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "chromium_browser" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="session")
def lab_server(tmp_path_factory):
    if not find_browser():
        (pytest.fail if os.getenv("CI") else pytest.skip)(NO_BROWSER)
    with serve(tmp_path_factory.mktemp("lab")) as server:
        yield server


# Not for the session: Playwright's event loop would be running in every later test.
@pytest.fixture(scope="package")
def chromium_browser(lab_server):
    with chromium(lab_server, *FRUGAL) as browser:
        yield browser


@pytest.fixture
def lab(chromium_browser, lab_server, monkeypatch, request):
    """Loading JupyterLab costs more than most tests, so a test that passes hands its page on."""
    # The server then trusts what a test writes with `write_notebook`.
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(lab_server.data_dir))
    if request.node.get_closest_marker("new_page"):
        replace_page(chromium_browser, lab_server)
    failures, reusable = request.session.testsfailed, False
    with closing(Lab(lab_server, chromium_browser.pages[0])) as lab:
        yield lab
        outside_requests, page_errors = [*lab.outside_requests], [*lab.page_errors]
        try:
            spoils = request.node.get_closest_marker("spoils_page")
            reusable = not spoils and request.session.testsfailed == failures and lab.clear()
        finally:
            if not reusable:
                replace_page(chromium_browser, lab_server)
    assert outside_requests == [], "the page tried to reach another host"
    assert page_errors == [], "our JavaScript threw"
