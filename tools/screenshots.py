"""Take the manual's screenshots in real JupyterLab: `python tools/screenshots.py`."""

import shutil
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from tests.browser.lab import Lab, standalone  # noqa: E402
from tests.browser.player import Player  # noqa: E402
from tools.skyline import skyline  # noqa: E402
from utopia_nb import Campaign  # noqa: E402

IMAGES = ROOT / "docs/images"
NAME = "dry-socks-again"


def stage(folder: Path) -> Campaign:
    """Play a few moves on from the rags-to-riches example."""
    example = Campaign.open(
        shutil.copy(ROOT / "notebooks/campaigns/dry-socks.campaign", folder), ask=False
    )
    game = example.fork(folder / f"{NAME}.campaign", week=8, seed=4)
    week = game.week(8)
    week.begin()
    week.set_world("gentle")
    week.meet("Old Tam", role="ferryman", pronouns="he/him", reputation=1)
    met = game.diary.blocks(8)[-1]
    game.diary.page("Ash Wharf", "Nine piers, and one lamp that works. @Old Tam ties up there.")
    week.write("title", "The long way round")
    week.write("plan", "Get the parcel over the river.")
    week.write("a", "Rain on the grating again. The parcel is lighter than it looks, and it ticks.")
    game.diary.picture(skyline(), chapter=8, caption="The far bank, an hour before curfew")
    week.write(
        "b",
        "@Old Tam rows me out from [[Ash Wharf]] and asks no questions, loudly, the whole way."
        " The guard on the steps has a new coat and no idea who paid for it.",
    )
    game.diary.move(met, after=game.diary.blocks(8)[-1])
    week.what_now()
    week.sneak("Past the toll")
    week.write("c", "He is admiring the lining as I go by.")
    return game


def settle(lab: Lab) -> None:
    """Take the pointer off the widget, and let its pictures and odds arrive."""
    lab.page.mouse.move(0, 0)
    lab.page.wait_for_timeout(1500)


def shoot_focus(lab: Lab, player: Player) -> None:
    """Focus, with a card open in the pane."""
    player.click("Focus", exact=True)
    window = lab.page.locator(".un-window")
    window.locator(".un-story a.un-mention").click()
    settle(lab)
    lab.shot(IMAGES / "focus.png")
    window.locator("[data-closes-pane]").click()
    window.get_by_role("button", name="Notebook", exact=True).click()


def shoot_book(lab: Lab, game: Campaign) -> None:
    """The staged week, as a reader sees it."""
    game.export(book := lab.folder / "book.html")
    page = lab.page.context.new_page()
    page.goto(f"{book.as_uri()}#chapter-8")
    page.wait_for_timeout(1500)
    page.screenshot(path=IMAGES / "book.png")
    page.close()


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with standalone() as lab:
        game = stage(lab.folder)
        opening = f'from utopia_nb import Campaign\ngame = Campaign.open("{NAME}.campaign")'
        lab.notebook(f"{NAME}.ipynb", opening, "game.week(8)")
        lab.page.set_viewport_size({"width": 1440, "height": 940})
        lab.theme("dark")
        player = Player(lab)

        def shot(name: str) -> None:
            settle(lab)
            player.cell.screenshot(path=IMAGES / f"{name}.png")

        shot("week")
        for tab in ("Sphere", "Odds"):
            player.click(tab, exact=True)
            shot(tab.lower())
        player.click("Play", exact=True)
        lab.theme("light")
        shoot_focus(lab, player)
        shoot_book(lab, game)
        player.click("Close week", exact=True)
        shot("receipt")
        player.click("Dice tray")
        player.field("Action").select_option("fight")
        player.settle()
        player.field("Against").fill("Sergeant Voss")
        player.click("Start a fight", exact=True)
        player.take_suggestions()
        shot("conflict")


if __name__ == "__main__":
    main()
