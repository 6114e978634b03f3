"""The portrait and the cover, and what the controls of every picture do. See js/pictures.js."""

from base64 import b64decode
from typing import Any

from utopia_nb.core.errors import PlayError
from utopia_nb.core.state.pictures import MAPS, STORY, Picture
from utopia_nb.story.diary.arranging import find_block
from utopia_nb.story.pictures.changing import (
    add_picture,
    change_picture,
    find_picture,
    remove_picture,
    restore_picture,
    sole_picture,
)
from utopia_nb.story.pictures.raster import NOT_A_PICTURE
from utopia_nb.story.pictures.reading import image_of
from utopia_nb.story.pictures.scaling import TOO_LARGE, Scaled, unscaled
from utopia_nb.story.templating import render
from utopia_nb.widgets.draft import end_draft, starts_private
from utopia_nb.widgets.panels.pictures.html import PicturesState, cover_panel, portrait_panel
from utopia_nb.widgets.parts import Intent, Reply, background_intent, intent, part
from utopia_nb.widgets.screen import Screen

REPLY_SIZE = 1_000_000
"""About how many characters of images travel in one message."""


@part("card", order=1, shown=lambda screen: screen.play.who)
def portrait(screen: Screen) -> str:
    """The character's portrait, on their sheet."""
    panel = portrait_panel(screen, screen.play.who or "")
    return render("widgets/panels/pictures/card.html", title="Portrait", panel=panel)


@part("card", order=94)
def cover_card(screen: Screen) -> str:
    """The cover, within reach in any chapter."""
    panel = cover_panel(screen)
    return render("widgets/panels/pictures/card.html", title="The book's cover", panel=panel)


@part("lead", order=1, shown=lambda screen: screen.number == screen.session.calendar.first)
def cover(screen: Screen) -> str:
    """The cover, over the first chapter."""
    return cover_panel(screen)


@background_intent
def send_images(screen: Screen, message: Intent) -> Reply:
    """The addresses of as many of the `wanted` images as fit. One that is refused has none."""
    session, addresses, size = screen.session, list[str](), 0
    for image_id, small in message["wanted"]:
        image = (small and image_of(session, image_id, thumbnail=True)) or image_of(
            session, image_id
        )
        addresses.append(image.address if image else "")
        if (size := size + len(addresses[-1])) > REPLY_SIZE:
            break
    return {"addresses": addresses, "unchanged": True}


@intent
def put_picture(screen: Screen, message: Intent) -> Reply:
    """Keep a file that the browser has scaled down: `on` something, or `after` a block.

    It is private if it was put on a private passage, or in the place of a private picture.
    """
    image, session, state = _uploaded(message), screen.session, screen.ui.of(PicturesState)
    with session.transaction():
        history = session.history
        if "replaces" in message:
            picture = find_picture(history, message["replaces"])
            change_picture(session, picture, image)
            return {"picture": picture.id, "image": image.whole.id}
        on, after = message.get("on", STORY), message.get("after", "")
        earlier = sole_picture(history, on)
        passage = message.get("passage") or after
        entry = history.prose.entries.get(passage)
        private = entry.private if entry else starts_private(passage)
        private |= bool(earlier and earlier.private)
        where = _place_in_story(screen, after) | {"passage": passage} if on == STORY else {}
        picture = add_picture(session, image, on, private=private, **where)
    state.removed = earlier.id if earlier else ""
    if on == MAPS:
        state.map = picture.id
    if on == STORY and after == screen.ui.screen.draft:
        end_draft(screen)  # What is written next follows the picture.
    return {"picture": picture.id, "image": image.whole.id}


def _uploaded(message: Intent) -> Scaled:
    if "refused" in message:
        raise PlayError(TOO_LARGE if message["refused"] == "size" else NOT_A_PICTURE)
    try:
        return unscaled(b64decode(message["whole"]), b64decode(message["thumbnail"]))
    except ValueError:
        raise PlayError(NOT_A_PICTURE) from None


def _place_in_story(screen: Screen, after: str) -> dict[str, Any]:
    """After a block, which may be of another chapter in the pane."""
    try:
        return {"chapter": find_block(screen.session, after)[0], "after": after}
    except PlayError:  # Such as a draft with no words yet. The picture goes at the story's end.
        return {"chapter": screen.number}


def _named(screen: Screen, message: Intent) -> Picture:
    return find_picture(screen.session.history, message["picture"])


@intent
def caption_picture(screen: Screen, message: Intent) -> None:
    """Change the words under a picture."""
    with screen.session.transaction():
        change_picture(
            screen.session, _named(screen, message), caption=message["values"]["caption"]
        )


@intent
def mark_picture_private(screen: Screen, message: Intent) -> None:
    """Mark a picture as private, or unmark it."""
    with screen.session.transaction():
        change_picture(screen.session, _named(screen, message), private=message["private"])


@intent
def take_picture_out(screen: Screen, message: Intent) -> None:
    """Remove a picture, and offer it back."""
    with screen.session.transaction():
        remove_picture(screen.session, _named(screen, message))
    screen.ui.of(PicturesState).removed = message["picture"]


@intent
def bring_picture_back(screen: Screen, message: Intent) -> None:
    """Restore a picture that was removed."""
    with screen.session.transaction():
        picture = _named(screen, message)
        later = sole_picture(screen.session.history, picture.on)
        restore_picture(screen.session, picture)
    screen.ui.of(PicturesState).removed = later.id if later else ""
