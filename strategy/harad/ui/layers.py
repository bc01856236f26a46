"""Renders the map's layers as slots."""

from collections.abc import Callable
from zlib import crc32

from akeras.table.ui.arrows import draw_arrows
from akeras.table.ui.tokens import draw_tokens, overlay_tokens

from .faction_context import HaradViewerContext
from .ground import version_of
from .land_layers import owned_areas, yield_inputs
from .map_layout import layout_of
from .pieces import Pieces
from .tokens import tokens_of


def realms_layer(viewer_context: HaradViewerContext) -> str:
    world, layout = viewer_context.world, layout_of(viewer_context.world)
    return viewer_context.memoize(
        "realms",
        world.places.owners,
        lambda: viewer_context.render(
            "harad/slots/realms.html", layout=layout, realms=owned_areas(world, layout)
        ),
    )


def signs_layer(viewer_context: HaradViewerContext) -> str:
    return _layer(viewer_context, "signs")


def private_layers(viewer_context: HaradViewerContext) -> dict[str, Callable[[], str]]:
    """All that may hold a secret."""
    layout = layout_of(viewer_context.world)
    return {
        "sources": lambda: _sources(viewer_context),
        "arrows": lambda: draw_arrows(Pieces(viewer_context, layout).arrows(), layout.view_box),
        "signs": lambda: signs_layer(viewer_context),
        "overlay": lambda: draw_tokens(overlay_tokens(viewer_context, tokens_of), layout.view_box),
        "marchers": lambda: _layer(viewer_context, "marchers"),
    }


def _sources(viewer_context: HaradViewerContext) -> str:
    """The versions of the ground and the yields, which the page fetches itself."""
    world = viewer_context.world
    ground = version_of(layout_of(world))
    harvest = crc32(repr((ground, world.places.fingerprint, yield_inputs(world))).encode())
    return _layer(viewer_context, "sources", ground=ground, harvest=harvest)


def _layer(viewer_context: HaradViewerContext, name: str, **context: object) -> str:
    layout = layout_of(viewer_context.world)
    return viewer_context.render(
        f"harad/slots/{name}.html", layout=layout, pieces=Pieces(viewer_context, layout), **context
    )
