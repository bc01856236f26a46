"""Decodes and re-encodes uploaded pictures, so that nothing but an image is ever served."""

from io import BytesIO

from PIL import Image, ImageOps

from akeras.engine.refusals import Malformed
from akeras.engine.story.events import events_of
from akeras.engine.text import say
from akeras.engine.world import AnyWorld

LARGEST_PICTURE = 25 * 1024 * 1024
MOST_PIXELS = 36_000_000
# An ordinary JPEG shrinks as it is decoded, so a large photograph costs little.
MOST_JPEG_PIXELS = 80_000_000
LONGEST_SIDE = 1920
LONGEST_BACKDROP = 4096  # its lettering is read zoomed in
MEDIA_TYPE = "image/webp"


def cleaned(raw: bytes, longest: int = LONGEST_SIDE) -> bytes:
    if len(raw) > LARGEST_PICTURE:
        raise Malformed(say("A picture is at most {size} MB.", size=LARGEST_PICTURE // 2**20))
    try:
        with Image.open(BytesIO(raw), formats=["PNG", "JPEG", "WEBP", "GIF"]) as image:
            shrinks = image.format in ("JPEG", "MPO") and "progressive" not in image.info
            if image.width * image.height > (MOST_JPEG_PIXELS if shrinks else MOST_PIXELS):
                raise Image.DecompressionBombError
            # One of our own, coming back in a campaign file: encoding it again would blur it.
            if image.format == "WEBP" and max(image.size) <= longest and "exif" not in image.info:
                image.load()
                return raw
            upright = _shrunk(image, longest)
            ImageOps.exif_transpose(upright, in_place=True)
    except Image.DecompressionBombError:
        problem = say(
            "A picture has at most {count} million pixels, or {more} as a plain JPEG. Make it smaller."
        )
        raise Malformed(problem(count=MOST_PIXELS // 10**6, more=MOST_JPEG_PIXELS // 10**6)) from None
    except (OSError, SyntaxError, ValueError):
        raise Malformed(say("This is not a PNG, JPEG, WebP or GIF picture.")) from None
    result = BytesIO()
    upright.save(result, "WEBP", quality=85)
    return result.getvalue()


def _shrunk(image: Image.Image, longest: int) -> Image.Image:
    """Shrinks first where it can, since every conversion copies all the pixels."""
    if image.width * image.height > MOST_PIXELS:
        image.draft(None, (image.width // 2, image.height // 2))
    if image.mode.startswith("I"):
        # Converting 16-bit grey would clip it to white.
        image = image.point(lambda grey: grey / 257).convert("L")
    elif image.mode in ("1", "P") or "transparency" in image.info:
        image = image.convert("RGBA")
    image.thumbnail((longest, longest), reducing_gap=1.5)
    return image.convert("RGBA")


def pictures_in(world: AnyWorld) -> set[str]:
    painted = {world.backdrop.picture} if world.backdrop else set()
    emblems = {faction.picture for faction in world.factions.values() if faction.picture}
    events = {event.picture for event in events_of(world).values() if event.picture}
    return painted | emblems | events | {key for scene in world.scenes.values() for key in scene.pictures}
