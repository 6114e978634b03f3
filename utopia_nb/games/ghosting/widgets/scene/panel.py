"""What a scene always keeps in sight, and how it opens and closes."""

from utopia_nb.games.ghosting.game import GhostingPlay
from utopia_nb.games.ghosting.rules.aspects.compels import scene_compel
from utopia_nb.games.ghosting.rules.aspects.invoking import Aspect
from utopia_nb.games.ghosting.rules.conflict.initiative import current
from utopia_nb.games.ghosting.rules.conflict.stress import consequences_of, tracks_of
from utopia_nb.games.ghosting.rules.hacking.nets import running
from utopia_nb.games.ghosting.rules.rolls.fate_roll import gm_points
from utopia_nb.games.ghosting.rules.rolls.skills import SKILLS, rung
from utopia_nb.games.ghosting.rules.scenes.framing import Progress, places
from utopia_nb.story.oracle.complications import Complication
from utopia_nb.widgets.forms.form import form_for
from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen, environment, steady


@part("status", order=10)
@steady
def status(screen: Screen) -> str:
    """Fate points, stress and consequences."""
    play = screen.play
    return screen.html(
        "ghosting/widgets/scene/status.html",
        character=play.character,
        gm_points=gm_points(play),
        progress=play.settings(Progress),
    )


def _unset(play: GhostingPlay) -> bool:
    """Whether the scene has no setting yet, and nothing has been rolled in it."""
    if play.settings(Progress).last_set == play.chapter or current(play) or running(play):
        return False
    return all(note.kind != "roll" for note in play.state.notes(play.chapter))


@part("above", order=20)
def scene_aspects(screen: Screen) -> str:
    """Situation aspects and boosts, with their free invokes, and a way to add more."""
    play = screen.play
    aspects = [aspect for aspect in play.state.all(Aspect) if not aspect.severity]
    if screen.stage == "open" and not aspects and _unset(play):
        return screen.html("ghosting/widgets/scene/setting.html", places=places(play))
    return screen.html("ghosting/widgets/scene/aspects.html", aspects=aspects)


@part("below", order=20)
@steady
def suggested_compel(screen: Screen) -> str:
    """One compel a scene, from the character's own aspects, when nothing else is pressing."""
    play = screen.play
    busy = current(play) or running(play) or play.state.all(Complication)
    quiet = screen.stage == "open" and not busy and not screen.session.history.waiting
    suggestion = quiet and scene_compel(play)
    return (
        screen.html("ghosting/widgets/scene/compel.html", suggestion=suggestion)
        if suggestion
        else ""
    )


@part("opening", order=90)
def opening(screen: Screen) -> str:
    """Where the scene is set, and the button that begins it."""
    return screen.html("ghosting/widgets/scene/opening.html")


@part("side", title="Close scene", order=90)
def closing(screen: Screen) -> str:
    """What ends with the scene, and what that brings."""
    return screen.html("ghosting/widgets/scene/closing.html", form=form_for(screen, "close"))


environment.globals.update(tracks_of=tracks_of, consequences_of=consequences_of, FATE_SKILLS=SKILLS)
environment.filters.update(rung=rung, tuple=tuple)
