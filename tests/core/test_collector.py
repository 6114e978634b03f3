"""The kit leaves the user's garbage collector as it found it."""

import subprocess
import sys

import pytest

PROGRAM = """
import gc, sys
gc.set_threshold(900, 11, 12)
gc.freeze()
gc.{}()
gc.freeze = gc.unfreeze = gc.set_threshold = None
settings = lambda: (gc.isenabled(), gc.get_threshold(), gc.callbacks[:])
before = settings()
from utopia_nb import Campaign
assert settings() == before
game = Campaign.open(sys.argv[1])
assert settings() == before
game.export(sys.argv[2])
assert settings() == before and gc.get_freeze_count()
"""


@pytest.mark.parametrize("switch", ["enable", "disable"])
def test_importing_opening_and_exporting_change_no_setting(game, tmp_path, switch):
    command = [sys.executable, "-c", PROGRAM.format(switch), game.path, tmp_path / "diary.md"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
