"""Fixtures for tests in a real JupyterLab. Every test that uses them is marked `browser`."""

import os
from contextlib import closing

import pytest

from tests.browser.lab import NO_BROWSER, Lab, chromium, find_browser
from tests.browser.server import serve


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "chromium_browser" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.browser)


# Not for the session: Playwright's event loop would be running in every later test.
@pytest.fixture(scope="module")
def chromium_browser():
    if not find_browser():
        (pytest.fail if os.getenv("CI") else pytest.skip)(NO_BROWSER)
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def lab_server(tmp_path_factory):
    with serve(tmp_path_factory.mktemp("lab")) as server:
        yield server


@pytest.fixture
def lab(chromium_browser, lab_server, monkeypatch):
    # The server then trusts what a test writes with `write_notebook`.
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(lab_server.data_dir))
    with closing(Lab(lab_server, chromium_browser)) as lab:
        yield lab
    assert lab.outside_requests == [], "the page tried to reach another host"
    assert lab.page_errors == [], "our JavaScript threw"
