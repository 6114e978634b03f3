"""`sphere.to_pyvis()` in real JupyterLab, which can reach no other host."""

from playwright.sync_api import expect

from utopia_nb import Campaign

HOSTILE = "</script><img src=x>\"'&amp;"


def test_it_draws_in_a_cell_and_shows_names_as_text(lab):
    game = Campaign.start(lab.folder / "a.campaign", character="Dillion", seed=1, ask=False)
    week = game.week(1)
    week.begin()
    week.link(week.meet("Zoë Mao", reputation=2), stranger := week.meet(HOSTILE), "works for")
    game.sphere.place(stranger, 150, 0)
    source = 'from utopia_nb import Campaign\nCampaign.open("a.campaign").sphere.to_pyvis()'
    lab.notebook("cast.ipynb", source)
    frame = lab.page.frame_locator(".jp-OutputArea iframe")
    canvas = frame.locator("canvas")
    expect(canvas).to_be_visible()
    labels = canvas.evaluate("() => nodes.map((node) => node.label)")
    assert labels[:2] == ["Dillion", "Zoë Mao (+2)"]
    point = canvas.evaluate("(_, id) => network.canvasToDOM(network.getPosition(id))", stranger.id)
    canvas.hover(position=point)
    expect(frame.locator(".popup")).to_contain_text(HOSTILE)
    assert frame.locator("img").count() == 0
