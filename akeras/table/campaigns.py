"""Imports a campaign, exports it, and verifies it against its journal."""

import base64
from itertools import chain, count

from django.db.models import QuerySet
from django.utils.text import slugify

from akeras.engine.documents import Change, Document, differences, pruned, put
from akeras.engine.refusals import Malformed
from akeras.engine.schema import Key, Record, coerce_to_type
from akeras.engine.text import say
from akeras.engine.viewers import ORGA, SCREEN, TABLET, Viewer
from akeras.engine.world import FORMAT_VERSION, AnyWorld

from .models import Campaign, Entry, Picture, Seat
from .pictures import LONGEST_BACKDROP, cleaned, pictures_in
from .rulesets import ruleset_named
from .storage.worlds import load_world, state_of
from .writer import lock_campaign, write_transaction


class Attachments(Record):
    pictures: dict[Key, str] = {}  # in base64


def create_campaign(document: Document, demo: bool = False, author: str = "") -> Campaign:
    version, rules = coerce_to_type(int, document.get("akeras")), document.get("rules")
    if type(version) is not int or version < 1:
        raise Malformed(
            say("A campaign file starts with “akeras: {version}”.", version=FORMAT_VERSION), "akeras"
        )
    if version > FORMAT_VERSION:
        raise Malformed(say("This file comes from a newer Akeras. Update this one to open it."), "akeras")
    ruleset = ruleset_named(rules.strip().lower() if isinstance(rules, str) else rules)
    fields = {key: value for key, value in document.items() if key != "pictures"}
    fields |= {"akeras": version, "rules": ruleset.key}
    catalogue = ruleset.world.house_rules_of(fields).catalogue
    world = ruleset.world.from_document(coerce_to_type(ruleset.world, fields, catalogue))
    pictures = attached_pictures(document)
    if missing := sorted(pictures_in(world) - set(pictures)):
        raise Malformed(say("This is missing."), f"pictures.{missing[0]}")
    with write_transaction():
        campaign = Campaign.objects.create(
            slug=_free_slug(world.name), name=world.name, rules=ruleset.key, demo=demo
        )
        roles = (ORGA, SCREEN, TABLET) if demo and ruleset.open_board else (ORGA, SCREEN)
        Seat.objects.bulk_create(Seat(campaign=campaign, role=role) for role in roles)
        Picture.objects.bulk_create(
            Picture(campaign=campaign, key=key, data=data) for key, data in pictures.items()
        )
        with lock_campaign(campaign.pk) as writer:
            writer.record(world, say("The campaign begins."), kind=Entry.Kind.START, author=author)
    campaign.refresh_from_db()
    return campaign


def export_campaign(campaign: Campaign, viewer: Viewer) -> Document:
    return packed(campaign, state_of(campaign).view(viewer))


def packed(campaign: Campaign, view: AnyWorld) -> Document:
    """A world's campaign file, with its pictures."""
    pictures = campaign.picture_set.filter(key__in=pictures_in(view)).order_by("key")
    encoded = {picture.key: base64.b64encode(picture.data).decode() for picture in pictures}
    return view.document() | ({"pictures": encoded} if encoded else {})


def discrepancies(campaign: Campaign) -> list[Change]:
    """Where the replayed journal (`before`) and the rows (`after`) disagree."""
    with write_transaction():
        Campaign.objects.select_for_update().get(pk=campaign.pk)
        return differences(replayed(campaign.entry_set.all()), load_world(campaign).document())


def replayed(entries: QuerySet[Entry]) -> Document:
    """Rebuilds the campaign file from a journal, or from its first entries."""
    document: Document = {}
    for entry in entries.order_by("number").iterator():
        for change in entry.change_list():
            put(document, change.path, change.after)
    return pruned(document)


def attached_pictures(document: Document) -> dict[str, bytes]:
    pictures = {}
    for key, text in Attachments.read({"pictures": document.get("pictures")}).pictures.items():
        try:
            pictures[key] = cleaned(base64.b64decode(text), LONGEST_BACKDROP)
        except ValueError:
            raise Malformed(say("A picture is written in base64."), f"pictures.{key}") from None
        except Malformed as unfit:
            raise Malformed(unfit.problem, f"pictures.{key}") from None
    return pictures


def _free_slug(name: str) -> str:
    stem = slugify(name)[:60].strip("-_") or "campaign"
    taken = set(Campaign.objects.filter(slug__startswith=stem).values_list("slug", flat=True))
    return next(slug for slug in chain([stem], (f"{stem}-{n}" for n in count(2))) if slug not in taken)
