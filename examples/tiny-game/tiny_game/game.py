"""The object that the entry point names."""

from pathlib import Path

from utopia_nb.extend import Average, Game

GAME = Game(
    name="tiny",
    package="tiny_game",
    content_folder=Path(__file__).parent / "content",
    title="Night Ferry",
    unit="night",
    credit="Night Ferry is the example game of utopia-nb.",
    charts=(Average("ledger", "coins"),),
    roll_streams=("crossing",),
    printed_sheet="tiny_game.widgets.panels:printed_sheet",
)
