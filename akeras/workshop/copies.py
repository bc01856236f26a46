"""New campaigns: blank, from an example, or copied from another."""

from functools import cache

from akeras.engine.documents import Document
from akeras.engine.text import say
from akeras.engine.world import FORMAT_VERSION, AnyWorld
from akeras.table.campaigns import create_campaign, packed
from akeras.table.files import read_file
from akeras.table.models import Campaign, Declaration, Seat, Status
from akeras.table.models.fields import NAME_LENGTH
from akeras.table.rulesets import RULESETS
from akeras.table.storage.worlds import state_of
from akeras.table.writer import lock_campaign, write_transaction

from .history.replay import last_entry_before_play, world_at
from .registry import workshops_by_key


@cache
def examples_of(rules: str) -> list[Document]:
    files = dict.fromkeys(filter(None, [*workshops_by_key()[rules].examples, RULESETS[rules].demo]))
    return list({(document := read_file(file))["name"]: document for file in files}.values())


def start_campaign(name: str, rules: str, example: Document | None, author: str) -> Campaign:
    document = example or {"akeras": FORMAT_VERSION, "rules": rules, **workshops_by_key()[rules].blank}
    return create_campaign(
        {**workshops_by_key()[rules].with_starting_settings(document), "name": name}, author=author
    )


def clone(campaign: Campaign, name: str, author: str, as_prepared: bool = False) -> Campaign:
    """Copies a campaign, with new seats and a new journal. `as_prepared` copies it as before play."""
    world: AnyWorld = (
        world_at(campaign, last_entry_before_play(campaign)) if as_prepared else state_of(campaign).world
    )
    with write_transaction():
        copy = create_campaign({**packed(campaign, world), "name": name}, author=author)
        factions = {"": None} | {faction.key: faction for faction in copy.faction_set.all()}
        made = {(seat.role, seat.viewer.faction) for seat in copy.seat_set.all()}
        Seat.objects.bulk_create(
            Seat(campaign=copy, role=seat.role, faction=factions[seat.viewer.faction], grants=seat.grants)
            for seat in campaign.seat_set.filter(revoked=False).select_related("faction")
            if seat.viewer.faction in factions and (seat.role, seat.viewer.faction) not in made
        )
    return copy


def rehearse(campaign: Campaign, author: str, name: str | None = None) -> Campaign:
    """Makes a throw-away copy of the campaign as it is now, with its waiting orders."""
    name = name or str(say("{name} (rehearsal)", name=campaign.name[: NAME_LENGTH - 20]))
    kept = ("by", "kind", "arguments", "sentence", "due", "step", "held", "pause", "kept_dice")
    with write_transaction():
        copy = clone(campaign, name, author)
        Campaign.objects.filter(pk=copy.pk).update(rehearsal=True)
        waiting = campaign.declaration_set.filter(status=Status.PENDING).values(*kept)
        Declaration.objects.bulk_create(Declaration(campaign=copy, **fields) for fields in waiting)
    return copy


def set_archived(campaign: Campaign, archived: bool) -> None:
    rows = Campaign.objects.filter(pk=campaign.pk)
    with write_transaction():
        rows.update(archived=False)
        with lock_campaign(campaign.pk):
            rows.update(archived=archived)
