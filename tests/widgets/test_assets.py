"""The script and styles that widgets share."""

from utopia_nb.widgets import assets


def test_widgets_share_one_copy_of_the_script_and_styles(game):
    sheet, tray = game.sheet.get_state(), game.tray.get_state()
    assert sheet["bundle"] == tray["bundle"]
    assert "_css" not in sheet
    assert len(sheet["_esm"]) < len(assets.script()) / 20
