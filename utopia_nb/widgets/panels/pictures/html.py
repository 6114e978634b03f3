"""Pictures with their controls, for other panels to show."""

from markupsafe import Markup

from utopia_nb.core.state.cast import member
from utopia_nb.core.state.pictures import COVER, Picture
from utopia_nb.story.pictures.reading import cover_of, pictures_on, portrait_of
from utopia_nb.story.pictures.showing import figure_html
from utopia_nb.story.templating import render
from utopia_nb.widgets.screen import Screen
from utopia_nb.widgets.ui_state import PanelState


class PicturesState(PanelState, name="pictures", shared=True):
    """What is open among the pictures."""

    removed: str = ""
    """The picture that was last removed, which is offered back."""
    map: str = ""
    spot: tuple[float, float] | None = None
    """Where the next pin goes, in percent."""


def portrait_panel(screen: Screen, member_id: str) -> Markup:
    """Someone's portrait, or a button that adds one."""
    picture = portrait_of(screen.session.history, member_id)
    label = "" if picture else "Add a portrait"
    return holder_html(screen, member_id, [picture] if picture else [], label, "un-likeness")


def cover_panel(screen: Screen) -> Markup:
    """The cover, or a button that adds one."""
    picture = cover_of(screen.session.history)
    return holder_html(
        screen, COVER, [picture] if picture else [], "" if picture else "Add a cover"
    )


def gallery_panel(screen: Screen, page_id: str) -> Markup:
    """The pictures on a page, and a button that adds another."""
    return holder_html(
        screen, page_id, pictures_on(screen.session.history, page_id), "Add a picture"
    )


def holder_html(
    screen: Screen, on: str, pictures: list[Picture], label: str, look: str = ""
) -> Markup:
    """Some pictures, in an element that takes another. `label` is for the button that adds it."""
    return render(
        "widgets/panels/pictures/holder.html",
        on=on,
        figures=[figure_html(screen.session, each, "live") for each in pictures],
        label=label,
        look=look,
        removed=removed_from(screen, on),
    )


def removed_from(screen: Screen, on: str) -> Picture | None:
    """The picture that the player has just removed from somewhere."""
    history = screen.session.history
    picture = history.pictures.all.get(screen.ui.of(PicturesState).removed)
    if picture is None or picture.id not in history.arrangement.left_out:
        return None
    bearer = member(history.state, picture.on)
    return picture if on == (bearer.id if bearer else picture.on) else None
