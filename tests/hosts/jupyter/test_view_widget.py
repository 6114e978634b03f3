"""A fault while a view is drawn."""

import pytest

from utopia_nb.hosts.jupyter.view_widget import ViewWidget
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
