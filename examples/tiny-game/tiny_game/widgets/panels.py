"""The panels and the printed sheet."""

from tiny_game.rules import dice_for, ferrier
from utopia_nb.extend import Play, Screen, form_html, part, render


def printed_sheet(play: Play) -> str:
    """The character, as HTML."""
    return render("tiny/widgets/sheet.html", ferrier=ferrier(play), dice=dice_for(play, "fog"))


@part("tab", title="Sheet", order=20)
def sheet(screen: Screen) -> str:
    """The same on the screen."""
    return printed_sheet(screen.play)


@part("opening")
def opening(screen: Screen) -> str:
    """The button that begins a night."""
    return form_html(screen, "begin", "", "Push off")


@part("side", title="Dawn", order=90)
def closing(screen: Screen) -> str:
    """The button that ends it."""
    return form_html(screen, "close", "", "Tie up")
