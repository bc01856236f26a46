"""Fields that correct the numbers of a faction or of a place, in any game."""

from collections.abc import Iterable, Iterator

from akeras.engine.documents import value_at
from akeras.engine.schema import Record
from akeras.engine.story.corrections import Correct
from akeras.engine.text import say
from akeras.engine.world import AnyWorld

from .forms import Field, Form, goods_of


def correction_form(world: AnyWorld, fields: Iterable[Field]) -> Form:
    reason = Field("reason", world.labels["reason"], "text", required=True)
    return Form(Correct.title, [*fields, reason], {"order": Correct.kind, "changes": {}})


def faction_fields(world: AnyWorld, key: str, prefix: str = "changes.") -> list[Field]:
    faction, root = world.factions[key], f"{prefix}factions.{key}"
    figures = [
        number(world, f"{root}.{path}", value_at(faction.model_dump(), path))
        for path in _figures(world, faction)
    ]
    goods = [good for good in goods_of(world) if not world.is_prop(good)]
    stocks = [number(world, f"{root}.treasury.{good}", faction.treasury.get(good, 0)) for good in goods]
    return [Field(root, faction.name, "group", required=True, parts=[*figures, *stocks])]


def place_fields(
    world: AnyWorld, place: str, factions: Iterable[str], prefix: str = "changes."
) -> list[Field]:
    groups = []
    for key in factions:
        root, there = f"{prefix}factions.{key}.units.{place}", world.factions[key].units.get(place, {})
        parts = [number(world, f"{root}.{kind}", there.get(kind, 0)) for kind in world.unit_kinds]
        groups.append(Field(root, f"{world.who(key)} · {world.place_name(place)}", "group", parts=parts))
    absent = [group for group in groups if not group.filled]
    others = [Field(prefix, say("Add pieces of another faction"), "folder", parts=absent)] if absent else []
    return [*(group for group in groups if group.filled), *others]


def number(world: AnyWorld, path: str, value: int) -> Field:
    word = path.rpartition(".")[2]
    return Field(path, world.label(word), "number", value, icon=world.icon(word), if_changed=True)


def _figures(world: AnyWorld, record: Record, prefix: str = "") -> Iterator[str]:
    """The integer fields that have a label."""
    for name, value in record:
        if isinstance(value, Record):
            yield from _figures(world, value, f"{prefix}{name}.")
        elif type(value) is int and name in world.labels:
            yield prefix + name
