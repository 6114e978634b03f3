"""A copy that the browser took in format 1, beside a save that has since been rewritten."""

import pytest

from tests.support.clicker import Clicker
from tests.support.paths import FIXTURES
from utopia_nb import Campaign
from utopia_nb.publish.saves import browser_copy
from utopia_nb.widgets.panels.browser_copy.restore import CopyOffers


@pytest.mark.parametrize("name", ["utopia", "ghosting"])
@pytest.mark.parametrize("ahead", [False, True])
def test_it_is_offered_and_kept_only_if_it_holds_more(tmp_path, monkeypatch, name, ahead):
    whole, save = (FIXTURES / f"format-1-{name}.campaign").read_bytes(), tmp_path / "a.campaign"
    (earlier := tmp_path / "elsewhere" / save.name).parent.mkdir()
    earlier.write_bytes(whole)
    copy = Clicker(Campaign.open(earlier)).send({"do": "sync_copy", "held": []})["copy"]
    held = {key: copy[key] for key in ("key", "campaign", "place", "name", "about", "size", "seal")}
    held["when"] = "today"
    save.write_bytes(b"".join(whole.splitlines(keepends=True)[:-1]) if ahead else whole)
    game = Campaign.open(save)
    getattr(game, game.session.game.unit)().write("new", "And on.")
    assert not browser_copy.is_within(held, save)

    ui, start_page = Clicker(game), CopyOffers(tmp_path)
    assert ui.send({"do": "sync_copy", "held": [held]})["spare"] == []
    assert ui.page.find(attrs={"data-compare": held["key"]})
    assert "This browser has play" not in ui.text

    sent = held | {"upload": {"key": held["key"], "piece": 0, "text": whole.decode(), "last": True}}
    assert ui.send({"do": "sync_copy", "held": [sent]})["spare"] == ([] if ahead else [held["key"]])
    assert ("This browser has play" in ui.text) == ahead
    start_page.consider([sent])
    assert (bool(start_page.offers), start_page.to_compare) == (ahead, [])

    monkeypatch.setattr(browser_copy, "PIECE", 100)
    assert ui.send({"do": "sync_copy", "held": [held]})["spare"] == [], "the new copy is incomplete"
