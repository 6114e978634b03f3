"""Every panel of both games as HTML, found by opening whatever can be opened in staged campaigns.

A new panel is found by itself. If it only shows in a situation that is not staged here,
`test_gallery.py` names it: add the situation.
"""

import os
import re
from collections import deque
from unittest.mock import patch

from tests.support.pictures import add_every_kind
from tests.support.random_player import controls, subject
from tests.support.vacancies import open_vacancy
from utopia_nb import Campaign
from utopia_nb.hosts.jupyter.start import StartPage
from utopia_nb.widgets.screen import Screen

DEPTH = 3
CHOICES = (".page", "category", "card", "cast_view", "deal", "job", "shelf")
SHAPE = re.compile(r'<(\w+)(?:\s+type="(\w+)")?(?:[^<>]*?\sclass="([^"]*)")?')
PACK = """
[[items]]
name = "Ghost Boots"
text = "Soles that drink sound."
category = "tech"
cost = 6
effects = [{ does = "dice", d6 = 1, on = ["sneak"] }]
"""
COPY = {
    "key": "k",
    "name": "Lost",
    "about": "week 3",
    "when": "today",
    "size": 1,
    "seal": "",
    "place": "",
}


def utopia(folder):
    """Yields each situation's name and campaign."""
    pack = folder / "neon.toml"
    pack.write_text(PACK, "utf-8")
    yield "builder", Campaign.start(folder / "new.campaign", seed=1)
    game = Campaign.start(folder / "u.campaign", character="Janos", seed=7, tension=9, ask=False)
    yield "opening", game
    week = game.week(1)
    week.begin(dice=[4, 1, 1])
    week.override("a windfall", resources=20, danger=1)
    week.write("opening", "Rain on the *grating* again.")
    for item in ("Pistol", "Medium Armor", "Hacking Relay"):
        week.acquire(item)
    week.meet("Ms. Mao", reputation=-1)
    add_every_kind(game, "Ms. Mao")
    game.diary.page(
        "Docks", "- [ ] Ask @Ms. Mao about [[Week 1]] and [[Tides]].", aliases=["Piers"]
    )
    game.diary.page("Old plans", "None.").delete()
    week.take_job()
    week.start_clock("The raid")
    week.open_thread("Who paid Mao?")
    week.oracle("Is it raining?")
    week.change_severity("Taps Run Dry", 2)
    week.start_challenge("Map the drains", skill="sneak")
    week.navigate_location("The docks")
    yield "week", game
    asking = Campaign.open(game.path)
    roll = asking.week(1).use_skill("pick it", skill="engineering", difficulty=40, dice=[6, 7])
    yield "choice", asking
    roll.choose("push")
    yield "complication", asking
    week.complex_hack("Saito payroll")
    yield "hack", game
    week.jack_out()
    week.fight("the dock guards")
    yield "fight", game
    week.end_fight()
    week.close()
    yield "next week", game
    game.week(2).end_story()
    yield "ending", game

    game = Campaign.start(folder / "odd.campaign", seed=7, tension=9, packs=[pack.name])
    week = game.week(1)
    week.create_character("Echo", origin="Ghost", specialization="Monk", force=True)
    week.begin(dice=[4, 1, 1])
    week.change_severity("Taps Run Dry", 2)
    week.override("training", skills={"software programming": 1})
    for item in ("Ghost Boots", "Datawave Backup", "Reflex Booster"):
        week.acquire(item)
    week.use_item("Reflex Booster", force=True)
    week.program_software("Bloodhound", force=True)
    yield "ghost", game
    pack.unlink()
    yield "a pack is missing", Campaign.open(game.path)
    week.drop_pack(pack.name)
    week.override("stunned", resources=0, wounds=["debilitating"])
    yield "unconscious", game
    week.override("shot", dead=True)
    yield "dead", game

    game = Campaign.start(folder / "older.campaign", seed=7, ask=False)
    week = game.week(1)
    week.create_character("Janos")
    yield "asked about the world", game
    week.begin()
    yield "asked in play", game
    week.set_world("harsh")
    week.meet("Rasa")
    week.meet("Ivo")
    week.link("Rasa", "Ivo")
    week.deed("Rasa", "robbed")
    week.close()
    game.week(2).begin()
    yield "living world", game


