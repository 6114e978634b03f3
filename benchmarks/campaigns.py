"""Ten years of play in each game, for the benchmarks to measure."""

import random
import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from utopia_nb import Campaign, PlayError
from utopia_nb.widgets.screen import Screen

SHORT, YEAR, LONG = 5, 52, 520
SENTENCE = "rain neon the a of and grating owed *quiet* nobody counted down here since she ran"
WORDS = SENTENCE.split()
GEAR = ("Pistol", "Baton", "Shotgun", "Dampener", "Focus Booster", "Codebreaker")
AUTOSAVES = 10
"""How many times a passage is saved while it is typed."""


class Author:
    """Plays chapter after chapter. The seed fixes the dice, the words and the choices."""

    def __init__(self, game: Campaign, seed: int) -> None:
        self.game, self.random = game, random.Random(seed)
        self.cast: list[str] = []

    def type_passage(self, number: int, name: str) -> None:
        """Seventy words that mention someone, saved as the writing box saves them."""
        screen = Screen(self.game.session, "chapter", number)
        text = f"@{self.random.choice(self.cast)}"
        for revision in range(AUTOSAVES):
            text += " " + " ".join(self.random.choices(WORDS, k=7))
            entry = f"{number}-{name}"
            screen.handle({"do": "write", "entry": entry, "revision": revision, "text": text})

    def story(self, chapter: Any, roll: Callable[[str], object]) -> None:
        """What both games have: a new face and tie, ten rolls, four passages, oracles, threads."""
        number = chapter.number
        self.cast.append(f"Face {number}")
        chapter.meet(self.cast[-1])
        if number > 1:
            chapter.link(self.cast[-1], self.random.choice(self.cast[:-1]), "owes")
        chapter.oracle("Is anyone watching?")
        chapter.open_thread(f"Rumour {number}")
        if number > 3 and number % 10:  # One thread in ten is never closed.
            chapter.close_thread(f"Rumour {number - 3}")
        for task in range(10):
            if task % 3 == 0:
                self.type_passage(number, str(task))
            roll(f"task {task}")
        # One chapter in ten leaves a complication unsettled.
        for owed in self.game.complications[number // 10 :]:
            chapter.settle(owed.id)

    def week(self, week: Any) -> None:
        """A week of Utopia. In four weeks there is a fight, a job, a purchase and a hack."""
        number, pick = week.number, self.random.choice
        skills = list(self.game.character.skills)
        self.story(week, lambda task: week.use_skill(task, skill=pick(skills), force=True))
        with suppress(PlayError):  # The dice may end any of these early.
            if number % 4 == 0:
                week.fight(f"Gang {number}", determination=1, count=2, force=True)
                for turn in range(1, 7):
                    week.attack(turn, force=True)
                week.end_fight()
            elif number % 4 == 1:
                week.take_job(f"Job {number}", employer=pick(self.cast), force=True)
                week.complete_goal(f"Job {number}", force=True)
            elif number % 4 == 2:
                week.buy(pick(GEAR), force=True)
            else:
                week.simple_hack(f"Terminal {number}", force=True)
        week.override("patched up", resources=30, danger=1, wounds=[], dead=False)

    def scene(self, scene: Any) -> None:
        """A scene of Ghosting the Edge. Every fourth has a conflict."""
        skills = ("Hack", "Shoot", "Notice", "Stealth")
        scene.create_advantage(f"Opening {scene.number}", skill="Hack")
        self.story(scene, lambda task: scene.overcome(task, skill=self.random.choice(skills)))
        if scene.number % 4 == 0:
            fight = scene.conflict(f"Raid {scene.number}", mob=f"Guards {scene.number}", count=3)
            with suppress(PlayError):
                for turn in range(1, 4):
                    fight.attack(f"Guards {scene.number}", skill="Shoot", key=turn, force=True)
                    fight.foe_turn(turn, force=True)
                scene.end_conflict()
            scene.override("patched up", out=False)


def current(game: Campaign) -> Any:
    """The week or scene being played."""
    return getattr(game, game.session.game.unit)()


def saves(folder: Path, name: str, seed: int) -> dict[int, Path]:
    """One campaign as it stood in chapters 5, 52 and 520, each played but not yet closed."""
    paths = {n: folder / f"{name}-{seed}-{n}.campaign" for n in (SHORT, YEAR, LONG)}
    if not paths[LONG].exists():
        playing = folder / "playing.campaign"
        playing.unlink(missing_ok=True)
        hero = {"utopia": "Ramya", "ghosting": "Hacker"}[name]
        game = Campaign.start(playing, game=name, character=hero, seed=seed, ask=False)
        author = Author(game, seed)
        for number in range(1, LONG + 1):
            chapter = current(game)
            chapter.begin(force=True)
            getattr(author, game.session.game.unit)(chapter)
            if number in paths:
                shutil.copy(playing, paths[number])
            chapter.close(force=True)
    return paths


def copy_of(save: Path, target: Path) -> Campaign:
    """A copy to play on, which takes every suggested answer."""
    return Campaign.open(shutil.copy(save, target), ask=False)
