"""The forms that begin and close a scene."""

from typing import cast

from utopia_nb.extend import Screen, form_html, part, render
from utopia_nb.games.ghosting.rules.play import GhostingPlay
from utopia_nb.games.ghosting.rules.scenes.framing import ENDINGS
from utopia_nb.games.ghosting.rules.scenes.living_world import opinions_due
from utopia_nb.story.world.owed import bill
from utopia_nb.widgets.forms.form import form_for
from utopia_nb.widgets.forms.prompt import prompt_html


@part("opening", order=90)
def opening(screen: Screen[GhostingPlay]) -> str:
    """Where the scene is set, and the button that begins it."""
    form = form_html(screen, "begin", "", f"Begin scene {screen.number}")
    return render(
        "ghosting/widgets/scene/opening.html",
        ended=screen.session.calendar.ended,
        form=form,
        character=screen.play.character,
    )


@part("side", title="Close scene", order=90)
def closing(screen: Screen[GhostingPlay]) -> str:
    """What ends with the scene, and what that brings."""
    if prompt := prompt_html(screen):
        return prompt
    form = form_for(screen, "close")
    ends = ENDINGS[: ENDINGS.index(form.controls[0].value) + 1]
    charges, opinions = [], []
    for character in screen.play.crew:
        play = cast("GhostingPlay", screen.session.look(character.id))
        charges += [(each, form.values.get(f"ticks.{each.id}", True)) for each in bill(play)]
        opinions += opinions_due(play)
    return render(
        "ghosting/widgets/scene/closing.html",
        form=form,
        ends=ends,
        number=screen.number,
        charges=charges,
        opinions=opinions,
    )
