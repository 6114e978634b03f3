"""Kill a tab of the site at random moments: whatever it had shown must be in the save.

python -m tests.soak.tab_kills [--kills N] [--seed N] [--site FOLDER]
"""

import argparse
import random
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.site.killing import kill_again_and_again
from tests.site.visitor import Visitor, browser_of, serving
from utopia_nb import Campaign
from utopia_nb.hosts.web.building import build_site

KILLS_A_SAVE = 20


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--site", type=Path, help="one that is built already")
    given = parser.parse_args()
    dice, confirmed = random.Random(given.seed), 0
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        if not (folder := given.site):
            build_site(folder := Path(scratch, "site"))
        game = Campaign.start(Path(scratch, "a.campaign"), character="Dillion", ask=False)
        game.week(1).begin()
        for done in range(0, given.kills, KILLS_A_SAVE):
            kills = min(KILLS_A_SAVE, given.kills - done)
            with serving(folder) as server, browser_of(playwright, server.origin) as browser:
                visitor = Visitor(browser, f"{server.origin}/").wait().give(game.path)
                confirmed += len(kill_again_and_again(visitor, dice, kills)[1])
            print(f"{done + kills} kills: all {confirmed} things shown were saved.", flush=True)


if __name__ == "__main__":
    main()
