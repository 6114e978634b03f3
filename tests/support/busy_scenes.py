"""A chapter of each game in which as much as possible is going on, owed and open."""

from tests.support.notebooks import write_notebook
from utopia_nb import Campaign

PROSE = (
    "Rain on the grating again. The parcel is lighter than it looks, and it ticks. The guard on"
    " the far bank has a new coat and no idea who paid for it, so I keep to the wall and count."
)


def busy_week(folder):
    """Week 2, with an enemy in the way, a fight, a complication owed and a crowded strip."""
    game = Campaign.start(folder / "a.campaign", character="Janos", seed=7, tension=9, ask=False)
    game.week(1).begin(dice=[4, 1, 1])
    game.week(1).write("title", "The long way round")
    game.week(1).write("opening", PROSE)
    game.week(1).close()
    week = game.week(2)
    week.begin(dice=[4, 1, 1])
    week.take_job()
    week.start_clock("The raid")
    week.start_challenge("Map the drains", skill="sneak")
    week.navigate_location("The docks")
    for number in range(4):
        week.write(f"passage {number}", PROSE)
    asking = Campaign.open(game.path).week(2)
    asking.use_skill("pick it", skill="engineering", difficulty=40, dice=[6, 7]).choose("push")
    week.fight("the dock guards", count=3)
    write_notebook(folder / "a.ipynb", save_name="a.campaign", title="Busy", weeks=2)
    return game


def busy_scene(folder):
    """A conflict during a run on a net, among many aspects."""
    run = Campaign.start(
        folder / "a.campaign", game="ghosting", character="Hacker", seed=3, ask=False
    )
    scene = run.scene(1)
    scene.begin()
    for aspect in ("Flickering Lights", "Wet Marble", "A Crowd of Commuters", "Alarms Ringing"):
        scene.add_aspect(aspect)
        scene.write(aspect, PROSE)
    scene.jack_in("Chibutsu")
    scene.conflict("The lobby", mob="Guards", count=2)
    write_notebook(folder / "a.ipynb", save_name="a.campaign", title="Busy", unit="scene")
    return run
