"""A folder of notebooks as the start page's library."""

from utopia_nb.installed import game_titles
from utopia_nb.publish.library.copying import relative
from utopia_nb.publish.library.examples import EXAMPLES
from utopia_nb.publish.library.folder import Folder
from utopia_nb.publish.library.pairing import Pairing
from utopia_nb.story.markup import markdown
from utopia_nb.story.search.excerpts import excerpt
from utopia_nb.widgets.panels.learning.course import NOTEBOOKS, LessonScript, script_named, scripts
from utopia_nb.widgets.panels.learning.quiz import answers_to
from utopia_nb.widgets.panels.library.cards import Course, Example, Lesson


class NotebookFolder(Folder):
    """A folder's campaigns, with the lessons and examples whose notebooks are in it."""

    def scripts(self) -> list[LessonScript]:
        """The lessons that are here, in order."""
        return [s for s in scripts().values() if (self.path / NOTEBOOKS / s.notebook).is_file()]

    def courses(self) -> list[Course]:
        """Each game's lessons."""
        learn, courses = self.path / NOTEBOOKS, []
        for game, title in game_titles().items():
            series = [each for each in self.scripts() if each.game == game]
            lessons = [
                Lesson(s.name, s.title, s.about, len(answers_to(s, learn)) == len(s.questions))
                for s in series
            ]
            if lessons:
                courses.append(Course(title, sum(each.minutes for each in series), lessons))
        return courses

    def lesson_address(self, name: str) -> str:
        """A lesson's notebook."""
        return f"{NOTEBOOKS}/{script_named(name).notebook}"

    def examples(self) -> list[Example]:
        """Every example that has a notebook."""
        pairing = Pairing(self.path / EXAMPLES)
        return [
            Example(
                relative(save, self.path),
                notebook.title or save.stem,
                excerpt(markdown(notebook.introduction).striptags()),
            )
            for save in self.example_saves()
            if (notebook := pairing.notebook_of(save))
        ]
