"""The Table tab: the group, a GM's controls and the house rules."""

from utopia_nb.games.utopia.rules.characters.character import Character
from utopia_nb.games.utopia.rules.characters.group import companions, portable
from utopia_nb.games.utopia.rules.play import WEEK_CLOSED, UtopiaPlay
from utopia_nb.games.utopia.rules.rolls.checks import LEVELS, Called
from utopia_nb.games.utopia.rules.table.house_rules import HouseRules
from utopia_nb.games.utopia.rules.week.newsfeed import newsfeed
from utopia_nb.story.templating import render
from utopia_nb.widgets.forms.form import form_html
from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen
from utopia_nb.widgets.ui_state import PanelState


class TableState(PanelState, name="table", shared=True):
    """The builder is open for as long as the campaign has `recruiting` characters."""

    recruiting: int = 0


@part("tab", title="Table", order=65)
def table(screen: Screen[UtopiaPlay]) -> str:
    """Who is playing, and by what rules."""
    if screen.ui.of(TableState).recruiting == len(screen.characters):
        return render("utopia/widgets/table/recruit.html", builder=screen.fill("builder"))
    play, begun = screen.play, screen.stage == "open"
    players = [each for each in play.state.all(Character) if not each.retired]
    return render(
        "utopia/widgets/table/table.html",
        character=play.character,
        begun=begun,
        players=[(each, each.tally[WEEK_CLOSED]) for each in players],
        party=play.party,
        company={each.id: each.name for each in play.scene[1:]},
        companions=companions(play),
        items=portable(play),
        called=play.settings(Called).called_difficulty,
        levels=LEVELS,
        feed=newsfeed(play).values(),
        news_form=form_html(screen, "set_news"),
        danger_form=begun
        and form_html(screen, "news_danger", "", f"Set it for {play.character.name}"),
        house=play.settings(HouseRules),
    )


@part("below", order=90, shown=lambda screen: screen.play.character.dead)
def fallen(screen: Screen[UtopiaPlay]) -> str:
    """The way on after a death."""
    return render("utopia/widgets/table/fallen.html", character=screen.play.character)
