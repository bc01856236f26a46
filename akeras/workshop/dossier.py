"""A faction's dossier: all that it knows today, in one file to take home."""

from collections.abc import Iterable

from django.template.loader import render_to_string

from akeras.engine.text import say
from akeras.engine.world import AnyWorld
from akeras.table.models import Campaign
from akeras.table.pictures import cleaned, pictures_in
from akeras.table.queue.rights import Rights
from akeras.table.ui.story import Story
from akeras.table.ui.viewer_context import AnyViewerContext, Snapshot, ViewerContext

from .base import AnyWorkshop
from .boards import board_of, viewer_named
from .history.gazette import gazettes
from .paper import ending_blocks, order_blocks, pieces_block, score_blocks
from .registry import workshop_of
from .reports import Block
from .standalone import inline_styles, pictures_named_in, with_icons, with_pictures
from .words import describe, labelled_values

STYLES = ("css/base.css", "css/board.css", "css/tokens.css", "css/gazette.css", "css/dossier.css")
# An emblem is repeated on each piece, and a picture is written out wherever it shows.
EMBLEM_SIDE = 96


def dossier_of(campaign: Campaign, key: str) -> str:
    snapshot, workshop = Snapshot(campaign), workshop_of(campaign)
    viewer = viewer_named(snapshot.state.world, key)
    viewer_context: AnyViewerContext = ViewerContext(snapshot, Rights(viewer))
    world = viewer_context.world
    own = labelled_values(world, world.factions[key], (*_left_out(workshop, world, key), "treasury"))
    standing = Block(say("Standing"), [(label, text or say("yes")) for label, text in own])
    context = {
        "styles": inline_styles([*STYLES, f"{campaign.rules}/board.css"]),
        "world": world,
        "viewer": viewer,
        "faction": world.factions[key],
        "moment": world.turn_title(world.turn),
        "board": board_of(campaign, snapshot.state, viewer),
        "stocks": {good: count for good in world.resources if (count := world.stock(key, good))},
        "holdings": _filled([standing, pieces_block(world, key), *workshop.territory_blocks(world, key)]),
        "orders": _filled(order_blocks(viewer_context, key)),
        "reports": _filled([*workshop.report_blocks(world, key), _others(workshop, world, key)]),
        "scores": _filled([*score_blocks(viewer_context, key), *ending_blocks(viewer_context)]),
        "story": Story(world),
        "gazettes": gazettes(campaign, viewer),
    }
    page = with_icons(render_to_string("workshop/dossier.html", context))
    return with_pictures(page, _pictures(campaign, world, pictures_named_in(page)))


def _left_out(workshop: AnyWorkshop, world: AnyWorld, key: str) -> tuple[str, ...]:
    """The map shows a faction's pieces, and the rest is book-keeping."""
    kept = (*workshop.faction_field_names, *workshop.dossier_field_names)
    return tuple(name for name, _ in world.factions[key] if name not in kept)


def _others(workshop: AnyWorkshop, world: AnyWorld, own: str) -> Block:
    known = {
        key: describe(world, faction, _left_out(workshop, world, key))
        for key, faction in world.factions.items()
        if key != own
    }
    return Block(
        say("What you know of the others"), [(world.who(key), text) for key, text in known.items() if text]
    )


def _filled(blocks: Iterable[Block]) -> list[Block]:
    return [block for block in blocks if block.rows]


def _pictures(campaign: Campaign, view: AnyWorld, named: set[str]) -> dict[str, bytes]:
    emblems = {faction.picture for faction in view.factions.values()}
    rows = campaign.picture_set.filter(key__in=named & pictures_in(view)).values_list("key", "data")
    return {key: cleaned(bytes(data), EMBLEM_SIDE) if key in emblems else bytes(data) for key, data in rows}
