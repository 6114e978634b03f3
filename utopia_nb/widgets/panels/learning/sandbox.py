"""The practice campaign of a lesson, which stays apart from the player's own."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from utopia_nb.core.new_campaign import drafted
from utopia_nb.core.session import Session
from utopia_nb.core.state.history import Action
from utopia_nb.core.storage.disk import put
from utopia_nb.installed import find_game
from utopia_nb.publish.library.examples import ExampleStore
from utopia_nb.widgets.panels.learning.course import SANDBOXES, Call, LessonScript, scripts
from utopia_nb.widgets.panels.learning.examples import ExampleScreen
from utopia_nb.widgets.parts import Intent, Part, Slot
from utopia_nb.widgets.screen import Screen

SAVE = "practice.campaign"
_PROGRESS = "step.txt"
_ONLY_FOR_REAL = ("share", "download", "binder")


def perform(session: Session, calls: Iterable[Call]) -> list[Action]:
    """Play some calls to their ends."""
    actions = []
    with session.transaction():
        for call in calls:
            rule, chapter = session.game.find(call.do), session.calendar.chapter
            who, wanted = session.look().who, list(call.choose)
            actions += [session.play(rule, call.args, chapter, who, dice=call.dice)]
            while prompt := actions[-1].prompt:
                on_offer = wanted and wanted[0] in prompt.options
                dice = () if actions[-1].answers else call.then
                session.answer(wanted.pop(0) if on_offer else prompt.suggested, dice=dice)
    return actions


def staged(script: LessonScript, seed: str) -> Session:
    """A campaign as the lesson opens, in memory."""
    session = drafted(Path(SAVE), find_game, script.game, seed, dict(script.start), practice=True)
    with session.transaction():
        for call in script.setup:
            rule, who = session.game.find(call.do), session.look().who
            session.play(rule, call.args, 1, who, dice=call.dice, permanent=True)
    session.ask = True
    return session


def reset(script: LessonScript, save: Path) -> None:
    """Write a sandbox's save as the lesson opens."""
    put(save, staged(script, script.name).save.content)
    put(save.with_name(_PROGRESS), b"0")


class SandboxScreen(Screen):
    """A view of a sandbox. It is not shared or copied to the browser, where real saves are."""

    @property
    def script(self) -> LessonScript:
        """Its lesson."""
        return scripts()[self.session.save.path.parent.name]

    @property
    def step(self) -> int:
        """How many steps are done or skipped. It is kept beside the save, for any browser."""
        try:
            return abs(int(self.session.save.path.with_name(_PROGRESS).read_bytes()))
        except (OSError, ValueError):
            return 0

    @step.setter
    def step(self, step: int) -> None:
        put(self.session.save.path.with_name(_PROGRESS), str(step).encode())

    def parts(self, slot: Slot) -> list[Part]:
        """Every part but those that take a campaign elsewhere."""
        return [each for each in super().parts(slot) if each.name not in _ONLY_FOR_REAL]

    def handle(self, message: Intent) -> dict[str, Any]:
        """Carry out any intent but the browser's request for a copy."""
        return {} if message["do"] == "sync_copy" else super().handle(message)


def screen_class(session: Session) -> type[Screen]:
    """What shows this campaign."""
    if isinstance(session.save.store, ExampleStore):
        return ExampleScreen
    folder = session.save.path.parent
    is_sandbox = folder.parent.name == SANDBOXES and folder.name in scripts()
    return SandboxScreen if is_sandbox else Screen
