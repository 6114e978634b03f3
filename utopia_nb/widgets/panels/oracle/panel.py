"""The oracle's panel: yes or no, the tables, clocks and threads."""

from utopia_nb.core.content.tables import Table
from utopia_nb.core.state.cast import Person
from utopia_nb.story.oracle.complications import Prompted
from utopia_nb.story.oracle.questions import CHANCES
from utopia_nb.story.solo.staples import AS_EXPECTED
from utopia_nb.story.templating import render
from utopia_nb.story.threads import MOST_SEGMENTS, Clock, Thread
from utopia_nb.widgets.forms.prompt import prompt_html
from utopia_nb.widgets.forms.trying import trying_html
from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen
from utopia_nb.widgets.ui_state import PanelState

SHORTCUTS = {
    "Complication": "complications",
    "Quiet week": "quiet week questions",
    "Detail": "location details",
    "Want": "wants",
    "Secret": "secrets",
    "Target": "job targets",
    "Twist": "job twists",
    "Terms": "concession terms",
    "First name": "given names",
    "Surname": "family names",
    "Firm": "firm names",
    "Place": "place names",
}


class OracleState(PanelState, name="oracle"):
    """The oracle's panel."""

    table: str = "wants"


@part("side", title="Oracle", order=60)
def oracle(screen: Screen) -> str:
    """Something to ask when stuck, and what is still open."""
    session, state = screen.session, screen.session.history.state
    notes = (note for note in reversed(state.notes(screen.number)) if note.kind == Prompted.kind)
    said = next((note.view(Prompted) for note in notes), None)
    tables = [each.name for each in session.content.all(Table) if each.listed]
    table = screen.ui.of(OracleState).table
    return render(
        "widgets/panels/oracle/oracle.html",
        said=said,
        asked=said and said.text.replace(f": {said.answer}", ""),
        trying=trying_html(screen, said.id.rpartition(".")[0] if said else ""),
        prompt=prompt_html(screen),
        unit=session.game.unit,
        table=table if table in tables else OracleState().table,
        chances=CHANCES,
        pressures=AS_EXPECTED,
        has_people=any(each.category == "person" for each in state.all(Person)),
        shortcuts=SHORTCUTS,
        tables=sorted(tables, key=str.casefold),
        clocks=state.all(Clock),
        threads=state.all(Thread),
        sizes=range(2, MOST_SEGMENTS + 1),
    )


@part("status", order=80)
def clocks(screen: Screen) -> str:
    """The newest running clocks, so that none is forgotten."""
    running = [each for each in screen.session.history.state.all(Clock) if not each.owner][-3:]
    return render("widgets/panels/oracle/clocks.html", clocks=running) if running else ""
