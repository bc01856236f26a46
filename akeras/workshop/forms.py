"""The workshop's forms, made from the campaign file's own types. Each posts an `amend` edit."""

from collections.abc import Iterable
from dataclasses import replace

from akeras.engine.heraldry import COLOURS
from akeras.engine.text import say
from akeras.engine.wording import field_label
from akeras.engine.world import AnyWorld
from akeras.table.rulesets import Ruleset
from akeras.table.ui.corrections import place_fields
from akeras.table.ui.forms import Field, record_fields

from .base import AnyWorkshop


def faction_fields(workshop: AnyWorkshop, world: AnyWorld, key: str) -> list[Field]:
    faction = world.factions[key]
    found = record_fields(world, type(faction), faction.model_dump(), f"now.factions.{key}.")
    fields = {each.name.rpartition(".")[2]: each for each in _with_labels(world, found)}
    palette = [(colour, colour) for colour in dict.fromkeys([*COLOURS, faction.colour])]
    fields["colour"] = replace(fields["colour"], widget="colours", options=palette)
    fields["emblem"] = replace(fields["emblem"], widget="emblems")
    for bond in fields.keys() & {"allies", "enemies"}:
        fields[bond] = replace(
            fields[bond], options=[each for each in fields[bond].options if each[0] != key]
        )
    asked = (fields.get(name) for name in ("name", "colour", "emblem", *workshop.faction_field_names))
    return [each for each in asked if each and (each.widget != "ticks" or each.options)]


def rule_fields(ruleset: Ruleset, world: AnyWorld) -> list[Field]:
    # A setting that the catalogue has too is edited there.
    settings, catalogue = world.settings, world.catalogue
    skipped = ["standing_approval", *catalogue.section("numbers"), *catalogue.idle_settings()]
    fields = record_fields(world, type(settings), settings.model_dump(), "now.settings.", skipped)
    kinds = [
        (kind.kind, world.own_title(kind.kind) or kind.title)
        for kind in ruleset.orders
        if kind.giver == "faction" and not kind.needs_ruling and kind.kind not in catalogue.idle_orders()
    ]
    label = say("Standing approval: these orders apply without you")
    approved = world.settings.standing_approval
    # What a file approves that this list does not offer is kept.
    kinds += [
        (kind, ruleset.kinds[kind].title)
        for kind in sorted({*approved} & ruleset.kinds.keys() - dict(kinds).keys())
    ]
    standing = Field("now.settings.standing_approval", label, "ticks", approved, options=kinds)
    fields = sorted(
        _with_labels(world, fields), key=lambda each: (each.widget == "group", each.widget == "number")
    )
    return [*fields, standing]


def inspector_fields(workshop: AnyWorkshop, world: AnyWorld, place: str) -> list[Field]:
    note = Field(f"now.notes.places.{place}", say("Private note"), "prose", world.notes.places.get(place))
    pieces = place_fields(world, place, world.factions, "now.")
    return [*_with_labels(world, workshop.place_fields(world, place)), *pieces, note]


def _with_labels(world: AnyWorld, fields: Iterable[Field]) -> list[Field]:
    """Gives a default label to each field that the game has none for, and makes its parts optional."""
    return [
        replace(
            each,
            label=each.label
            if not isinstance(each.label, str) or each.name.rpartition(".")[2] in world.labels
            else field_label(world, each.name.rpartition(".")[2]),
            parts=[replace(part, required=False) for part in _with_labels(world, each.parts)],
        )
        for each in fields
    ]
