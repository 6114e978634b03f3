"""Has the random player play short campaigns, one after another, and reports what went wrong.

    python -m tests.soak.marathon --game utopia --chapters 10000 --haste 0.9

The same options play the same campaigns. The save of one that failed is kept.
"""

import argparse
import faulthandler
import itertools
import tempfile
import traceback
from collections import Counter
from pathlib import Path

from tests.support.auditor import Auditor
from tests.support.random_player import LazyClicker
from tests.support.top_up import TopUp, entries
from utopia_nb import Campaign
from utopia_nb.installed import find_game

HANG_SECONDS = 300
# The setup, another name for `engineer`, and two rules that need a pack's file.
NOT_CLICKED = {"start", "start_at", "construct", "use_pack", "drop_pack"}


def every_panel_renders(game):
    ui = LazyClicker(game)
    for slot in ("side", "tab"):
        for part in ui.screen.parts(slot):
            ui.show(**{slot: part.name})
            assert ui.html
    assert LazyClicker(game, max(1, ui.screen.number - 1)).html


def campaign(path, game, number, *, chapters, clicks, played, haste, checked=None):
    """Play a campaign, yielding after each chapter. Characters, rules and dials take turns."""
    pregens = entries(game, "pregens")
    pregen, world = pregens[number % len(pregens)].name, ("gentle", "off", "harsh")[number % 3]
    started = Campaign.start(path, game=game, seed=number, character=pregen, world=world)
    player = Auditor(started, number, played=played, haste=haste, checked=checked)
    top_up = TopUp(player)
    top_up.found(number)
    for chapter in range(1, chapters + 1):
        top_up.provide()
        player.play_chapter(clicks, reopen=chapter == chapters)
        yield
    top_up.grant("begin")
    every_panel_renders(player.game)


def never_played(game, played):
    return sorted(rule for rule in find_game(game).rules.keys() - NOT_CLICKED if not played[rule])


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--game", default="utopia", choices=["utopia", "ghosting"])
    parser.add_argument("--chapters", type=int, default=200, help="weeks or scenes in all")
    parser.add_argument("--length", type=int, default=10, help="of each campaign")
    parser.add_argument("--clicks", type=int, default=20, help="in each chapter")
    parser.add_argument("--haste", type=float, default=0.3, help="share of turns not drawn")
    parser.add_argument("--seed", type=int, default=0, help="the first campaign's number")
    options = parser.parse_args()
    played, checked, faults, done = Counter(), Counter(), Counter(), 0
    pace = {"chapters": options.length, "clicks": options.clicks, "haste": options.haste}
    folder = Path(tempfile.mkdtemp(prefix="marathon-"))
    for number in itertools.count(options.seed):
        path = folder / f"{number}.campaign"
        faulthandler.dump_traceback_later(HANG_SECONDS, exit=True)
        try:
            for _ in campaign(path, options.game, number, played=played, checked=checked, **pace):
                done += 1
            path.unlink()
        except Exception as error:  # noqa: BLE001 - every fault is reported, and play goes on
            fault = repr(error)[:200]
            if not faults[fault]:
                print(f"\n{path}\n{traceback.format_exc(-4)}")
            faults[fault] += 1
        print(f"{done} chapters, {played.total()} actions, {faults.total()} faults", flush=True)
        if done >= options.chapters or faults.total() > options.chapters:
            break
    print("Checked:", dict(checked))
    print("Never played:", ", ".join(never_played(options.game, played)) or "nothing")
    for fault, count in faults.most_common():
        print(count, fault)
    return bool(faults)


if __name__ == "__main__":
    raise SystemExit(main())
