"""A lesson, as the notebooks in `learn` use it."""

from pathlib import Path
from typing import TYPE_CHECKING

from utopia_nb.api.campaign import Campaign

if TYPE_CHECKING:
    from utopia_nb.hosts.jupyter.view_widget import ViewWidget
    from utopia_nb.hosts.jupyter.widget import KitWidget


class Lesson:
    """One of the kit's lessons, such as `Lesson("dice")`. Its files go in `.sandbox`, here."""

    def __init__(self, name: str) -> None:
        from utopia_nb.widgets.panels.learning.course import script_named

        self._script, self._folder = script_named(name), Path.cwd()

    @property
    def game(self) -> Campaign:
        """Its sandbox, as it was left."""
        if not self._save.exists():
            self.reset()
        return Campaign.open(self._save)

    @property
    def practice(self) -> "KitWidget":
        """The sandbox's current week or scene, with the coach."""
        from utopia_nb.hosts.jupyter.widget import KitWidget

        return KitWidget(self.game.session, "chapter")

    @property
    def quiz(self) -> "ViewWidget":
        """Its predict-then-roll questions."""
        from utopia_nb.hosts.jupyter.view_widget import ViewWidget
        from utopia_nb.widgets.panels.learning.quiz import Quiz

        return ViewWidget(Quiz(self._script, self._folder))

    def reset(self) -> None:
        """Put the sandbox back as the lesson opens."""
        from utopia_nb.widgets.panels.learning.sandbox import reset

        reset(self._script, self._save)

    @property
    def _save(self) -> Path:
        from utopia_nb.widgets.panels.learning.sandbox import SAVE

        return self._script.sandbox(self._folder) / SAVE
