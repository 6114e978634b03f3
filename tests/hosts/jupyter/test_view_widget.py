"""The frames that a widget sends."""

import pytest

from utopia_nb.hosts.jupyter.view_widget import ViewWidget, shared_bundle
from utopia_nb.widgets.painter import PIECE
from utopia_nb.widgets.panels.oracle import panel as oracle
from utopia_nb.widgets.screen import Screen


def test_the_fault_is_shown_under_the_last_view_and_the_browser_is_answered(game, monkeypatch):
    widget = ViewWidget(Screen(game.session, "chapter", 1))
    widget.receive({"do": "form", "form": "use_skill", "values": {"task": "jump the gap"}})
    monkeypatch.setattr(oracle, "prompt_html", lambda _: {}["<lost>"])
    with pytest.raises(KeyError):
        widget.receive({"do": "show", "ui": {"side": "oracle"}, "ticket": 7})
    assert widget.frame["reply"]["ticket"] == 7
    assert "KeyError(&#39;&lt;lost&gt;&#39;)" in widget.frame["html"]
    assert 'value="jump the gap"' in widget.frame["html"]

    widget.receive({"do": "show", "ui": {"side": "tray"}})
    assert "fault" not in widget.frame["html"]
    assert 'value="jump the gap"' in widget.frame["html"]


def test_only_a_view_that_holds_the_last_frame_is_spared_unchanged_blocks(game, monkeypatch):
    game.chapter(1).write("first", "Rain on the roof.")
    frames = []
    monkeypatch.setattr(shared_bundle(), "send", lambda message: frames.append(message["frame"]))
    widget = ViewWidget(Screen(game.session, "chapter", 1))

    def send(**message):
        widget._handle_custom_msg({"do": "show", "ui": {}, "ticket": "a", **message}, [])
        return frames[-1]

    before = frames[0]["html"].split(PIECE)
    parts = send(holds=1, ui={"side": "oracle"})["parts"]
    assert "Rain on the roof." not in str(parts)
    whole = PIECE.join(before[each] if isinstance(each, int) else each for each in parts)
    assert send(do="send_frame") | {"reply": None} == {"html": whole, "number": 2, "reply": None}
    assert "Rain on the roof." in send(holds=1)["html"]
    assert "parts" in send(holds=3)
    widget.paint()
    assert "Rain on the roof." in frames[-1]["html"]
