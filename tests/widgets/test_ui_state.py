"""What is open and half filled in: whose it is, and what happens when it is wrong."""

import json

import pytest

from tests.support.clicker import Clicker
from utopia_nb.core.errors import PlayError
from utopia_nb.widgets import ui_state
from utopia_nb.widgets.attributes import shows
from utopia_nb.widgets.panels.oracle import panel as oracle
from utopia_nb.widgets.panels.page import panel as page
from utopia_nb.widgets.panels.sphere.card import SphereState
from utopia_nb.widgets.panels.tray.panel import TrayState


def task(clicker):
    return clicker.page.select_one("[name=task]")["value"]


def test_a_half_filled_form_stays_with_its_character(game, week):
    first = game.character.id
    week.create_character("Dongmei")
    second = game.characters[-1].id
    clicker = Clicker(game)
    clicker.show(who=first, action="sneak")
    clicker.fill("sneak", task="past the dog", advantage="2")
    clicker.write("One story for both.")
    clicker.show(who=second)
    assert not clicker.page.select("[data-form=sneak]")
    clicker.show(action="sneak")
    assert (task(clicker), clicker.page.select_one("[name=advantage]")["value"]) == ("", "0")
    assert "One story for both." in clicker.page.select_one(".un-compose").text
    clicker.fill("sneak", task="over the wall")

    reloaded = Clicker(game)
    reloaded.send({"do": "show", "ui": json.loads(json.dumps(clicker.screen.ui.dump()))})
    assert task(reloaded) == "over the wall"
    reloaded.show(who=first)
    assert task(reloaded) == "past the dog"
    assert "One story for both." in reloaded.page.select_one(".un-compose").text


def test_bad_values_in_the_browsers_copy_fall_back_singly(game):
    clicker = Clicker(game)
    copy = {
        "draft": "",
        "side": ["oracle"],
        "retired.field": 1,
        "sphere.card": "no such page",
        "sphere.as_of": "soon",
        "sphere.cast_view": "list",
        "form:cast": "not a form",
        "form:use_skill": {"task": "jump", "advantage": {"not": "a value"}},
        "characters": {"someone": 7},
    }
    clicker.send({"do": "show", "ui": copy})
    assert clicker.screen.ui.of(SphereState) == SphereState(cast_view="list")
    assert (task(clicker), clicker.notice) == ("jump", "")
    assert clicker.screen.ui.screen.draft


def test_two_panels_cannot_share_a_name(monkeypatch):
    monkeypatch.setattr(ui_state, "MODELS", [])

    class Other(ui_state.PanelState, name="tray"):
        action: int = 0

    with pytest.raises(TypeError, match="both named 'tray'"):
        ui_state.UiState([TrayState, Other])


def test_a_button_cannot_set_a_field_that_no_panel_declares():
    with pytest.raises(KeyError, match=r"tray\.acton"):
        shows({"tray.acton": "sneak"})


@pytest.fixture
def busy(game):
    """A screen with something open, a form half filled in and a passage begun."""
    clicker = Clicker(game)
    clicker.show(action="sneak")
    clicker.fill("sneak", task="past the dog")
    clicker.write("Half a sent")
    return clicker


def assert_nothing_lost(clicker):
    clicker.show(side="tray")
    assert task(clicker) == "past the dog"
    assert "Half a sent" in clicker.page.select_one(".un-compose").text


def test_only_the_pick_that_fails_is_closed_and_the_player_is_told(busy, monkeypatch):
    def render(template, *, draw=oracle.render, **values):
        if values.get("table") == "secrets":
            raise PlayError("That table has gone.")
        return draw(template, **values)

    monkeypatch.setattr(oracle, "render", render)
    busy.show(**{"side": "oracle", "oracle.table": "secrets"})
    assert "That table has gone." in busy.page.select_one(".un-notice").text
    assert busy.page.select_one("[aria-label='Any table'] [selected]")["value"] == "wants"
    assert_nothing_lost(busy)


def test_an_error_that_no_pick_causes_is_shown_and_costs_nothing(busy, monkeypatch):
    def fail(_):
        raise PlayError("The story cannot be read.")

    before = busy.screen.ui.dump()
    with monkeypatch.context() as patch:
        patch.setattr(page, "passages_html", fail)
        busy.paint()
    assert busy.text == "The story cannot be read. Try again"
    assert busy.screen.ui.dump() == before
    busy.click("Try again")
    assert_nothing_lost(busy)
