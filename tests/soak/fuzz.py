"""Damage real saves and packs, then use them: only `PlayError` may come of it, and quickly.

python -m tests.soak.fuzz {notation,saves,numbers,packs} [--game NAME] [--runs N] [--seed N]
"""

import argparse
import json
import random
import resource
import shutil
import signal
import sys
import tempfile
import time
import tomllib
import traceback
from collections import Counter
from contextlib import contextmanager, suppress
from copy import deepcopy
from functools import reduce
from operator import getitem
from pathlib import Path

import nbformat  # noqa: F401 - importing it takes seconds, which no run should be charged for

from tests.support.chapters import HEROES, current
from tests.support.random_player import LazyClicker, RandomPlayer
from utopia_nb import Campaign, PlayError, roll
from utopia_nb.api.check import check
from utopia_nb.core.shipped import shipped
from utopia_nb.widgets.forms.form import form_html
from utopia_nb.widgets.panels.tray.panel import offered_rules
from utopia_nb.widgets.screen import Screen

MOST_SECONDS = 5
"""Of processor time, for everything that is done with one damaged file."""
MOST_BYTES = 2**30
NUMBERS = [0, -1, 7, 99, -99, 10**4, 10**9, -(10**9), 10**30]
TEXTS = ["", " ", "nobody", "campaign", "{x}", "../x", "\0", "<b>", "x" * 5000]
OTHERS = [True, 0.5, float("inf"), float("nan"), [], [[]], ["x"], [1], {}, {"x": 1}]
DEEP = json.loads("[" * 300 + "]" * 300)
EXPORTS = [("book.html", None), ("sheet.html", "sheet"), ("a.md", None), ("a.ipynb", None)]
EXPORTS += [("a.csv", "rolls"), ("a.csv", "ledger")]


class TooSlow(BaseException):
    pass


