"""Finding a game loads no more than it must."""

import subprocess
import sys

import pytest

from tests.support.paths import ROOT


@pytest.mark.parametrize(("name", "other"), [("utopia", "ghosting"), ("ghosting", "utopia")])
def test_a_games_rules_load_no_widgets_and_no_other_game(name, other):
    code = f"from utopia_nb.installed import *; find_game({name!r}); print(*sys.modules)"
    loaded = subprocess.check_output(
        [sys.executable, "-c", f"import sys; {code}"], cwd=ROOT
    ).decode()
    assert f"utopia_nb.games.{name}.rules.gear" in loaded
    assert [each for each in (f"games.{other}", ".widgets", "jinja2") if each in loaded] == []
