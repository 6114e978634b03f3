"""A writing box fits its words, even in a browser without `field-sizing`."""

import pytest

from tests.browser.steps import begun

WITHOUT_FIELD_SIZING = """() => {
  CSS.supports = ((real) => (...test) => test[0] !== "field-sizing" && real(...test))(CSS.supports);
  document.head.insertAdjacentHTML("beforeend", "<style>* {field-sizing:fixed!important}</style>");
}"""


@pytest.mark.spoils_page
def test_a_box_grows_and_shrinks_and_keeps_its_size_through_a_repaint(lab):
    lab.open("start.ipynb")
    lab.page.evaluate(WITHOUT_FIELD_SIZING)
    _, player = begun(lab)
    box = player.field("Write")
    empty = box.bounding_box()["height"]
    box.fill("Rain.\n" * 6)
    grown = box.bounding_box()["height"]
    assert grown > empty
    assert box.evaluate("(box) => box.scrollHeight - box.clientHeight") <= 1
    player.click("Oracle")
    assert box.bounding_box()["height"] == grown
    box.fill("")
    assert box.bounding_box()["height"] == empty
