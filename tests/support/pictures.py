"""Pictures drawn for the tests, and ways to look for them."""

import json
import random
from functools import cache
from io import BytesIO

from PIL import ExifTags, Image, ImageDraw

from utopia_nb.story.pictures.changing import add_picture
from utopia_nb.story.pictures.scaling import THUMBNAIL_SIDE, unscaled

LOCATION = b"SECRET-street"
_FULL = 1600, 1000


def drawn(seed=0, size=(96, 64), kind="PNG", mode="RGB", **options):
    """A skyline of its own for each seed, with a red square in its top left corner."""
    dice, (width, height) = random.Random(seed), size
    image = Image.new(
        "RGB", size, (dice.randrange(60), dice.randrange(90), dice.randrange(90, 200))
    )
    pen = ImageDraw.Draw(image)
    for tower in range(12):
        box = tower * width / 12, dice.uniform(0.3, 0.8) * height, (tower + 1) * width / 12, height
        pen.rectangle(box, (0, dice.randrange(256), dice.randrange(256)))
    pen.rectangle((0, 0, min(size) / 4, min(size) / 4), "red")
    image.convert(mode).save(file := BytesIO(), kind, **options)
    return file.getvalue()


def photograph(seed=0, size=(96, 64), kind="JPEG", orientation=1, **options):
    """A picture that says where it was taken. Orientation 6 is shown a quarter turn clockwise."""
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSAreaInformation] = LOCATION
    return drawn(seed, size, kind, exif=exif, **options)


def opened(content):
    image = Image.open(BytesIO(content))
    image.load()
    return image


def stored_texts(game, picture):
    """What would give a picture away: its image's id, its base 64, and that of its thumbnail."""
    image = game.session.history.pictures.all[picture.id].image
    steps = map(json.loads, game.path.read_bytes().splitlines())
    step = next(each for each in steps if each.get("step") == "image" and each["image"] == image)
    return image, step["whole"], step["thumbnail"]


@cache
def _grain():
    return Image.frombytes("RGB", (400, 250), random.Random(0).randbytes(300_000)).resize(_FULL)


def illustrate(game, count, chapters=None):
    """Spread pictures over the chapters, each about as heavy as a scaled photograph: 200 kB."""
    session, chapters = game.session, chapters or game.session.calendar.numbers
    for number in range(count):
        image = Image.blend(opened(drawn(number, _FULL, "BMP")), _grain(), 0.17)
        image.save(whole := BytesIO(), "JPEG")
        image.thumbnail((THUMBNAIL_SIDE, THUMBNAIL_SIDE))
        image.save(thumbnail := BytesIO(), "WEBP", quality=80, method=0)
        scaled = unscaled(whole.getvalue(), thumbnail.getvalue())
        chapter = chapters[number * len(chapters) // count]
        with session.transaction():
            add_picture(session, scaled, chapter=chapter, caption=f"Skyline {number}")


def add_every_kind(game, person):
    """A cover, portraits, a private picture in the story, and maps with a pin at each corner."""
    diary, hero = game.diary, game.session.look().who
    for seed, on in enumerate(("cover", hero, person)):
        diary.picture(drawn(seed), on=on)
    diary.picture(drawn(3, (900, 500)), caption="The wharf", private=True)
    for seed in (4, 5):
        city = diary.picture(drawn(seed, (900, 500)), on="maps")
        city.pin(person, 0, 0)
        city.pin(hero, 100, 100)
