"""What the week always keeps in sight: the status strip, the news and the location."""

from utopia_nb.core.records import Note
from utopia_nb.games.utopia.challenges import Challenge
from utopia_nb.games.utopia.danger import HIGHEST_TO_PUSH, Location, current_danger
from utopia_nb.games.utopia.effects import Condition
from utopia_nb.games.utopia.goals import Goal
from utopia_nb.games.utopia.living import expenses
from utopia_nb.games.utopia.newsfeed import Headlines, newsfeed
from utopia_nb.games.utopia.sphere_phase import Ledger
from utopia_nb.widgets.screen import Screen, part


@part("status", game="utopia", order=10)
def status(screen: Screen) -> str:
    """Danger, resources, bravado, wounds, goals and conditions."""
    play = screen.play
    return screen.html(
        "utopia/status.html",
        character=play.character,
        danger=current_danger(play),
        can_push=play.character.danger <= HIGHEST_TO_PUSH,
        rent=expenses(play),
        goals=[goal for goal in play.mine(Goal) if goal.term == "short"],
        challenges=play.mine(Challenge),
        conditions=play.mine(Condition),
    )


def _notes(screen: Screen, chapter: int, model: type[Note]) -> list[Note]:
    stored = screen.session.history.state.notes(chapter)
    return [each.view(model) for each in stored if each.kind == model.kind]


@part("above", game="utopia", order=10)
def news(screen: Screen) -> str:
    """The running stories, and how each has moved since last week."""
    before = {
        name: old
        for note in _notes(screen, screen.number, Headlines)
        if isinstance(note, Headlines)
        for _, name, _, old in note.stories
    }
    return screen.html("utopia/news.html", feed=newsfeed(screen.play).values(), before=before)


@part("below", game="utopia", order=5)
def location(screen: Screen) -> str:
    """The place being navigated."""
    here = screen.play.mine(Location)
    return screen.html("utopia/location.html", location=here[0]) if here else ""


@part("opening", game="utopia", order=90)
def opening(screen: Screen) -> str:
    """Where last week left off, and the button that begins this one."""
    ledgers = _notes(screen, screen.number - 1, Ledger)
    return screen.html("utopia/opening.html", ledgers=ledgers, goals=screen.play.mine(Goal))
