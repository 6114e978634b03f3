"""Pictures as HTML and as Markdown. Each function gives nothing where there is no picture."""

import re
from collections.abc import Iterable
from typing import Literal

from markupsafe import Markup

from utopia_nb.core.session import Session
from utopia_nb.core.state.pictures import Picture
from utopia_nb.story.pictures.reading import (
    cover_of,
    image_of,
    is_public_picture,
    pictures_on,
    pins_of,
    portrait_of,
)
from utopia_nb.story.templating import render

Where = Literal["live", "static", "book"]
"""`live` has controls and no bytes, which the browser asks for. `static` is a thumbnail for a
notebook's output, and `book` is the whole image. Those two never show what is not public."""
_MARKUP = re.compile(r"[\\`*_\[\]<>&$#~|%=]")


def figure_html(session: Session, picture: Picture | None, where: Where) -> Markup:
    """A picture with its caption and pins."""
    history = session.history
    if picture is None:
        return Markup()
    if where == "live":
        return render("story/pictures/live.html", **figure_values(session, picture))
    if not is_public_picture(history, picture):
        return Markup("<p><i>A private picture.</i></p>" if picture.private else "")
    image = image_of(session, picture.image, thumbnail=where == "static")
    pins = list(pins_of(history, picture)) if where == "book" else []
    return render(f"story/pictures/{where}.html", picture=picture, image=image, pins=pins)


def figure_values(session: Session, picture: Picture) -> dict[str, object]:
    """What a live figure's template needs."""
    history = session.history
    size = history.pictures.sizes.get(picture.image, (4, 3))
    return {"picture": picture, "size": size, "pins": list(pins_of(history, picture))}


def cover_html(session: Session, where: Where) -> Markup:
    """The picture on the cover."""
    return figure_html(session, cover_of(session.history), where)


def gallery_html(session: Session, on: str, where: Where) -> Markup:
    """The pictures on a page, or with `MAPS` the maps."""
    pictures = pictures_on(session.history, on)
    return Markup().join(figure_html(session, each, where) for each in pictures)


def portrait_html(session: Session, member_id: str | None, where: Where = "live") -> Markup:
    """Someone's portrait, to stand beside their name. A live one is small, and has no controls."""
    history = session.history
    picture = portrait_of(history, member_id) if member_id else None
    if picture is None or not (where == "live" or is_public_picture(history, picture)):
        return Markup()
    if where == "live":
        return Markup(_LIVE_PORTRAIT).format(picture.image)
    image = image_of(session, picture.image, thumbnail=where == "static")
    return Markup(_PORTRAIT).format(image.address, picture.caption) if image else Markup()


_LIVE_PORTRAIT = (
    '<span class="un-image un-face" data-key="{0}" data-image="{0}" data-thumbnail></span>'
)
_PORTRAIT = '<img class="un-portrait" src="{}" alt="{}">'


def figure_markdown(session: Session, picture: Picture | None) -> str:
    """A public picture, carried inside the text, over its caption and the places on it."""
    history = session.history
    if picture is None or not is_public_picture(history, picture):
        return ""
    image, caption = image_of(session, picture.image), _literal(picture.caption)
    places = ", ".join(_literal(pin.place.name) for pin in pins_of(history, picture))
    return _paragraphs(
        [
            f"![{caption}]({image.address})" if image else "",
            caption and f"*{caption}*",
            places and f"On this map: {places}.",
        ]
    )


def cover_markdown(session: Session) -> str:
    """The picture on the cover."""
    return figure_markdown(session, cover_of(session.history))


def gallery_markdown(session: Session, on: str) -> str:
    """The pictures on a page, or with `MAPS` the maps."""
    return _paragraphs(figure_markdown(session, each) for each in pictures_on(session.history, on))


def portrait_markdown(session: Session, member_id: str) -> str:
    """Someone's portrait."""
    return figure_markdown(session, portrait_of(session.history, member_id))


def _literal(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))


def _paragraphs(texts: Iterable[str]) -> str:
    return "\n\n".join(filter(None, texts))
