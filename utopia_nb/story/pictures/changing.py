"""Adding, changing and removing pictures. Call these inside a transaction."""

from utopia_nb.core.errors import PlayError, shorten
from utopia_nb.core.ids import new_id
from utopia_nb.core.session import Session, check_chapter
from utopia_nb.core.state.cast import member
from utopia_nb.core.state.history import History
from utopia_nb.core.state.pictures import COVER, LONGEST_CAPTION, MAPS, STORY, Picture
from utopia_nb.core.state.records import Step
from utopia_nb.story.pictures.raster import Image
from utopia_nb.story.pictures.reading import cover_of, image_of, pins_of, portrait_of
from utopia_nb.story.pictures.scaling import MAP_SIDE, PICTURE_SIDE, Scaled

FULL_SAVE = 200_000_000
"""A save of this size takes no more images, which leaves play most of the room."""
MOST_PINS = 500


def side_for(on: str) -> int:
    """How far a picture is scaled down for a place."""
    return MAP_SIDE if on == MAPS else PICTURE_SIDE


def add_picture(
    session: Session, image: Scaled, on: str = STORY, *, chapter: int = 0, **fields: object
) -> Picture:
    """Put a new picture in a chapter's story, or `on` something else.

    `fields` may be its `caption`, `private`, the block that it stands `before` or `after`, the
    `passage` that it was put on, and the id that it is to have, as `picture`. It takes the place of
    an earlier cover or portrait.
    """
    history = session.history
    _check_holder(session, on, chapter)
    earlier, bearer = sole_picture(history, on), member(history.state, on)
    on = bearer.id if bearer else on
    step = {"picture": new_id(), "on": on, "chapter": chapter if on == STORY else 0}
    step |= {name: value for name, value in _checked(fields).items() if value}
    session.append("picture", step | {"image": _stored(session, image)})
    if earlier:
        remove_picture(session, earlier)
    return session.history.pictures.all[str(step["picture"])]


def change_picture(
    session: Session, picture: Picture, image: Scaled | None = None, **fields: object
) -> None:
    """Give a picture another image, `caption` or `private` mark. `fields` may also mark a call."""
    step = _checked(fields) | ({"image": _stored(session, image)} if image else {})
    if changes := {name: new for name, new in step.items() if new != getattr(picture, name, None)}:
        session.append("picture", {"picture": picture.id, **changes})


def remove_picture(session: Session, picture: Picture, **marks: object) -> None:
    """Take a picture away. The `show` step brings it back."""
    session.append("delete", {"chapter": picture.chapter, "block": picture.id, **marks})


def restore_picture(session: Session, picture: Picture) -> None:
    """Bring back a picture that was removed, in place of any later cover or portrait."""
    history = session.history
    if picture.id in history.arrangement.left_out:
        later = sole_picture(history, picture.on)
        session.append("show", {"chapter": picture.chapter, "block": picture.id})
        if later:
            remove_picture(session, later)


def sole_picture(history: History, on: str) -> Picture | None:
    """The cover or portrait whose place a new picture would take."""
    if bearer := member(history.state, on):
        return portrait_of(history, bearer.id)
    return cover_of(history) if on == COVER else None


def pin(session: Session, picture: Picture, place: str, at: object, **marks: object) -> None:
    """Pin a place at a point, given in percent across and down. None takes its pin out."""
    history = session.history
    place = next((p.key for p in pins_of(history, picture) if p.place.id == place), place)
    if at is not None:
        if not member(history.state, place):
            raise PlayError("That place is no longer in the cast. Choose another.")
        if place not in picture.pins and len(picture.pins) >= MOST_PINS:
            raise PlayError(f"A map has at most {MOST_PINS} pins. Take one out, or add a map.")
        at = _point(at)
    session.append("picture", {"picture": picture.id, "pins": {place: at}, **marks})


def find_picture(history: History, picture_id: object) -> Picture:
    """The picture with an id."""
    if picture := history.pictures.all.get(str(picture_id)):
        return picture
    raise PlayError(f"The diary has no picture {shorten(picture_id)}. Give one of diary.pictures.")


def _point(at: object) -> list[float]:
    try:
        x, y = map(float, at)  # type: ignore[call-overload]
        if 0 <= x <= 100 and 0 <= y <= 100:
            return [round(x, 1), round(y, 1)]
    except (TypeError, ValueError):
        pass
    raise PlayError(f"A pin is from 0 to 100 percent across and down, not at {shorten(at)}.")


def _check_holder(session: Session, on: str, chapter: int) -> None:
    history = session.history
    if on == STORY:
        check_chapter(session, chapter)
    known = on in (STORY, COVER, MAPS) or on in history.prose.entries or member(history.state, on)
    if not known:
        raise PlayError("What that picture was meant for is no longer in the campaign.")


def _checked(fields: Step) -> Step:
    caption = fields.get("caption", "")
    if not isinstance(caption, str) or len(caption) > LONGEST_CAPTION:
        raise PlayError(f"A caption is text of at most {LONGEST_CAPTION} characters.")
    tidied = {"caption": " ".join(caption.split()), "private": bool(fields.get("private"))}
    return {name: tidied.get(name, value) for name, value in fields.items()}


def _stored(session: Session, image: Scaled) -> str:
    """An image's id, once the save holds it."""
    whole, thumbnail = image
    if not image_of(session, whole.id):
        if session.save.size > FULL_SAVE:
            raise PlayError(
                f"This save has passed {FULL_SAVE // 10**6} MB, so it takes no more pictures."
                " Play and writing go on as before."
            )
        # Not `session.append`: a Python call's marks belong on the picture's step.
        session.save.append("image", image_fields(whole, thumbnail))
    return whole.id


def image_fields(whole: Image, thumbnail: Image | None) -> Step:
    """The fields of an `image` step. The bytes come last, where opening a save passes over them."""
    texts = {"thumbnail": thumbnail.base64 if thumbnail else "", "whole": whole.base64}
    return {"image": whole.id, "size": [whole.width, whole.height], **texts}
