from io import BytesIO

import pytest
from PIL import Image, ImageFile

from akeras.engine.refusals import Malformed
from akeras.table.pictures import cleaned


def saved(image, kind="PNG", **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


@pytest.mark.parametrize(
    ("mode", "colour", "options", "expected"),
    [
        ("I;16", 0x6464, {}, (100, 100, 100, 255)),
        ("L", 100, {}, (100, 100, 100, 255)),
        ("LA", (100, 128), {}, (100, 100, 100, 128)),
        ("1", 1, {}, (255, 255, 255, 255)),
        ("RGB", (0, 0, 0), {"transparency": (0, 0, 0)}, (0, 0, 0, 0)),
        ("CMYK", (0, 255, 255, 0), {"kind": "JPEG"}, (255, 0, 0, 255)),
    ],
)
def test_a_picture_keeps_its_colour_as_it_shrinks(mode, colour, options, expected):
    result = Image.open(BytesIO(cleaned(saved(Image.new(mode, (64, 32), colour), **options), longest=16)))
    assert result.size == (16, 8)
    assert result.convert("RGBA").getpixel((4, 4)) == pytest.approx(expected, abs=4)


def test_a_photograph_is_turned_upright():
    exif = Image.Exif()
    exif[0x0112] = 6
    photograph = saved(Image.new("RGB", (640, 320)), "JPEG", exif=exif)
    assert Image.open(BytesIO(cleaned(photograph, longest=16))).size == (8, 16)


def test_a_small_file_of_too_many_pixels_is_refused_before_it_is_decoded(monkeypatch):
    huge = saved(Image.new("1", (8900, 8900)))
    monkeypatch.setattr(ImageFile.ImageFile, "load", lambda image: pytest.fail("decoded"))
    with pytest.raises(Malformed, match="36 million pixels"):
        cleaned(huge)


def test_a_huge_photograph_is_halved_as_it_is_decoded(monkeypatch):
    monkeypatch.setattr("akeras.table.pictures.MOST_PIXELS", 10_000)
    photograph = saved(Image.new("RGB", (160, 120)), "JPEG")
    assert Image.open(BytesIO(cleaned(photograph, longest=100))).size == (80, 60)
