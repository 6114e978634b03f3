"""No click in a character builder loses what the player typed."""

import pytest

from tests.support.clicker import Clicker, values_of
from utopia_nb import Campaign

TYPED = {
    "utopia": {
        "name": "Vex",
        "pronouns": "xe",
        "look": "Tall",
        "traits": ["", "Odd"],
        "long_goal": "The sea",
        "short_goal": "A boat",
    },
    "ghosting": {
        "name": "Vex",
        "pronouns": "xe",
        "look": "Tall",
        "high_concept": "Last Courier",
        "trouble": "Owes Mao",
        "aspects": ["", "Odd", ""],
    },
}
READY_MADE = {"utopia": ("Janos", "Idara"), "ghosting": ("Ghost", "Samurai")}
LIST = {"utopia": "traits", "ghosting": "aspects"}


@pytest.fixture(params=TYPED)
def name(request):
    return request.param


def builder(folder, name):
    return Clicker(Campaign.start(folder / f"{name}.campaign", game=name, seed=1))


def sheet(ui):
    return values_of(ui.page.select("[data-form=builder] [name]"))


def test_ready_made_characters_fill_in_around_what_was_typed(tmp_path, name):
    ui, field = builder(tmp_path, name), LIST[name]
    ui.fill("builder", **TYPED[name])
    mine = sheet(ui)
    for label in (READY_MADE[name][0], "Surprise me", READY_MADE[name][1]):
        ui.click(label)
        now = sheet(ui)
        assert now != mine
        assert all(now[key] == words for key, words in TYPED[name].items() if key != field)
        assert now[field][0]
        assert now[field][1] == "Odd"
    ui.click("Back to mine")
    assert sheet(ui) == mine
    assert "Back to mine" not in ui.text


def test_one_ready_made_character_leaves_nothing_in_the_next(tmp_path, name):
    (tmp_path / "other").mkdir()
    ui, direct = builder(tmp_path, name), builder(tmp_path / "other", name)
    for label in ("Surprise me", READY_MADE[name][0]):
        ui.click(label)
        ui.fill("builder")
    for each in (ui, direct):
        each.click(READY_MADE[name][1])
    assert sheet(ui) == sheet(direct)


def test_undo_brings_back_the_sheet_and_the_next_character_starts_afresh(tmp_path, name):
    ui = builder(tmp_path, name)
    fresh = sheet(ui)
    ui.click(READY_MADE[name][0])
    ui.fill("builder", name="Vex", look="Tall")
    mine = sheet(ui)
    for _ in range(2):
        ui.click("Play as Vex")
        ui.click("Undo")
        assert sheet(ui) == mine
    ui.click("Redo")
    ui.show(tab="table" if name == "utopia" else "sheet", recruiting=1)
    assert sheet(ui) == fresh


def test_undoing_something_else_leaves_the_sheet(tmp_path):
    ui = builder(tmp_path, "utopia")
    ui.fill("builder", **TYPED["utopia"])
    mine = sheet(ui)
    for label in ("Roll a new city", "Undo", "Roll another", "Undo"):
        ui.click(label)
        assert sheet(ui) == mine


def test_typed_knowledge_returns_with_its_question(tmp_path):
    ui = builder(tmp_path, "utopia")
    for origin in [option["value"] for option in ui.page.select("[name=origin] option")]:
        ui.fill("builder", origin=origin)
        if ui.page.select("input[name='knowledge[]']"):
            break
    fields = ui.page.select("[name='knowledge[]']")
    given = zip(fields, sheet(ui)["knowledge"], strict=True)
    ui.fill("builder", knowledge=["zebras" if f.name == "input" else was for f, was in given])
    mine = sheet(ui)
    ui.click("Janos")
    ui.fill("builder", origin=origin, specialization=mine["specialization"])
    assert sheet(ui)["knowledge"] == mine["knowledge"]
    assert "zebras" in mine["knowledge"]


def test_a_stunt_of_your_own_outlasts_a_role_and_a_blank_sheet(tmp_path):
    ui = builder(tmp_path, "ghosting")
    ui.fill("builder", **{"own_stunts.name": [*sheet(ui)["own_stunts.name"][:-1], "Mine"]})
    ui.click("Ghost")
    assert sheet(ui)["own_stunts.name"] == ["Blind Spot", "Cased the Place", "Mine", ""]
    ui.click("Blank sheet")
    assert sheet(ui)["own_stunts.name"] == [""]
    ui.click("Back to mine")
    assert "Mine" in sheet(ui)["own_stunts.name"]
