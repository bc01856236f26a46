"""New campaigns: blank, from an example, or copied from another."""

from base64 import b64encode
from contextlib import suppress
from functools import cache

from django.db.models import QuerySet
from django.utils.text import slugify

from akeras.engine.documents import HOUSE_RULES, Document
from akeras.engine.refusals import Malformed
from akeras.engine.story.events import events_of
from akeras.engine.text import say
from akeras.engine.world import FORMAT_VERSION, AnyWorld
from akeras.table.campaigns import create_campaign, packed
from akeras.table.files import read_file
from akeras.table.models import Campaign, Declaration, Seat, Status
from akeras.table.models.fields import NAME_LENGTH
from akeras.table.rulesets import RULESETS
from akeras.table.storage.worlds import state_of
from akeras.table.writer import lock_campaign, write_transaction

from .base import Draft
from .catalogue.changing import set_house_rules
from .catalogue.options import options_in
from .catalogue.sharing import OTHER_GAME, event_pictures_in, house_rules_file
from .history.replay import last_entry_before_play, world_at
from .registry import workshop_of, workshops_by_key

# Before an example's name, it stands for that example's house rules. No slug has a colon.
SHIPPED = "rules:"


@cache
def examples_of(rules: str) -> list[Document]:
    files = dict.fromkeys([*workshops_by_key()[rules].examples, *RULESETS[rules].demos])
    return list({(document := read_file(file))["name"]: document for file in files}.values())


def with_house_rules() -> QuerySet[Campaign]:
    """The campaigns that have house rules to copy."""
    return Campaign.objects.filter(houserule__isnull=False, practice=False).distinct()


def shipped_house_rules(rules: str) -> dict[str, Document]:
    """The examples that have house rules, each under the name of a source."""
    return {f"{SHIPPED}{each['name']}": each for each in examples_of(rules) if each.get(HOUSE_RULES)}


def rules_file_of(campaign: Campaign) -> Document:
    world = state_of(campaign).world
    keys = [event.picture for event in events_of(world).values()]
    pictures = {each.key: bytes(each.data) for each in campaign.picture_set.filter(key__in=keys)}
    return house_rules_file(world, pictures)


def rules_file_from(source: str, rules: str) -> Document:
    """`source` names an example, or is the slug of a campaign, which must be of this game."""
    if example := shipped_house_rules(rules).get(source):
        return example
    if not (campaign := with_house_rules().filter(slug=slugify(source)).first()):
        raise Malformed(say("That campaign no longer has house rules."))
    if campaign.rules != rules:
        raise Malformed(OTHER_GAME(game=campaign.ruleset.title))
    return rules_file_of(campaign)


def start_campaign(
    name: str, rules: str, example: Document | None, author: str, rules_from: str = ""
) -> Campaign:
    """`rules_from` is the source of the house rules and options that it starts with."""
    document = example or {"akeras": FORMAT_VERSION, "rules": rules, **workshops_by_key()[rules].blank}
    if rules_from:
        file = rules_file_from(rules_from, rules)
        pictures = {key: b64encode(data).decode() for key, data in event_pictures_in(file).items()}
        document = {**document, **options_in(file), HOUSE_RULES: file[HOUSE_RULES]}
        document["pictures"] = document.get("pictures", {}) | pictures
    return create_campaign(
        {**workshops_by_key()[rules].with_starting_settings(document), "name": name}, author=author
    )


def clone(campaign: Campaign, name: str, author: str, as_prepared: bool = False) -> Campaign:
    """Copies a campaign, with new seats and a new journal. `as_prepared` copies it as before play."""
    world = _as_prepared(campaign) if as_prepared else state_of(campaign).world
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


def _as_prepared(campaign: Campaign) -> AnyWorld:
    """With today's house rules. What they have removed comes back if the first map or pieces need it."""
    first: AnyWorld = world_at(campaign, last_entry_before_play(campaign))
    latest = state_of(campaign).world.house_rules.document
    kept = {
        name: {key: rule | {"removed": None} for key, rule in entries.items()}
        for name, entries in latest.items()
    }
    for written in (latest, kept):
        with suppress(Malformed):
            return set_house_rules(Draft(workshop_of(campaign), first), written)
    return first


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
