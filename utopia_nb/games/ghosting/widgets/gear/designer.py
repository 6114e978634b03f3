"""The gear builder, with its running cost."""

from pydantic import ValidationError

from utopia_nb.core.rules.rule import literals
from utopia_nb.extend import PlayError, Screen, render
from utopia_nb.games.ghosting.rules.gear import designing
from utopia_nb.games.ghosting.rules.gear.catalog import Trait
from utopia_nb.games.ghosting.rules.play import GhostingPlay
from utopia_nb.widgets.forms.form import Form, arguments
from utopia_nb.widgets.panels.tray.panel import latest_notes


def designer_html(screen: Screen[GhostingPlay]) -> str:
    """The form of `design_gear`, laid out as cards."""
    play, rule = screen.play, screen.session.game.find("design_gear")
    form = Form("design", rule, screen.ui.form("design"))
    args = arguments(rule, form.values)
    form.preview(screen, {"name": "…"} | args)
    try:
        chosen = {name: value for name, value in args.items() if name != "name"}
        steps = designing.price(play, designing.Design.model_validate(chosen))
    except (PlayError, ValidationError):
        steps = []  # The form's preview says what is wrong.
    traits, fields = play.content.all(Trait), designing.Design.model_fields
    just_designed = screen.latest and screen.latest.rule == rule.name
    return render(
        "ghosting/widgets/gear/designer.html",
        form=form,
        steps=steps,
        cost=designing.cost_of(steps),
        designed=" ".join(note.text for note in latest_notes(screen)) if just_designed else "",
        stunts=[trait for trait in traits if trait.category in designing.STUNT_CATEGORIES],
        drawbacks=[trait for trait in traits if trait.category == "aspect" and trait.cost < 0],
        skills=designing.DEVICE_SKILLS,
        kinds={name: literals(fields[name].annotation) for name in ("category", "attack", "harm")},
    )