def places(value, path=()):
    """The path of everything inside some JSON."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key)
            yield from places(value[key], (*path, key))


def mutate(value, chance, strangers):
    """Delete or replace one thing inside, and say which. Rare fields are as likely as common."""
    by_name = {}
    for path in places(value):
        by_name.setdefault(tuple(key for key in path if isinstance(key, str)), []).append(path)
    *way, last = path = chance.choice(chance.choice(list(by_name.values()))[-3:])
    for key in way:
        value = value[key]
    if chance.random() < 0.15:
        del value[last]
        return f"{path} deleted"
    alike = {int: NUMBERS, str: TEXTS}.get(type(value[last]), OTHERS)
    value[last] = chance.choice(chance.choice([alike, NUMBERS + TEXTS + OTHERS + strangers]))
    return f"{path} = {value[last]!r:.40}"


def toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{toml(k)} = {toml(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(toml, value)) + "]"
    return repr(value) if isinstance(value, float) else json.dumps(value, ensure_ascii=False)


def played(folder, game, seed):
    """A real save: two chapters at random and the start of a third, with prose in each."""
    path = folder / f"{seed}.campaign"
    player = RandomPlayer(Campaign.start(path, game=game, character=HEROES[game], seed=seed), seed)
    for _ in range(2):
        current(player.game).write("opening", f"Rain on @{HEROES[game]}.")
        player.play_chapter(30)
    with suppress(PlayError):
        current(Campaign.open(path, ask=False)).begin(force=True)
    return path


def look_everywhere(game):
    screen = Screen(game.session, "chapter", game.session.calendar.chapter)
    Screen(game.session, "chapter", 1).render()
    screen.render()
    for slot in ("side", "tab"):
        for each in screen.parts(slot):
            screen.ui.change({slot: each.name})
            screen.render()


def play_on(game, chance):
    session = game.session
    screen = Screen(session, "chapter", session.calendar.chapter)
    rules = [rule.name for rule in offered_rules(screen)]
    for rule in [*chance.sample(rules, min(6, len(rules))), "close", "begin"]:
        with suppress(PlayError):
            form_html(screen, rule)
        screen = Screen(session, "chapter", session.calendar.chapter)
        screen.handle({"do": "play", "rule": rule, "force": True, "head": session.history.moved})
        if game.prompt:
            game.latest.choose(game.prompt.suggested)


def undo_all(game, _):
    for turn in [game.session.undo] * 12 + [game.session.redo] * 12:
        with suppress(PlayError), game.session.transaction():
            turn()


def export(game, chance):
    name, kind = chance.choice(EXPORTS)
    game.export(game.path.with_name(name), kind, progress=lambda _: None)


def use(path, chance):
    """Everything a player does with a save. Each part is tried, whatever was refused before."""
    game = Campaign.open(path, ask=False)
    for do in (lambda game, _: look_everywhere(game), export, play_on, undo_all):
        with suppress(PlayError):
            do(game, chance)


def saves(folder, game, seed):
    originals = [played(folder, game, seed + n).read_bytes() for n in range(3)]

    def case(chance, here, say):
        steps = list(map(json.loads, chance.choice(originals).splitlines()))
        say(mutate(steps, chance, [None, None, DEEP, "\ud800"]))
        lines = [json.dumps(step) for step in steps]
        if chance.random() < 0.1:
            lines.insert(chance.randrange(len(lines)), lines.pop(chance.randrange(len(lines))))
            say("a line moved")
        path = here / "damaged.campaign"
        path.write_text("\n".join(lines) + "\n", "utf-8")
        check(path)
        for repaired in here.glob("*-repaired*.campaign"):
            Campaign.open(repaired)
        use(path, chance)

    return case


def packs(folder, game, seed):
    save = played(folder, game, seed).read_bytes()
    sections = {}
    for path in sorted([*shipped("data").glob(f"{game}/**/*.toml")]):
        for section, entries in tomllib.loads(path.read_text("utf-8")).items():
            sections.setdefault(section, []).extend(entries)

    def case(chance, here, say):
        names = list(sections)
        [section] = chance.choices(names, [len(sections[name]) ** 0.5 for name in names])
        original = chance.choice(sections[section])
        entry = json.loads(json.dumps(original))
        say(f"{section} {original['name']!r} {mutate(entry, chance, [DEEP])}")
        (here / "pack.toml").write_text(f"{section} = [{toml(entry)}]", "utf-8")
        (here / "a.campaign").write_bytes(save)
        now = current(Campaign.open(here / "a.campaign", ask=False))
        now.use_pack("pack.toml")
        for rule in BRINGS_IN.get(section, ()):
            if rule in now.campaign.session.game.rules:
                with suppress(PlayError):
                    getattr(now, rule)(original["name"], force=True, key="fuzz")
        if section == "pregens":
            Campaign.start(here / "b", game=game, character=original["name"], packs="pack.toml")
        use(here / "a.campaign", chance)

    return case


BRINGS_IN = {"items": ("acquire", "use_item", "buy", "craft"), "tables": ("inspire",)}
BRINGS_IN |= {"news": ("set_news",), "cities": ("choose_city",), "special": ("switch_on",)}


def numbers(folder, game, seed):
    """An absurd number in a record that play has just touched, such as a fight under way."""
    path = played(folder, game, seed)
    player = RandomPlayer(Campaign.open(path, ask=False), seed, haste=0.7)

    def case(chance, here, say):
        player.step(LazyClicker(player.game))
        copy = Campaign.open(shutil.copy(path, here), ask=False)
        history = player.game.history
        action, live = next(reversed(history.actions.values())), history.state.records
        counted = [
            (record, way)
            for record in {dated.fact["id"] for dated in action.facts} & live.keys()
            for way in places(live[record].fields)
            if type(reduce(getitem, way, live[record].fields)) is int
        ]
        if counted:
            record, way = chance.choice(sorted(counted, key=str))
            fields = deepcopy(live[record].fields)
            reduce(getitem, way[:-1], fields)[way[-1]] = huge = chance.choice(NUMBERS[-4:-1])
            say(f"{live[record].kind} {way} = {huge}")
            fact = {"fact": "changed", "id": record, "who": None, "fields": fields}
            step = {"rule": "override", "chapter": 1, "who": None, "args": {}, "facts": [fact]}
            with copy.session.transaction():
                copy.session.append("play", step)
            use(copy.path, chance)

    return case


def notation(*_):
    pieces = [*"0123456789dDfF%+-−– <².٣", "d6", "999", "1000d1000", "9" * 150, "\0", "\ud800"]

    def case(chance, _, say):
        say(ascii(text := "".join(chance.choices(pieces, k=chance.randrange(12)))))
        roll(text)

    return case


@contextmanager
def time_limit():
    def stop(*_):
        raise TooSlow

    signal.signal(signal.SIGPROF, stop)
    signal.setitimer(signal.ITIMER_PROF, MOST_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    targets = {each.__name__: each for each in (notation, saves, numbers, packs)}
    parser.add_argument("target", choices=targets)
    parser.add_argument("--game", choices=HEROES, default="utopia")
    parser.add_argument("--runs", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
    faults, refused, slowest = Counter(), 0, 0
    with tempfile.TemporaryDirectory() as folder:
        case = targets[given.target](Path(folder), given.game, given.seed)
        for run in range(given.runs):
            said, began = [], time.process_time()
            try:
                with tempfile.TemporaryDirectory(dir=folder) as here, time_limit():
                    case(random.Random(f"{given.seed}/{run}"), Path(here), said.append)
            except PlayError:
                refused += 1
            except (Exception, TooSlow) as error:  # noqa: BLE001 - each is reported
                frames = traceback.extract_tb(error.__traceback__)
                ours = [f"{Path(f[0]).name}:{f.lineno}" for f in frames if "utopia_nb" in f[0]]
                faults[where := " ".join(ours[-3:])] += 1
                if faults[where] == 1:
                    print(f"run {run}: {'; '.join(said)}\n  {error!r:.150} at {where}", flush=True)
            slowest = max(slowest, time.process_time() - began)
    print(
        f"{given.runs} runs: {refused} refused, {faults.total()} faults; the slowest took"
        f" {slowest:.2f} s, and memory peaked at"
        f" {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB"
    )
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
