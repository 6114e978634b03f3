"""A restart at each place that asks: the same choice waits, and play goes on to the same facts.

A new `play.ask` fails here until `LEADS_TO` has a way to reach it.
"""

import json
import os
import random
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from tests.support.askers import askers, asking_now
from tests.support.chapters import current
from tests.support.clicker import words
from tests.support.invariants import snapshot
from tests.support.random_player import LazyClicker
from utopia_nb import Campaign, PlayError
from utopia_nb.core.rules.recorder import Recorder
from utopia_nb.widgets.forms.prompt import MOST_TRIED

PLACES = [each for each in askers() if not each.passes_on]
MOST_SEEDS = 60


def do(rule, *values, **args):
    return rule, values, args


def gear(*items):
    return [do("acquire", item) for item in items]


def skilled(skill, level):
    return do("override", skills={skill: level})


def brawl(difficulty, *moves):
    return [do("fight", "Rook", difficulty=difficulty), *moves]


def gang(difficulty, *moves):
    return brawl(difficulty, do("add_foe", "Crow", difficulty=difficulty), *moves)


def door(difficulty, **args):
    return do("use_skill", "door", skill="science", difficulty=difficulty, **args)


def net(target):
    return [
        do("jack_in", "Lab", size=0),
        do("add_node", "Door", barrier=0, ic=["black"]),
        do("transfer", "Door"),
        do("attack_program", target, bonus=20),
    ]


ATTACK, FUMBLE = do("attack"), do("attack", dice=[1, 9])
TOWN = [do("switch_on", "Dangerous Streets"), skilled("sneak", 1), do("travel", "the market")]
UPGRADE = do("upgrade_ai", "Iris", difficulty=1)
LOCK = do("overcome", "lock", skill="Hack", opposition=4, dice=[-1, -1, -1, -1])
LEADS_TO = {
    "ai skill": [
        (
            "Janos",
            [
                do("buy_ai", "Iris", skill="science", price=0, found=True),
                skilled("software programming", 3),
                UPGRADE,
                UPGRADE,
            ],
        )
    ],
    "challenge": [
        (
            "Dillion",
            [
                do("start_challenge", "Cure", skill="science", complexity=3),
                door(2, challenge="Cure", dice=[1, 9]),
            ],
        )
    ],
    "complication": [
        ("Dillion", brawl(5, FUMBLE)),
        ("Alejandra", [do("extract_information", "the code", difficulty=2, dice=[1, 9, 4])]),
    ],
    "countermeasure": [
        (
            "Janos",
            [
                *gear("Hacking Relay"),
                do("complex_hack", "Saito", security="corporate"),
                do("hack_roll", 1),
            ],
        )
    ],
    "crit": [("Dillion", [door(2, dice=[10, 9])])],
    "declare": [
        (
            "Dillion",
            [
                do("house_rules", bravado_timing="declare first"),
                do("override", bravado=2),
                do("gather_resources"),
            ],
        )
    ],
    "defend": [("Dillion", [*gear("Medium Armor"), *brawl(30, ATTACK)])],
    "failure": [
        ("Dillion", [door(60)]),
        (
            "Dillion",
            [do("override", bravado=1), *gang(2, do("add_foe", "Jay", difficulty=40), ATTACK)],
        ),
    ],
    "foe": [
        ("Dillion", gang(5, FUMBLE)),
        ("Dillion", gang(5, do("attack", dice=[10, 9]))),
        ("Dillion", [*gear("Assault Rifle"), *gang(2, do("add_foe", "Jay", difficulty=2), ATTACK)]),
        ("Dillion", [*gear("Turret"), *gang(30, do("take_cover"))]),
    ],
    "forge pack": [("Santiago", brawl(10))],
    "gas": [("Sam", brawl(10))],
    "goal": [("Dillion", [do("set_goal", name) for name in ("Eat", "Sleep", "Run", "Hide")])],
    "hit": [("Owen", brawl(10, ATTACK))],
    "ignore": [("Dillion", [*gear("Kinetic Shield Projector Module"), *brawl(30, ATTACK)])],
    "job": [("Dillion", [do("set_world", "gentle"), do("take_job")])],
    "medic": [
        ("Jamie", [do("override", wounds=[{"severity": "light"}]), *brawl(10, do("take_cover"))])
    ],
    "press": [("Dillion", [do("gather_resources")])],
    "price": [("Dillion", [do("override", resources=50), do("buy", "Knife", insist=True)])],
    "reroll": [
        ("Dillion", [*gear("Pistol", "Recoil Stabilizer"), *brawl(10, ATTACK)]),
        ("Hacker", [LOCK]),
    ],
    "streets": [("Dillion", TOWN)],
    "wound": [
        (
            "Dillion",
            [do("override", wounds=[{"severity": "light"}, {"severity": "medium"}]), do("recover")],
        )
    ],
    "absorb": [("Hacker", [do("take_hit", shifts=3)])],
    "compel": [("Hacker", [do("compel")])],
    "extreme": [("Hacker", [do("take_hit", shifts=15)])],
    "hack cost": [("Hacker", [do("montage", barrier=4)]), ("Hacker", [do("montage", barrier=12)])],
    "initiative": [
        (
            "Hacker",
            [
                do("meet", "Rook"),
                do("conflict", foes=["Rook"], mob="Guards", first="us"),
                do("attack", "Guards"),
            ],
        )
    ],
    "invoke": [("Hacker", [LOCK])],
    "program": [("Hacker", net("Black IC"))],
    "style": [
        (
            "Hacker",
            [do("conflict", mob="Guards", count=3, first="us"), do("attack", "Guards", bonus=20)],
        )
    ],
    "system": [("Hacker", net("Door"))],
}
"""By a prompt's topic: a character, and moves that sometimes come to it when answered at random."""


