"""Draw the picture in the manual's screenshots, so that the repository needs nobody else's."""

from io import BytesIO
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

LIGHTS = "#ffd27a", "#ffd27a", "#5fe6ff", "#ff5fb0"


def skyline(width: int = 1600, height: int = 400, seed: int = 3) -> bytes:
    """A PNG of towers across a river at dusk."""
    random, shore = Random(seed), height * 7 // 10
    fade = Image.linear_gradient("L").resize((width, shore))
    city = ImageOps.colorize(fade, "#0d0b2b", "#ff8a6b", "#6b2a7a")
    draw = ImageDraw.Draw(city)
    for colour, tallest, lit in (("#53286b", 0.9, 0), ("#2c1a4d", 0.7, 0.1), ("#110d26", 0.5, 0.3)):
        left = 0
        while left < width:
            right = left + random.randint(30, 90)
            top = int(shore * (1 - tallest * random.uniform(0.3, 1)))
            draw.rectangle((left, top, right, shore), colour)
            draw.line((left + 12, top, left + 12, top - random.choice((0, 0, 24))), colour, 2)
            for x in range(left + 6, right - 6, 9):
                for y in range(top + 8, shore - 6, 11):
                    if random.random() < lit:
                        draw.rectangle((x, y, x + 3, y + 4), random.choice(LIGHTS))
            left = right + random.randint(0, 24)
    picture = Image.new("RGB", (width, height))
    picture.paste(city)
    river = ImageOps.flip(city).resize((width, height - shore)).point(lambda value: value * 0.7)
    for y in range(0, river.height, 2):
        ripple = ImageChops.offset(river.crop((0, y, width, y + 2)), random.randint(-7, 7), 0)
        picture.paste(ripple.filter(ImageFilter.BoxBlur((3, 0))), (0, shore + y))
    picture.save(file := BytesIO(), "PNG")
    return file.getvalue()
