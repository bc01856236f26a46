"""Makes a page that opens with no server, by putting its styles, fonts, icons and pictures inside it."""

import re
from base64 import b64encode
from collections.abc import Iterable, Mapping
from functools import cache

from django.utils.safestring import SafeString, mark_safe

from akeras.assets import ASSETS
from akeras.icons import library_svg, sprite_icons
from akeras.table.pictures import MEDIA_TYPE

STATIC = ASSETS / "static"
# Users' text cannot match these, since its quotes are escaped.
_ICON = re.compile(r'href="/(?:static/[^"#]+#([^"]+)|icons/([^"]+)\.svg#icon)"')
_PICTURE = re.compile(r'\b(href|src)="pictures/([^"]+)"')
_FONT = re.compile(r"url\(\.\./(fonts/[^)]+)\)")


def inline_styles(files: Iterable[str]) -> SafeString:
    """A style element that holds these static stylesheets, with their fonts."""
    styles = "".join((STATIC / file).read_text(encoding="utf-8") for file in files)
    styles = _FONT.sub(
        lambda font: f"url({_data_url((STATIC / font[1]).read_bytes(), 'font/woff2')})", styles
    )
    return mark_safe(f"<style>{styles}</style>")


def with_icons(page: str) -> str:
    names = sorted({in_sprite or in_library for in_sprite, in_library in _ICON.findall(page)})
    sprite = f'<svg class="visually-hidden" aria-hidden="true">{"".join(map(_symbol, names))}</svg>'
    page = _ICON.sub(lambda icon: f'href="#icon-{icon[1] or icon[2]}"', page)
    return page.replace("</body>", f"{sprite}</body>")


def pictures_named_in(page: str) -> set[str]:
    return {key for _, key in _PICTURE.findall(page)}


def with_pictures(page: str, pictures: Mapping[str, bytes]) -> str:
    return _PICTURE.sub(lambda use: f'{use[1]}="{_data_url(pictures.get(use[2], b""), MEDIA_TYPE)}"', page)


@cache
def _symbol(name: str) -> str:
    if file := sprite_icons().get(name):
        sprite, known_as = (STATIC / file).read_text(encoding="utf-8"), name
    else:
        sprite, known_as = library_svg(name), "icon"
    drawing = sprite.partition(f'<symbol id="{known_as}"')[2].partition("</symbol>")[0]
    return f'<symbol id="icon-{name}"{drawing}</symbol>'


def _data_url(data: bytes, media_type: str) -> str:
    return f"data:{media_type};base64,{b64encode(data).decode()}"