class Played(NamedTuple):
    """A save left at a prompt, and how play went on from there with no restart."""

    save: Path
    prompt: object
    answers: list
    ending: str


def prompts_of(game, moves):
    """Play the moves, yielding whenever a choice waits."""
    chapter = current(game)
    for key, (rule, values, args) in enumerate([do("begin"), *moves]):
        getattr(chapter, rule)(*values, key=key, **args)
        while game.prompt:
            yield game.prompt


def play_through(place, folder, asked):
    """The first seed's play from this place on, or else what went wrong on the way."""
    faults = set()
    name = "ghosting" if "ghosting" in place.path.parts else "utopia"
    for seed in range(MOST_SEEDS):
        for number, (character, moves) in enumerate(LEADS_TO.get(place.topic, ())):
            chance, path = random.Random(seed), folder / f"{seed}-{number}.campaign"
            try:
                game = Campaign.start(path, game=name, character=character, seed=seed)
                for prompt in prompts_of(game, moves):
                    if asked[-1] == place:
                        return play_on(game, chance)
                    game.latest.choose(chance.choice(prompt.options))
            except PlayError as error:  # The wrong game, or a fight that ended too soon.
                faults.add(str(error))
    return faults


def play_on(game, chance):
    save, prompt, answers = copy_of(game.path, "waiting"), game.prompt, []
    while game.prompt:
        answers.append(chance.choice(game.prompt.options))
        game.latest.choose(answers[-1])
    return Played(save, prompt, answers, snapshot(game))


def copy_of(save, name):
    return Path(shutil.copy(save, save.with_stem(name)))


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    asked, ask = [], Recorder.ask

    def watched(recorder, prompt):
        asked.append(asking_now())
        return ask(recorder, prompt)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Recorder, "ask", watched)
        return {each: play_through(each, tmp_path_factory.mktemp("asks"), asked) for each in PLACES}


def shown(ui):
    """The question on screen, and its buttons by the answer that each gives."""
    [form] = ui.page.select(".un-prompt")
    return words(form.p), {json.loads(b["data-do"])["option"]: b for b in form.select("[data-do]")}


@pytest.mark.parametrize("place", PLACES, ids=str)
def test_a_reopened_campaign_shows_the_choice_and_takes_any_answer(played, place):
    assert isinstance(played[place], Played), f"Nothing in LEADS_TO gets here: {played[place]}"
    save, prompt, *_ = played[place]
    ui = LazyClicker(Campaign.open(save))
    question, buttons = shown(ui)
    assert (question, list(buttons)) == (prompt.question, [each.name for each in prompt.offers])
    for slot in ("side", "tab"):  # A reload brings back whichever was open.
        for part in ui.screen.parts(slot):
            ui.show(**{slot: part.name})
            assert ui.html.count('class="un-prompt') == 1, f"{part.name} hides the choice"
    takes_dice, rolled = bool(ui.page.select(".un-prompt [name=_dice]")), False
    for offer in prompt.offers:
        ui = LazyClicker(Campaign.open(copy_of(save, "answered")))
        action = ui.screen.session.history.waiting
        before = len(action.rolls)
        failed = ui.press(buttons[offer.name]).get("failed")
        assert bool(failed) == bool(offer.refusal), ui.notice
        if failed:
            ui.click("Do it anyway")
        rolled |= len(action.rolls) > before
    assert takes_dice == (rolled or len(prompt.offers) > MOST_TRIED)


NEW_KERNEL = """
import json, sys
from tests.support.invariants import snapshot
from utopia_nb import Campaign
for save, answers in json.load(sys.stdin):
    game = Campaign.open(save)
    for answer in answers:
        game.latest.choose(answer)
    print(snapshot(Campaign.open(save)))
"""


def test_a_new_kernel_plays_on_to_the_same_facts(played):
    """Another process also has another order in its sets."""
    found = {place: each for place, each in played.items() if isinstance(each, Played)}
    work = [(str(copy_of(each.save, "restarted")), each.answers) for each in found.values()]
    env = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path), "PYTHONHASHSEED": "random"}
    kernel = subprocess.run(
        [sys.executable, "-c", NEW_KERNEL],
        input=json.dumps(work),
        env=env,
        capture_output=True,
        text=True,
        check=False,
    )
    assert not kernel.returncode, kernel.stderr
    for (place, each), ending in zip(found.items(), kernel.stdout.splitlines(), strict=True):
        assert ending == each.ending, place


def test_places_are_found_through_wrappers(tmp_path):
    (tmp_path / "rules.py").write_text(
        "def pick(play, question): play.ask('foe', question)\n"
        "def shoot(play): pick(play, 'Who?')\n"
        "def flee(play): play.ask('way', 'Where?')\n"
    )
    found = {(each.function, each.topic) for each in askers(tmp_path) if not each.passes_on}
    assert found == {("shoot", "foe"), ("flee", "way")}
