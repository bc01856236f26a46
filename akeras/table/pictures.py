"""Each picture is decoded and written afresh, so what is served is only ever a picture."""

from io import BytesIO

from PIL import Image, ImageOps

from akeras.engine.refusals import Malformed
from akeras.engine.text import say
from akeras.engine.world import AnyWorld

LARGEST_PICTURE = 25 * 1024 * 1024
MOST_PIXELS = 80_000_000
LONGEST_SIDE = 1920
LONGEST_BACKDROP = 4096  # its lettering is read zoomed in
MEDIA_TYPE = "image/webp"


def cleaned(raw: bytes, longest: int = LONGEST_SIDE) -> bytes:
    if len(raw) > LARGEST_PICTURE:
        raise Malformed(say("A picture is at most {size} MB.", size=LARGEST_PICTURE // 2**20))
    try:
        with Image.open(BytesIO(raw), formats=["PNG", "JPEG", "WEBP", "GIF"]) as image:
            if image.width * image.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            image.load()
            # One of our own, coming back in a campaign file: encoding it again would blur it.
            if image.format == "WEBP" and max(image.size) <= longest and "exif" not in image.info:
                return raw
            upright = ImageOps.exif_transpose(image).convert("RGBA")
    except Image.DecompressionBombError:
        raise Malformed(
            say("A picture has at most {count} million pixels.", count=MOST_PIXELS // 10**6)
        ) from None
    except (OSError, SyntaxError, ValueError):
        raise Malformed(say("This is not a PNG, JPEG, WebP or GIF picture.")) from None
    upright.thumbnail((longest, longest))
    result = BytesIO()
    upright.save(result, "WEBP", quality=85)
    return result.getvalue()


def pictures_in(world: AnyWorld) -> set[str]:
    painted = {world.backdrop.picture} if world.backdrop else set()
    return painted | {key for scene in world.scenes.values() for key in scene.pictures}
