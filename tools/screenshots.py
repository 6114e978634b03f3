"""Take the manual's screenshots in real JupyterLab: `python tools/screenshots.py`."""

import shutil
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from tests.browser.lab import standalone  # noqa: E402
from tests.browser.player import Player  # noqa: E402
from utopia_nb import Campaign  # noqa: E402

IMAGES = ROOT / "docs/images"


def stage(folder: Path) -> int:
    """Play a few moves on from the rags-to-riches example, and return the week they are in."""
    example = Campaign.open(
        shutil.copy(ROOT / "notebooks/campaigns/dry-socks.campaign", folder), ask=False
    )
    week = example.fork(folder / "shot.campaign", week=8, seed=4).week(8)
    week.begin()
    week.write("title", "The long way round")
    week.write("plan", "Get the parcel across the river before the checkpoints go up.")
    week.write("a", "Rain on the grating again. The parcel is lighter than it looks, and it ticks.")
    week.sneak("past the tollhouse")
    week.write("b", "The guard on the far bank has a new coat and no idea who paid for it.")
    week.persuade("wave me through", skill="deception")
    return week.number


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with standalone() as lab:
        opening = 'from utopia_nb import Campaign\ngame = Campaign.open("shot.campaign")'
        lab.notebook("shot.ipynb", opening, f"game.week({stage(lab.folder)})")
        lab.theme("dark")
        player = Player(lab)

        def shot(name: str) -> None:
            lab.page.mouse.move(0, 0)
            lab.page.wait_for_timeout(1500)
            player.cell.screenshot(path=IMAGES / f"{name}.png")

        shot("week")
        for tab in ("Sphere", "Odds"):
            player.click(tab, exact=True)
            shot(tab.lower())
        player.click("Play", exact=True)
        lab.theme("light")
        player.click("Close week", exact=True)
        shot("receipt")
        player.click("Dice tray")
        player.field("Action").select_option("fight")
        player.click("Start a fight")
        player.take_suggestions()
        shot("conflict")


if __name__ == "__main__":
    main()
