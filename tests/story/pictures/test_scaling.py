import random
import struct

import pytest
from PIL import ImageOps

from tests.support.pictures import LOCATION, drawn, opened, photograph
from utopia_nb import PlayError
from utopia_nb.story.pictures.raster import plain_image
from utopia_nb.story.pictures.scaling import scaled, unscaled

FILES = [
    photograph(kind="JPEG", comment=LOCATION),
    photograph(kind="JPEG", progressive=True),
    photograph(kind="JPEG", mode="CMYK"),
    photograph(kind="PNG"),
    photograph(kind="PNG", mode="P", transparency=0),
    photograph(kind="WEBP", xmp=LOCATION),
    photograph(kind="WEBP", lossless=True),
    photograph(kind="WEBP", mode="LA"),
]
SVG = b'<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>'


@pytest.mark.parametrize("content", FILES, ids=range(len(FILES)))
def test_stripping_leaves_the_pixels_and_nothing_else(content):
    image = plain_image(content + LOCATION)
    assert LOCATION in content
    assert LOCATION not in image.content
    assert (image.width, image.height) == (96, 64)
    after, before = (opened(each).convert("RGBA").tobytes() for each in (image.content, content))
    assert after == before
    assert plain_image(image.content) == image


@pytest.mark.parametrize("prepare", [scaled, unscaled])
def test_a_photograph_stays_the_right_way_up(prepare):
    image = prepare(photograph(orientation=6)).whole
    shown = ImageOps.exif_transpose(opened(image.content))
    assert shown.size == (image.width, image.height) == (64, 96)
    assert shown.getpixel((60, 4))[0] > 200
    assert LOCATION not in image.content


def test_a_large_picture_is_scaled_down_and_gets_a_thumbnail():
    whole, thumbnail = scaled(photograph(size=(3200, 800)))
    assert opened(whole.content).size == (1600, 400)
    assert opened(thumbnail.content).size == (240, 60)
    assert LOCATION not in whole.content + thumbnail.content


def test_transparency_survives_scaling():
    image = scaled(drawn(size=(1800, 60), mode="P", transparency=0)).whole
    clearest, most_solid = opened(image.content).getextrema()[3]
    assert clearest < 128 < most_solid


@pytest.mark.parametrize("kind", ["GIF", "BMP"])
def test_other_plain_formats_are_converted(kind):
    assert scaled(drawn(kind=kind)).whole.format == "webp"


@pytest.mark.parametrize("prepare", [scaled, unscaled])
@pytest.mark.parametrize(
    "content", [SVG, b"", b"%PDF-1.4", drawn()[:90], drawn(kind="TIFF")], ids=len
)
def test_anything_else_is_refused(prepare, content):
    with pytest.raises(PlayError, match="not a plain picture"):
        prepare(content)


def test_too_many_bytes_or_pixels_are_refused():
    with pytest.raises(PlayError, match="30 MB"):
        scaled(drawn() + bytes(30_000_000))
    bitmap = drawn(kind="BMP")
    with pytest.raises(PlayError, match="64 million pixels"):
        scaled(bitmap[:18] + struct.pack("<ii", 9000, 9000) + bitmap[26:])
    with pytest.raises(PlayError, match="4096 pixels"):
        unscaled(drawn(size=(4100, 8)))


def test_a_damaged_file_gives_a_picture_or_a_play_error():
    dice, refused = random.Random(1), 0
    for _ in range(600):
        content = bytearray(dice.choice(FILES))
        content[dice.randrange(min(len(content), 400))] = dice.randrange(256)
        try:
            image = plain_image(bytes(content[: dice.choice([len(content), 200])]))
            assert plain_image(image.content) == image
        except PlayError:
            refused += 1
    assert 0 < refused < 600
