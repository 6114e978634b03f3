"""`sphere.to_pyvis()` as a cell's output and as a file."""

import os
import subprocess
import sys

from bs4 import BeautifulSoup

from tests.support.clicker import Clicker


def test_its_output_fetches_nothing_and_holds_nothing_private(game, week):
    week.meet("Ms. Mao", secret="She is the mole.")
    game.sphere.write("Ms. Mao", "Armed and waiting.", private=True)
    week.write("aside", "I saw", private=True)
    entry = week.entries[-1].id
    Clicker(game).send(
        {"do": "mention_newcomer", "name": "Vexley", "category": "person", "entry": entry}
    )
    assert game.sphere.card("Vexley")
    [frame] = BeautifulSoup(game.sphere.to_pyvis()._repr_html_(), "html.parser").contents
    page = frame["srcdoc"]
    assert frame["sandbox"] == ["allow-scripts"]
    assert BeautifulSoup(page, "html.parser").select("[src], [href]") == []
    assert "Ms. Mao" in page
    assert [text for text in ("the mole", "Armed and", "Vexley") if text in page] == []


def test_it_saves_as_utf_8_in_an_ascii_locale(game, week, tmp_path):
    week.meet("Zoë")
    script = """
import sys
from utopia_nb import Campaign
network = Campaign.open(sys.argv[1]).sphere.to_pyvis()
network.heading = "Zo\\xeb"
network.save_graph("a.html"), network.write_html("b.html"), network.show("c.html")
"""
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    environment = os.environ | ascii_only
    command = [sys.executable, "-c", script, game.path]
    subprocess.run(command, cwd=tmp_path, env=environment, check=True)
    for name in "abc":
        assert "<h1>Zoë</h1>" in (tmp_path / f"{name}.html").read_text("utf-8")
