"""A fault while a view is drawn."""

import pytest

from utopia_nb.hosts.jupyter.painter import Painter
from utopia_nb.widgets.panels.oracle import panel as oracle
from utopia_nb.widgets.screen import Screen


def test_the_fault_is_shown_under_the_last_view_and_the_browser_is_answered(game, monkeypatch):
    painter = Painter(Screen(game.session, "chapter", 1))
    painter.receive({"do": "form", "form": "use_skill", "values": {"task": "jump the gap"}})
    monkeypatch.setattr(oracle, "prompt_html", lambda _: {}["<lost>"])
    with pytest.raises(KeyError):
        painter.receive({"do": "show", "ui": {"side": "oracle"}, "ticket": 7})
    assert painter.frame["reply"]["ticket"] == 7
    assert "KeyError(&#39;&lt;lost&gt;&#39;)" in painter.frame["html"]
    assert 'value="jump the gap"' in painter.frame["html"]

    painter.receive({"do": "show", "ui": {"side": "tray"}})
    assert "fault" not in painter.frame["html"]
    assert 'value="jump the gap"' in painter.frame["html"]
