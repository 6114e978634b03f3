"""One build of the site, served on loopback, and a browser for each test."""

import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.lab import find_browser
from tests.site.visitor import serving
from utopia_nb.hosts.web.building import build_site


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    if not (find_browser() and shutil.which("npm")):
        (pytest.fail if os.getenv("CI") else pytest.skip)("The site needs Chromium and npm")
    build_site(folder := tmp_path_factory.mktemp("site"))
    return folder


@pytest.fixture
def site(built, tmp_path):
    """The server, with the site's `folder` and `url`, which is two folders down."""
    folder = shutil.copytree(built, tmp_path / "www" / "ada" / "my games")
    with serving(tmp_path / "www") as server:
        server.folder, server.url = folder, f"{server.origin}/ada/my%20games/"
        yield server


@pytest.fixture
def playwright():
    with sync_playwright() as playwright:
        yield playwright
