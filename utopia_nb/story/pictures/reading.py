"""Finding pictures, telling which are public, and reading their bytes out of the save."""

from base64 import b64decode
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from utopia_nb.core.errors import PlayError
from utopia_nb.core.session import Session
from utopia_nb.core.state.cast import Member, member
from utopia_nb.core.state.history import History
from utopia_nb.core.state.pictures import COVER, MAPS, STORY, Picture
from utopia_nb.core.state.records import Alias, Step
from utopia_nb.story.pictures.raster import Image, image_id, plain_image
from utopia_nb.story.pictures.scaling import plain_thumbnail


class Pin(NamedTuple):
    """A place on a map, and how far across and down it is, in percent."""

    key: str
    """The id that the picture knows it by, which is not the place's own after a merge."""
    place: Member
    x: float
    y: float


def pictures_on(history: History, on: str) -> list[Picture]:
    """The pictures on the cover, among the maps, on a page or on someone, oldest first."""
    left_out = history.arrangement.left_out
    return [each for each in history.pictures.on.get(on, ()) if each.id not in left_out]


def cover_of(history: History) -> Picture | None:
    """The picture on the cover."""
    return next(reversed(pictures_on(history, COVER)), None)


def portraits(history: History) -> dict[str, Picture]:
    """By each member's id, their portrait, or else that of someone merged into them."""
    bearers = filter(None, (member(history.state, on) for on in history.pictures.on))
    return {each.id: found for each in bearers if (found := portrait_of(history, each.id))}


def portrait_of(history: History, member_id: str) -> Picture | None:
    """The portrait of a character or of a member of the cast."""
    own = pictures_on(history, member_id)
    if own or not history.pictures.on:
        return next(reversed(own), None)
    merged = (alias.duplicate for alias in history.state.all(Alias) if alias.kept == member_id)
    return next((each for on in merged for each in pictures_on(history, on)[::-1]), None)


def maps_of(history: History) -> list[Picture]:
    """The pictures that were added as maps, and any other that has pins."""
    every = history.pictures.all.values()
    return [each for each in every if (each.on == MAPS or each.pins) and is_shown(history, each)]


def pins_of(history: History, picture: Picture, keys: Iterable[str] | None = None) -> Iterator[Pin]:
    """A picture's pins, or those with some keys, less those of places that have been removed."""
    for key in picture.pins if keys is None else keys:
        if key in picture.pins and (place := member(history.state, key)):
            yield Pin(key, place, *picture.pins[key])


def is_shown(history: History, picture: Picture) -> bool:
    """Whether the player can see a picture: it is not removed, nor is what it is on."""
    if picture.id in history.arrangement.left_out:
        return False
    if picture.on in (STORY, MAPS):
        return True
    if picture.on == COVER:
        return picture is cover_of(history)
    if page := history.prose.entries.get(picture.on):
        return not page.deleted
    bearer = member(history.state, picture.on)
    return bearer is not None and picture is portrait_of(history, bearer.id)


def is_public_picture(history: History, picture: Picture) -> bool:
    """Whether anyone may see a picture. An earlier version is public only if it is unchanged."""
    today = history.today
    now, private = today.pictures.all[picture.id], today.private_people
    if now.private or (now.image, now.caption) != (picture.image, picture.caption):
        return False
    page = today.prose.entries.get(now.on)
    if now.on in private or (page and not today.privacy.is_public(today, page, private)):
        return False
    return is_shown(today, now)


def public_pictures(history: History) -> list[Picture]:
    """Every picture that anyone may see, oldest first."""
    return [each for each in history.pictures.all.values() if is_public_picture(history, each)]


def image_of(session: Session, image: str, *, thumbnail: bool = False) -> Image | None:
    """An image by its id. None if the save lacks it, or holds something else under that id."""
    step = session.history.pictures.images.get(image)
    return checked_image(session.save.in_full(step), thumbnail=thumbnail) if step else None


def checked_image(step: Step, *, thumbnail: bool = False) -> Image | None:
    """What an `image` step holds, if the kit could have stored it. A stranger may have."""
    with suppress(PlayError, KeyError, TypeError, ValueError):
        if thumbnail:  # An image that was added without Pillow has none, and may be small itself.
            return plain_thumbnail(b64decode(step["thumbnail"] or step["whole"], validate=True))
        content = b64decode(step["whole"], validate=True)
        return plain_image(content) if image_id(content) == step["image"] else None
    return None
