"""The living world's dial: in the builder, on the sheet, and asked once of an older campaign."""

from markupsafe import Markup

from utopia_nb.core.runs.calls import play_click
from utopia_nb.story.templating import render
from utopia_nb.story.world.dial import MEANINGS, SUGGESTED, Dial, WorldSetting
from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen


def _chosen(screen: Screen) -> Dial | None:
    return screen.play.settings(WorldSetting).world


def dial_html(screen: Screen, unchosen: Dial = "off") -> Markup:
    """The three settings, and what the present one means."""
    now = _chosen(screen) or unchosen
    return render("widgets/panels/living_world/dial.html", meanings=MEANINGS, now=now)


def builder_dial(screen: Screen) -> Markup:
    """The dial in the builder of a campaign's first character."""
    return Markup() if screen.characters else dial_html(screen, SUGGESTED)


def keep_the_suggestion(screen: Screen) -> None:
    """Once the first character is made, set the dial to what the builder showed."""
    with screen.session.transaction():
        if _chosen(screen) is None:
            rule, args = screen.session.game.find("set_world"), {"world": SUGGESTED}
            play_click(screen.session, rule, screen.number, args, who=None, permanent=True)


@part("card", order=90)
def living_world(screen: Screen) -> str:
    """The dial, on the sheet."""
    return render("widgets/panels/living_world/card.html", dial=dial_html(screen))


@part("opening", order=95)
@part("below", order=95)
def ask_about_the_world(screen: Screen) -> str:
    """The question for a campaign that has never set the dial. Until it is answered, it is off."""
    if _chosen(screen):
        return ""
    return render("widgets/panels/living_world/ask.html", meanings=MEANINGS, suggested=SUGGESTED)
