"""The receipt that closes a week."""

from utopia_nb.games.utopia.character import LIFESTYLES
from utopia_nb.games.utopia.danger import RAISED, RISKY
from utopia_nb.games.utopia.goals import Goal
from utopia_nb.games.utopia.living import cost_changes, expenses, incomes
from utopia_nb.games.utopia.npcs import Npc
from utopia_nb.games.utopia.sphere_phase import receipt_ticks
from utopia_nb.widgets.forms import form_for
from utopia_nb.widgets.screen import Screen, part


@part("side", game="utopia", title="Close week", order=90)
def receipt(screen: Screen) -> str:
    """Everything the sphere phase will do, filled in from the week's play."""
    play, form = screen.play, form_for(screen, "close")
    character = play.character
    lifestyle = form.values.get("lifestyle") or character.preferred_lifestyle
    people = ((play.state.find(Npc, person), due) for person, due in character.dealings.items())
    return screen.html(
        "utopia/receipt.html",
        form=form,
        character=character,
        risky=form.values.get("risky", bool(character.tally[RISKY])),
        raised=character.tally[RAISED],
        dealings=[(person, due) for person, due in people if person],
        ticks=receipt_ticks(play),
        goals=play.mine(Goal),
        lifestyle=lifestyle,
        costs={tier: expenses(play, tier) for tier in LIFESTYLES},
        changes=cost_changes(play, lifestyle),
        incomes=incomes(play, lifestyle),
        below=character.model_copy(update={"lifestyle": lifestyle}).below_origin,
    )