def ghosting(folder):
    yield "builder", Campaign.start(folder / "fresh.campaign", game="ghosting", seed=1)
    run = Campaign.start(
        folder / "g.campaign", game="ghosting", character="Hacker", seed=3, ask=False
    )
    yield "opening", run
    scene = run.scene(1)
    scene.begin()
    scene.add_aspect("Flickering Lights")
    scene.meet("Kade")
    add_every_kind(run, "Kade")
    yield "newcomer", run
    open_vacancy(run, "Kade")
    yield "hiring", run
    scene.acquire("Generic Smartgun")
    scene.overcome("crack the door", skill="Hack", opposition=2)
    yield "scene", run
    asking = Campaign.open(run.path)
    asking.scene(1).overcome("climb", skill="Athletics", opposition=4, dice=[0, 0, 0, 0])
    yield "invokes", asking
    asking.latest.choose("accept")
    scene.contest("The chase")
    yield "contest", run
    scene.abandon_contest()
    scene.challenge("The vault", tasks=["cut the power", "open it"])
    yield "challenge", run
    scene.abandon_challenge()
    scene.jack_in("Chibutsu")
    yield "net", run
    scene.conflict("The lobby", mob="Guards", count=2)
    yield "conflict", run


def opened(screen, tried):
    """The screen as it is, and after each way of opening something that is not in `tried`."""
    queue = deque([("", [], 0)])
    while queue:
        path, steps, depth = queue.popleft()
        screen.ui.clear()
        for step in steps:
            screen.ui.change(step)
        html = screen.render()
        yield path, html
        for intent, _ in controls(html) if depth < DEPTH else ():
            if intent["do"] != "show":
                continue
            ui = intent["ui"]
            what = " ".join([subject(intent), *(str(ui[k]) for k in ui if k.endswith(CHOICES))])
            if what not in tried or what.startswith(("tab=", "side=")) > depth:
                tried.add(what)
                queue.append((f"{path} > {what}", [screen.ui.dump(), ui], depth + 1))


def pages(situations, folder):
    """Name and HTML of each view that has a kind of element which no earlier one had."""
    tried, shapes, found = set(), set(), {}

    def add(name, html):
        tab = re.findall(r'data-key="((?:tab|panel):\w+)"', html)
        if new := {*SHAPE.findall(html), *tab} - shapes:
            shapes.update(new)
            found[name] = html

    for name, game in situations(folder):
        game.session.refresh()
        for number in range(1, game.session.calendar.chapter + 1):
            screen = Screen(game.session, "chapter", number)
            for path, html in opened(screen, tried):
                add(f"{name} {number}{path}", html)
    screen.handle({"do": "sync_copy", "held": [COPY | {"campaign": game.session.history.id}]})
    add("the browser has a copy", screen.render())
    screen.ui.change({"tab": "share"})
    screen.handle({"do": "begin_vault", "files": 1})
    screen.handle({"do": "take_vault_file", "name": "a.md", "piece": "PGI+YTwvYj4="})
    screen.handle({"do": "preview_vault"})
    add("notes to bring in", screen.render())
    for name, html in arranging(game):
        add(name, html)
    add("focus", Screen(game.session, "chapter", focus=True).render())
    add("the tray on its own", Screen(game.session, "tray").render())
    add("start page", StartPage(folder).render())
    return found


def arranging(game):
    """The controls on the story's blocks."""
    screen = Screen(game.session, "chapter", 1)
    first, *_, last = (block.id for block in game.diary.blocks(1) if block.kind == "line")
    for intent in (
        {"do": "open_block_menu", "block": last},
        {"do": "show", "ui": {"arranging.placing": True}},
        {"do": "reword_line", "line": last},
        {"do": "take_out_block", "blocks": [first], "delete": False},
    ):
        assert not screen.handle(intent).get("failed"), screen.notice
        yield f"arranging: {intent['do']}", screen.render()


def everything(folder):
    """The pages of both games, as they look on Binder, where there is most to see."""
    with patch.dict(os.environ, BINDER_LAUNCH_HOST="binder"):
        return {
            f"{game.__name__}: {name}": html
            for game in (utopia, ghosting)
            for name, html in pages(game, folder).items()
        }
