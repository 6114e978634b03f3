"""The Table tab: the group, a GM's controls and the house rules."""

from typing import NamedTuple

from utopia_nb.games.utopia.game import WEEK_CLOSED
from utopia_nb.games.utopia.rules.characters.character import Character
from utopia_nb.games.utopia.rules.characters.group import companions, portable
from utopia_nb.games.utopia.rules.rolls.checks import LEVELS, Called
from utopia_nb.games.utopia.rules.table.house_rules import HouseRules
from utopia_nb.games.utopia.rules.week.newsfeed import newsfeed
from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen


class Switch(NamedTuple):
    """A house rule: its heading, and each setting's label and meaning, the default first."""

    title: str
    settings: dict[str, tuple[str, str]]


SWITCHES = {
    "ties": Switch(
        "Ties",
        {
            "fail": ("Fail", "A roll must beat the difficulty."),
            "succeed": ("Succeed", "Matching the difficulty is enough."),
        },
    ),
    "bravado_timing": Switch(
        "Bravado",
        {
            "any time": ("Any time", "Before the roll, or a die at a time after a failure."),
            "declare first": ("Declare first", "Only before the dice are thrown."),
        },
    ),
    "double_tens": Switch(
        "Double 10s",
        {
            "one crit": ("One crit", "A success has one crit, however many 10s it shows."),
            "a crit each": ("A crit each", "Every 10 on a success buys a crit."),
        },
    ),
    "danger_stacking": Switch(
        "A risky week's danger",
        {
            "stacks": ("Stacks", "Its +1 comes on top of pushes and skims."),
            "overlaps": ("Overlaps", "Its +1 is waived if you have already added danger."),
        },
    ),
    "barter_rounding": Switch(
        "Barter rounds up",
        {
            "discount": ("The discount", "Haggling takes a price of 7 down to 5."),
            "price": ("The price", "Haggling takes a price of 7 down to 6."),
        },
    ),
}


@part("tab", title="Table", order=65)
def table(screen: Screen) -> str:
    """Who is playing, and by what rules."""
    play = screen.play
    # The builder stays open until the campaign has one more character.
    if screen.ui.get("recruiting") == len(screen.characters):
        return screen.html("utopia/widgets/table/recruit.html")
    return screen.html(
        "utopia/widgets/table/table.html",
        character=play.character,
        closed=WEEK_CLOSED,
        companions=companions(play),
        items=portable(play),
        called=play.settings(Called).called_difficulty,
        levels=LEVELS,
        feed=newsfeed(play).values(),
        seats=[each for each in play.state.all(Character) if not each.retired],
        switches=SWITCHES,
        house=play.settings(HouseRules),
    )


@part("below", order=90, shown=lambda screen: screen.play.character.dead)
def fallen(screen: Screen) -> str:
    """The way on after a death."""
    return screen.html("utopia/widgets/table/fallen.html", character=screen.play.character)
