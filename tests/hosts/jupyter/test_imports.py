"""A notebook reopens no sooner than its week's imports are done."""

import subprocess
import sys

import pytest

from utopia_nb import Campaign

FIRST_WEEK = """
import sys
from utopia_nb import Campaign
Campaign.open("a.campaign").chapter(1).widget.show()
sys.exit(" ".join({"nbformat", "networkx", "pandas", "pyvis"} & sys.modules.keys()) or None)
"""


@pytest.mark.parametrize(("name", "hero"), [("utopia", "Dillion"), ("ghosting", "Hacker")])
def test_showing_a_week_imports_no_slow_library(tmp_path, name, hero):
    game = Campaign.start(tmp_path / "a.campaign", game=name, character=hero, ask=False)
    game.chapter(1).begin()
    run = [sys.executable, "-c", FIRST_WEEK]
    shown = subprocess.run(run, cwd=tmp_path, capture_output=True, check=False)
    assert (shown.returncode, shown.stderr) == (0, b"")
