"""Pictures as HTML and as Markdown. Each function gives nothing where there is no picture."""

import re
from collections.abc import Iterable
from typing import Literal

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from utopia_nb.core.session import Session
from utopia_nb.core.state.history import History
from utopia_nb.core.state.pictures import Picture
from utopia_nb.story.pictures.reading import (
    cover_of,
    image_of,
    is_public_picture,
    pictures_on,
    pins_of,
    portrait_of,
)
from utopia_nb.story.templating import environment, render

Where = Literal["live", "static", "book"]
"""`live` has controls and no bytes, which the browser asks for. `static` is a thumbnail for a
notebook's output, and `book` is the whole image. Those two never show what is not public."""
_MARKUP = re.compile(r"[\\`*_\[\]<>&$#~|%=]")
_PORTRAIT = '<img class="un-portrait" src="{}" alt="{}">'
_LIVE_PORTRAIT = (
    '<span class="un-image un-avatar" data-key="{0}" data-image="{0}" data-thumbnail></span>'
)
_BUTTON = (
    """<button type="button" class="un-quiet" data-choose-picture='{}' aria-label="{}" """
    """title="Choose a file, or paste or drop one">{}</button>"""
)


def figure_html(session: Session, picture: Picture | None, where: Where) -> Markup:
    """A picture with its caption and pins."""
    history = session.history
    if picture is None:
        return Markup()
    if where == "live":
        return live_figure(history, picture)
    if not is_public_picture(history, picture):
        return Markup("<p><i>A private picture.</i></p>" if picture.private else "")
    image = image_of(session, picture.image, thumbnail=where == "static")
    pins = list(pins_of(history, picture)) if where == "book" else []
    return render(f"story/pictures/{where}.html", picture=picture, image=image, pins=pins)


def live_figure(history: History, picture: Picture, spot: object = None) -> Markup:
    """A picture with its controls, and with a mark on the `spot` where its next pin goes."""
    size, pins = history.pictures.sizes.get(picture.image, (4, 3)), pins_of(history, picture)
    return render("story/pictures/live.html", picture=picture, size=size, pins=pins, spot=spot)


def picture_button(where: dict[str, str], label: str = "Picture", name: str = "") -> Markup:
    """A button that chooses a file to put `on` something or `after` a block, or that `replaces`."""
    return Markup(_BUTTON).format(htmlsafe_json_dumps(where), name or label, label)


environment.globals.update(picture_button=picture_button)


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
