"""A campaign's house rules, as written and as a whole catalogue."""

import json
from copy import deepcopy
from dataclasses import dataclass, field
from functools import cache, lru_cache
from hashlib import blake2s
from pathlib import Path
from typing import Any

import yaml
from pydantic_core import core_schema

from ..documents import HOUSE_RULES, Document
from ..refusals import Malformed
from ..schema import SharedPart
from ..text import say
from .base import Address, Catalogue
from .overlay import laid_over, tidied
from .references import without
from .values import fields_of

FIRST_EDITION = "1"
LARGEST_HOUSE_RULES = 500_000  # characters, as JSON


@dataclass(frozen=True)
class Edition:
    """A catalogue that a game ships. A released one never changes: a revised rulebook is a new edition."""

    kind: type[Catalogue]
    file: Path

    @property
    def document(self) -> Document:
        return _read_file(self.file)

    @property
    def catalogue(self) -> Catalogue:
        """The rulebook as printed."""
        return self.with_house_rules({}).catalogue

    def with_house_rules(self, raw: Any) -> "HouseRules":
        if len(text := json.dumps(raw, default=str)) > LARGEST_HOUSE_RULES:
            problem = say("This is longer than {max_length} characters.", max_length=LARGEST_HOUSE_RULES)
            raise Malformed(problem, HOUSE_RULES)
        return _house_rules(self, text)


@dataclass(frozen=True)
class HouseRules(SharedPart):
    edition: Edition
    document: Document = field(hash=False)
    catalogue: Catalogue = field(compare=False)
    # In a seat's view, the entries that were taken out.
    unknown: frozenset[Address] = frozenset()

    def __bool__(self) -> bool:
        return bool(self.document)

    @property
    def digest(self) -> str:
        """Changes whenever they do."""
        return blake2s(json.dumps(self.document, sort_keys=True).encode(), digest_size=6).hexdigest()

    def without(self, unknown: frozenset[Address], unseen: frozenset[str] = frozenset()) -> "HouseRules":
        """What a seat gets when it may not know these entries and factions. Nothing left names them."""
        has_story = "actions" in self.document or "events" in self.document
        return _without(self, unknown, unseen) if unknown or has_story else self

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: Any) -> core_schema.CoreSchema:
        as_written = core_schema.plain_serializer_function_ser_schema(lambda rules: deepcopy(rules.document))
        return core_schema.is_instance_schema(cls, serialization=as_written)


@cache
def _read_file(file: Path) -> Document:
    document: Document = yaml.load(file.read_bytes(), yaml.CSafeLoader)
    return document


@lru_cache(maxsize=64)
def _house_rules(edition: Edition, text: str) -> HouseRules:
    written = tidied(edition.kind, edition.document, json.loads(text))
    return HouseRules(edition, written, laid_over(edition.kind, edition.document, written))


@lru_cache(maxsize=256)
def _without(rules: HouseRules, unknown: frozenset[Address], unseen: frozenset[str]) -> HouseRules:
    sections: Document = {name: {} for name in rules.catalogue.sections()}
    written: Document = {}
    gone = unknown | _secret_tags(rules.catalogue, unknown)
    for name, entry in rules.catalogue.entries():
        if (name, entry.key) in unknown:
            continue
        whole = without(type(entry), entry.model_dump(exclude_none=True), gone)
        # Such as a rule of scoring that counts a hidden good.
        if any(info.is_required() and field not in whole for field, info in fields_of(type(entry)).items()):
            continue
        whole = entry.for_a_seat(whole, unseen)
        own = rules.document.get(name, {}).get(entry.key)
        if (name, entry.like) in unknown:
            del whole["like"]
            if entry.icon == entry.like:
                del whole["icon"]
            own = whole
        sections[name][entry.key] = whole | {"key": entry.key}
        if own is not None:
            written.setdefault(name, {})[entry.key] = entry.for_a_seat(
                without(type(entry), own, gone), unseen
            )
    catalogue = rules.edition.kind.read(sections)
    # A removed entry may have been a secret too.
    for (name, key), entry in rules.catalogue._removed.items():
        if not (rules.document[name][key].get("hidden") or catalogue.sections()[name].secret):
            catalogue._removed[name, key] = entry
            written.setdefault(name, {})[key] = {"removed": True}
    return HouseRules(rules.edition, written, catalogue, unknown)


def _secret_tags(catalogue: Catalogue, unknown: frozenset[Address]) -> set[Address]:
    """Those that only unknown entries have. A modifier against one would betray them."""
    secret: set[Address] = set()
    public: set[Address] = set()
    for name, entry in catalogue.entries():
        (secret if (name, entry.key) in unknown else public).update((name, tag) for tag in entry.key_and_tags)
    return secret - public
