"""The aspects in play, and the compel on offer."""

from utopia_nb.extend import PanelState, Screen, part, render
from utopia_nb.games.ghosting.rules.aspects.compels import scene_compel
from utopia_nb.games.ghosting.rules.aspects.invoking import Aspect
from utopia_nb.games.ghosting.rules.conflict.initiative import current
from utopia_nb.games.ghosting.rules.hacking.nets import running
from utopia_nb.games.ghosting.rules.play import GhostingPlay
from utopia_nb.games.ghosting.rules.scenes.framing import Progress, places
from utopia_nb.story.oracle.complications import Complication


class AspectsState(PanelState, name="aspects"):
    """The id of the aspect that is open for editing."""

    editing: str = ""


def _unset(play: GhostingPlay) -> bool:
    """Whether the scene has no setting yet, and nothing has been rolled in it."""
    if play.settings(Progress).last_set == play.chapter or current(play) or running(play):
        return False
    return all(note.kind != "roll" for note in play.state.notes(play.chapter))


@part("above", order=20)
def scene_aspects(screen: Screen[GhostingPlay]) -> str:
    """Situation aspects and boosts, with their free invokes, and a way to add more."""
    play, begun = screen.play, screen.stage == "open"
    aspects = {aspect.id: aspect for aspect in play.state.all(Aspect) if not aspect.severity}
    if begun and not aspects and _unset(play):
        return render("ghosting/widgets/aspects/setting.html", places=places(play))
    editing = aspects.get(screen.ui.of(AspectsState).editing)
    return render(
        "ghosting/widgets/aspects/aspects.html",
        aspects=aspects.values(),
        editing=editing,
        begun=begun,
    )


@part("below", order=20)
def suggested_compel(screen: Screen[GhostingPlay]) -> str:
    """One compel a scene, from the character's own aspects, when nothing else is pressing."""
    play, waiting = screen.play, screen.session.history.waiting
    busy = waiting or current(play) or running(play) or play.state.all(Complication)
    if busy or screen.stage != "open" or not (compel := scene_compel(play)):
        return ""
    can_refuse = play.character.fate_points > 0
    return render("ghosting/widgets/aspects/compel.html", compel=compel, can_refuse=can_refuse)
