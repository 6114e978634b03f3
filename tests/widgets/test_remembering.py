"""What is kept for speed never outlives what it was made from."""

import gc

from utopia_nb import Campaign
from utopia_nb.core.rules.cache import remembered
from utopia_nb.core.state.records import Note
from utopia_nb.games.utopia.rules.gear.items import working
from utopia_nb.story.diary.as_html import note_html
from utopia_nb.widgets import assets


def test_a_query_runs_once_for_each_argument(game):
    asked = []
    query = remembered(lambda _, word: asked.append(word))
    for word in "aab":
        query(game.session.look(), word)
    assert asked == ["a", "b"]


def test_remembered_gear_follows_undo_and_redo(game):
    def count():
        return len(working(game.session.look(), "Shotgun"))

    counts = [count()]
    loot = game.week(1).acquire("Shotgun")
    for step in (loot.undo, loot.redo):
        counts.append(count())
        step()
    assert [*counts, count()] == [0, 1, 0, 1]


def test_a_new_note_never_gets_the_html_of_one_that_has_gone():
    for number in range(50):
        assert f">{number}<" in note_html("utopia", Note(id="a", text=str(number)))


def test_opening_leaves_the_garbage_collector_as_it_was(game):
    assert gc.isenabled()
    assert not gc.get_freeze_count()
    gc.disable()
    try:
        Campaign.open(game.path)
        assert not gc.isenabled()
    finally:
        gc.enable()


def test_widgets_share_one_copy_of_the_script_and_styles(game):
    sheet, tray = game.sheet.get_state(), game.tray.get_state()
    assert sheet["bundle"] == tray["bundle"]
    assert "_css" not in sheet
    assert len(sheet["_esm"]) < len(assets.script()) / 20
