"""The pictures of a campaign, without their bytes. Undo never touches them.

A *picture* is an image in a place, with its caption and pins. An *image* is the bytes, which the
save holds once, however many pictures show them.
"""

import re
from collections import defaultdict
from dataclasses import dataclass, field

from utopia_nb.core.state.records import Step

STORY, COVER, MAPS = "story", "cover", "maps"
"""What a picture can be on, besides a member of the cast or a page."""
LONGEST_CAPTION = 500
_IMAGE_ID = re.compile(r"[0-9a-f]{24}")


@dataclass(repr=False)
class Picture:
    """One picture. In a story it is a block. Anywhere, the `delete` step removes it."""

    id: str
    on: str
    """`STORY`, `COVER`, `MAPS`, or the id of a member of the cast or of a page."""
    chapter: int
    """The chapter whose story holds it, or else 0."""
    order: int
    image: str = ""
    caption: str = ""
    private: bool = False
    replaced: bool = False
    """It has shown another image before."""
    pins: dict[str, tuple[float, float]] = field(default_factory=dict)
    """By each place's id, how far across and down it is, in percent."""
    given: dict[str, int] = field(default_factory=dict)
    """Fingerprints of what Python has given it, each with how many steps the save then had."""

    @property
    def text(self) -> str:
        """What it says as a block."""
        return self.caption


class Pictures:
    """Every picture, and the step that holds each image."""

    def __init__(self) -> None:
        self.all: dict[str, Picture] = {}
        self.chapters: defaultdict[int, list[Picture]] = defaultdict(list)
        """Those in each chapter's story."""
        self.on: defaultdict[str, list[Picture]] = defaultdict(list)
        """The others, oldest first, by what they are on."""
        self.on_passage: defaultdict[str, dict[str, Picture]] = defaultdict(dict)
        """Those that were put on each passage, and turn private with it."""
        self.images: dict[str, Step] = {}
        self.sizes: dict[str, tuple[int, int]] = {}
        """Each image's width and height, as the save claims them."""

    def fold_image(self, step: Step) -> None:
        """Take in an `image` step, whose bytes may have been left unread."""
        image, (width, height) = _image_id(step), step["size"]
        self.images[image], self.sizes[image] = step, (max(1, int(width)), max(1, int(height)))

    def fold(self, step: Step, order: int, position: int) -> Picture:
        """Take in a `picture` step. It has only the fields that change."""
        picture = self.all.get(step["picture"])
        if picture is None:
            on = str(step["on"])
            picture = Picture(str(step["picture"]), on, step["chapter"], order, _image_id(step))
            self.all[picture.id] = picture
            (self.chapters[picture.chapter] if on == STORY else self.on[on]).append(picture)
        if passage := step.get("passage") or step.get("after"):
            self.on_passage[str(passage)][picture.id] = picture
        if "image" in step and step["image"] != picture.image:
            picture.image, picture.replaced = _image_id(step), True
        picture.caption = str(step.get("caption", picture.caption))[:LONGEST_CAPTION]
        picture.private = bool(step.get("private", picture.private))
        for place, at in step.get("pins", {}).items():
            if at is None:
                picture.pins.pop(place, None)
            else:
                picture.pins[place] = _percent(at[0]), _percent(at[1])
        for given in step.get("given", ()):
            picture.given.setdefault(given, position)
        return picture

    def make_private(self, passage: str) -> None:
        """Mark the pictures that were put on a passage."""
        for picture in self.on_passage.get(passage, {}).values():
            picture.private = True


def _image_id(step: Step) -> str:
    if not _IMAGE_ID.fullmatch(image := step["image"]):
        raise ValueError("that is not an image's id")
    return str(image)


def _percent(number: float) -> float:
    return min(100.0, max(0.0, float(number)))
