"""An NPC's template, aspects, skills and gear, editable in place."""

from utopia_nb.core.state.cast import Person
from utopia_nb.extend import Screen, render
from utopia_nb.games.ghosting.rules.characters.cast import Template
from utopia_nb.games.ghosting.rules.characters.figures import Npc
from utopia_nb.games.ghosting.rules.gear.inventory import catalog, owned
from utopia_nb.games.ghosting.rules.play import GhostingPlay
from utopia_nb.games.ghosting.widgets.gear.catalog import summary
from utopia_nb.games.ghosting.widgets.sheet.panel import settable_skills
from utopia_nb.widgets.panels.sphere.card import card_rows


@card_rows.join
def _npc_rows(screen: Screen[GhostingPlay], person: Person) -> str:
    play, npc = screen.play, screen.play.state.get(Npc, person.id)
    return render(
        "ghosting/widgets/npc_card/rows.html",
        npc=npc,
        templates=play.content.names(Template),
        regard=play.reputation(npc),
        traits=[(trait, [t for t in npc.traits if t != trait]) for trait in npc.traits],
        settable=settable_skills(screen, npc),
        gear=[(held.name, summary(held)) for held in owned(play, npc)],
        catalog=[gear.name for gear in catalog(play)],
    )
