"""House rules as a file of their own."""

from base64 import b64encode
from collections.abc import Collection, Mapping
from typing import Any

from akeras.engine.documents import HOUSE_RULES, Document, value_at
from akeras.engine.refusals import Malformed
from akeras.engine.text import say
from akeras.engine.world import FORMAT_VERSION, AnyWorld
from akeras.table.campaigns import attached_pictures
from akeras.table.rulesets import ruleset_named

from .options import options_in

OTHER_GAME = say("These house rules are for another game: {game}.")


def house_rules_file(world: AnyWorld, pictures: Mapping[str, bytes]) -> Document:
    header = {"akeras": FORMAT_VERSION, "rules": world.rules, "catalogue": world.edition}
    encoded = {key: b64encode(data).decode() for key, data in sorted(pictures.items())}
    rules = options_in(world.document()) | {HOUSE_RULES: world.house_rules.document}
    return header | rules | ({"pictures": encoded} if encoded else {})


def event_pictures_in(file: Document) -> dict[str, bytes]:
    """A whole campaign file has others too, which are left out."""
    events, pictures = value_at(file, f"{HOUSE_RULES}.events"), file.get("pictures")
    if not (isinstance(events, dict) and isinstance(pictures, dict)):
        return {}
    used = {str(event.get("picture")) for event in events.values() if isinstance(event, dict)}
    return attached_pictures({"pictures": {key: text for key, text in pictures.items() if str(key) in used}})


def house_rules_in(file: Document, world: AnyWorld) -> Any:
    """Reads a file of house rules, a whole campaign file, or the bare sections that `show_rules` prints."""
    ruleset = ruleset_named(str(file.get("rules") or world.rules).strip().lower())
    if ruleset.key != world.rules:
        raise Malformed(OTHER_GAME(game=ruleset.title))
    if type(version := file.get("akeras")) is int and version > FORMAT_VERSION:
        raise Malformed(say("This file comes from a newer Akeras. Update this one to open it."))
    if options_in(file) and not file.get(HOUSE_RULES):
        return {}
    if HOUSE_RULES in file:
        found = file[HOUSE_RULES]
    elif file.keys().isdisjoint(world.catalogue.sections()):
        found = None
    else:
        found = {name: part for name, part in file.items() if name not in ("akeras", "rules", "catalogue")}
    if not found:
        raise Malformed(say("There are no house rules in this file."))
    return found


def combined(world: AnyWorld, incoming: Any) -> Any:
    """The campaign's house rules with these added. Where both have an entry, the incoming one wins."""
    if not isinstance(incoming, dict):
        return incoming
    written = dict(world.house_rules.document)
    for name, entries in incoming.items():
        if entries is not None:
            written[name] = written.get(name, {}) | entries if isinstance(entries, dict) else entries
    return written


def with_pictures_among(incoming: Any, keys: Collection[str]) -> Any:
    """An event loses a picture that the campaign does not have, or its export could not be opened again."""
    events = incoming.get("events") if isinstance(incoming, dict) else None
    if not isinstance(events, dict):
        return incoming

    def kept(event: Any) -> Any:
        lacking = isinstance(event, dict) and event.get("picture") and str(event["picture"]) not in keys
        return event | {"picture": None} if lacking else event

    return incoming | {"events": {key: kept(event) for key, event in events.items()}}
