"""The harness notices what every other browser test relies on it to notice."""

import socket

from playwright.sync_api import expect


def test_a_request_to_another_origin_is_refused_and_recorded(lab):
    lab.open("start.ipynb")
    with socket.create_server(("127.0.0.1", 0)) as other:
        url = f"http://127.0.0.1:{other.getsockname()[1]}/"
        assert lab.page.evaluate("(url) => fetch(url).then(() => false, () => true)", url)
    assert lab.outside_requests == [url]
    lab.outside_requests.clear()


def test_an_error_in_a_widget_is_recorded(lab):
    lab.notebook(
        "a.ipynb",
        """
import anywidget

class Broken(anywidget.AnyWidget):
    _esm = '''export default { render({ el }) {
      el.innerHTML = "<button>Break</button>";
      el.onclick = () => { throw new Error("broken"); };
    } }'''

Broken()
""",
    )
    with lab.page.expect_event("pageerror"):
        lab.page.get_by_role("button", name="Break", exact=True).click()
    assert "broken" in lab.page_errors.pop()


def test_the_theme_changes(lab):
    lab.open("start.ipynb")
    lab.theme("dark")
    expect(lab.page.locator("body")).to_have_attribute("data-jp-theme-light", "false")
