"""The printed sheets of the factions and of the ORGA. Each lists the fields of one viewer's world,
so it holds no secret and misses no new field."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from akeras.engine.field_labels import UNSPOKEN
from akeras.engine.schema import Record
from akeras.engine.score import ranking
from akeras.engine.text import say
from akeras.engine.wording import named, word
from akeras.engine.world import AnyWorld
from akeras.table.ui.finale import Slideshow
from akeras.table.ui.scoreboard import Scoreboard, ScoreSheet
from akeras.table.ui.viewer_context import AnyViewerContext

from .registry import workshop_of
from .reports import Block
from .words import HERALDRY_FIELDS, describe, labelled_values

# These have a place of their own on a sheet.
LAID_OUT = ("name", "factions", "table", "house_rules", "settings", "stage", "territories")
SCORE_PARTS = ("ending", "finale", "points", "awards")
KEYED_BY_SUBJECT = ("marks", "notes")
PENCIL_COLUMNS = 5
# Goods have a line even at zero, to be written on. Of a long list, only the first ones do.
USUAL_GOODS = 5


@dataclass(frozen=True)
class Section:
    """With no faction, it is about the whole table."""

    faction: str
    blocks: list[Block]


def sections_for(viewer_context: AnyViewerContext) -> list[Section]:
    world, own = viewer_context.world, viewer_context.viewer.faction
    table = [Block(word(world, "table"), _field_rows(world, world.table)), *ending_blocks(viewer_context)]
    if own:
        sections = [
            Section(
                "",
                [
                    *table,
                    *_faction_blocks(viewer_context, own),
                    _rivals(world, own),
                    *_other_parts(viewer_context),
                ],
            )
        ]
    else:
        sections = [Section("", [*table, *_other_parts(viewer_context)])]
        sections += [Section(key, list(_faction_blocks(viewer_context, key))) for key in world.factions]
    sections.append(Section("", list(workshop_of(viewer_context.campaign).territory_blocks(world, own))))
    return [Section(each.faction, [block for block in each.blocks if block.rows]) for each in sections]


def _faction_blocks(viewer_context: AnyViewerContext, key: str) -> Iterator[Block]:
    world = viewer_context.world
    faction = world.factions[key]
    yield Block(
        say("Standing"),
        _field_rows(world, faction, *HERALDRY_FIELDS, "treasury", "units", *SCORE_PARTS, *world.resources),
    )
    yield from score_blocks(viewer_context, key)
    goods = [good for good in world.resources if not world.is_prop(good)]
    usual = [] if faction.npc else goods if len(goods) <= 2 * USUAL_GOODS else goods[:USUAL_GOODS]
    shown = (good for good in goods if good in usual or world.stock(key, good))
    stocks = [(word(world, good), world.stock(key, good)) for good in shown]
    yield Block(word(world, "treasury"), stocks, spare=PENCIL_COLUMNS)
    yield pieces_block(world, key)
    yield from order_blocks(viewer_context, key)


def score_blocks(viewer_context: AnyViewerContext, key: str) -> Iterator[Block]:
    if Scoreboard(viewer_context).shown and not viewer_context.world.factions[key].npc:
        sheet = ScoreSheet.of(viewer_context.world, key)
        lines = [(line.label, line.points) for line in sheet.lines]
        yield Block(say("Score"), [*lines, (say("Total"), sheet.total)], spare=1)


def pieces_block(world: AnyWorld, key: str) -> Block:
    units = world.factions[key].units.items()
    pieces = [(world.place_name(place), describe(world, counts)) for place, counts in units]
    return Block(say("Pieces"), pieces, spare=1)


def order_blocks(viewer_context: AnyViewerContext, key: str) -> Iterator[Block]:
    world = viewer_context.world
    rows = (planned.row for planned in viewer_context.plans.get(key, []))
    waiting = list(enumerate((row for row in rows if not world.is_draft(row.due)), 1))
    yield Block(say("Orders waiting"), waiting)
    yield Block(say("Drafts"), list(enumerate(viewer_context.drafts.get(key, []), 1)))


def ending_blocks(viewer_context: AnyViewerContext) -> Iterator[Block]:
    """A faction's sheet holds no more of the ranking and the epilogues than its phone shows."""
    world, scoreboard = viewer_context.world, Scoreboard(viewer_context)
    if viewer_context.viewer.is_orga:
        standings, epilogues = ranking(world), list(world.finale.epilogues.items())
    elif world.ending:
        standings, epilogues = Slideshow(world).revealed_ranking, Slideshow(world).revealed_epilogues
    else:
        standings, epilogues = scoreboard.public_ranking, []
    if scoreboard.shown:
        rows = [(world.who(each.faction), each.rank, each.score) for each in standings]
        yield Block(say("Standings"), rows, (say("Faction"), say("Rank"), say("Score")))
    yield Block(say("Epilogues"), [(world.who(key), text) for key, text in epilogues])


def _rivals(world: AnyWorld, own: str) -> Block:
    rows = [
        (faction.name, describe(world, faction, (*HERALDRY_FIELDS, *SCORE_PARTS)))
        for key, faction in world.factions.items()
        if key != own
    ]
    return Block(say("What you know of the others"), rows, (say("Faction"), say("Details")))


def _other_parts(viewer_context: AnyViewerContext) -> Iterator[Block]:
    """One table for each part of the world that has no section of its own, such as missions or notes."""
    world = viewer_context.world
    keyed = {*KEYED_BY_SUBJECT, *workshop_of(viewer_context.campaign).parts_by_place}
    for name, value in world:
        if name not in UNSPOKEN and name not in (*LAID_OUT, *SCORE_PARTS):
            yield Block(word(world, name), _rows(world, value, name in keyed))


def _rows(world: AnyWorld, value: Any, by_subject: bool) -> list[tuple[object, object]]:
    if isinstance(value, Record):
        return [row for _, part in value for row in _rows(world, part, by_subject)]
    if by_subject:
        return [(named(world, key), describe(world, item)) for key, item in value.items()]
    items = value.values() if isinstance(value, Mapping) else value
    return [(number, describe(world, item)) for number, item in enumerate(items, 1)]


def _field_rows(world: AnyWorld, record: Record, *skip: str) -> list[tuple[object, object]]:
    return [(label, text or say("yes")) for label, text in labelled_values(world, record, skip)]
