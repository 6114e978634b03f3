"""Cells that play, in JupyterLab, which sends each cell's id."""

from utopia_nb import Campaign

OPEN = """from utopia_nb import Campaign
game = Campaign.start("a.campaign", character="Dillion", seed=7, ask=False)"""
A_WEEK = """week = game.week()
week.begin()
print(week.number, game.character.resources, [week.roll("1d100").total for _ in range(2)])
week.override(resources=game.character.resources + 5)
week.close();"""


def test_two_identical_cells_play_a_week_each_once(lab):
    lab.write("a.ipynb", OPEN, A_WEEK, A_WEEK, "print(game.week().number)")
    lab.open("a.ipynb")
    lab.run_all()
    save, first = lab.folder / "a.campaign", lab.outputs()
    saved = save.read_bytes()
    lab.restart_kernel()
    lab.run_all()
    assert (lab.outputs(), save.read_bytes()) == (first, saved)
    assert Campaign.open(save).week().number == 3
