"""Describes the entries of any catalogue in words, from the types of their fields."""

from collections.abc import Container, Iterator
from functools import partial
from inspect import signature
from typing import Any, NamedTuple, get_args, get_origin

from .catalogue.base import Address, Catalogue
from .catalogue.effects import effects_in_words
from .catalogue.entries import Entry, Suggested
from .catalogue.references import references
from .catalogue.story_entries import EntryWithEffects, ScoreRule
from .catalogue.values import IN_EACH_LANGUAGE, changed_fields, default_of, is_idle, values_of
from .documents import Change, Document
from .field_labels import LABELS
from .odds import ChanceSentence
from .refusals import Malformed
from .schema import Record, Ref, is_record, unwrap, widget_of
from .text import Text, Translated, listed, say, shortened
from .world import AnyWorld

# The fields that say how an entry looks, and not what it does.
APPEARANCE = ("name", "plural", "text", "icon", "colour", "look", "symbol", "picture")
NOTHING = "–"
LONGEST_TEXT = 60
LABELLED = say("{place}: {problem}")
_ENTRY_LABELS = {
    "hidden": say("Secret"),
    "icon": say("Icon"),
    "like": say("Starts from"),
    "name": say("Name"),
    "plural": say("Plural"),
    "secret": say("In secret"),
    "label": say("Short heading"),
    "tags": say("Tags"),
    "text": say("Description"),
    "value": say("Value"),
}
_USUAL_LABELS = {
    "effect": say("Effect"),
    "item": say("Item"),
    "look": say("Look"),
    "size": say("By how much"),
    "symbol": say("Symbol in files"),
    "when": say("Conditions"),
}


class Fact(NamedTuple):
    field: str
    label: object
    words: object
    # For a list of records, such as modifiers: a sentence for each.
    sentences: tuple[object, ...] = ()
    # A field that is ticked: its label says it all.
    is_a_yes: bool = False


def label_of(world: AnyWorld, name: object) -> object:
    """The label of a field, of a tag, or of one of a field's fixed values."""
    key = str(name)
    tables = (_ENTRY_LABELS, world.entry_labels, world.labels, world.field_labels, _USUAL_LABELS, LABELS)
    return next((table[key] for table in tables if key in table), key.replace("_", " "))


def key_in_words(world: AnyWorld, ref: Ref, key: str, catalogue: Catalogue | None = None) -> object:
    catalogue = catalogue or world.catalogue
    found = (catalogue.section(name).get(key) or catalogue.removed.get((name, key)) for name in ref.sections)
    return entry.title if (entry := next(filter(None, found), None)) else label_of(world, key)


def value_in_words(
    world: AnyWorld, annotation: Any, value: Any, catalogue: Catalogue | None = None
) -> object:
    """`value` is as in a file. `catalogue` is by default the world's."""
    catalogue, (bare, notes) = catalogue or world.catalogue, unwrap(annotation)
    if isinstance(value, bool):
        return say("yes") if value else say("no") if bare is bool else NOTHING
    if value in (None, "", [], {}):
        return NOTHING
    if widget_of(annotation) in IN_EACH_LANGUAGE:
        texts = value if isinstance(value, dict) else {"": value}
        return Translated({code: shortened(str(text), LONGEST_TEXT) for code, text in texts.items()})
    if isinstance(value, list) and get_origin(bare) is list:
        items = [value_in_words(world, get_args(bare)[0], item, catalogue) for item in value]
        return listed(items, " ; " if isinstance(value[0], dict) else ", ")
    if isinstance(value, dict) and get_origin(bare) is dict:
        pairs = catalogue.in_order(value).items()
        return listed(_item_in_words(world, bare, key, item, catalogue) for key, item in pairs)
    if isinstance(value, dict) and is_record(bare):
        return sentence_of(bare, value, world, catalogue) or listed(
            _field_in_words(world, bare, field, item, catalogue) for field, item in value.items()
        )
    if not isinstance(value, str):
        return value
    if ref := Ref.of(annotation):
        return key_in_words(world, ref, value, catalogue)
    if any(isinstance(note, Suggested) for note in notes) and (entry := catalogue.find(value)):
        return entry.title
    return world.who(value) if widget_of(annotation) == "faction" else label_of(world, value)


def name_of(world: AnyWorld, key: str) -> object:
    """Of a faction or a place that the house rules name. This campaign may have neither."""
    return world.who(key) if key in world.factions else world.place_name(key) if key in world.places else key


def sentence_of(
    record: type[Record], value: Document, world: AnyWorld, catalogue: Catalogue | None = None
) -> object:
    """What a record such as a modifier says of itself. None if it cannot, or is not yet complete."""
    if not (sentence := getattr(record, "sentence", None)):
        return None
    catalogue = catalogue or world.catalogue
    naming = {"name": partial(name_of, world)} if "name" in signature(sentence).parameters else {}
    if not all(catalogue.accepts(ref, key) for _, ref, key in references(record, value)):
        return None
    try:
        return sentence(record.read(value), catalogue, **naming)
    except Malformed:
        return None


def facts_of(world: AnyWorld, entry: Entry, catalogue: Catalogue | None = None) -> list[Fact]:
    """What a player needs to know of an entry, beside its name, icon and text. Blank fields are left out."""
    facts, kind = [], type(entry)
    if isinstance(entry, ScoreRule):
        sentence = entry.sentence(catalogue or world.catalogue)
        return [Fact("per", label_of(world, "points"), sentence, (sentence,))]
    for field, value in values_of(entry).items():
        if field in (*APPEARANCE, "hidden") or widget_of(kind.annotations()[field]) in IN_EACH_LANGUAGE:
            continue
        if is_idle(entry, field) or (not value and value == default_of(kind, field)):
            continue
        words: Any = value_in_words(world, kind.annotations()[field], value, catalogue)
        of_records = isinstance(value, list) and value and isinstance(value[0], dict)
        sentences = words.parts if of_records else ()
        if field == "roll" and isinstance(entry, EntryWithEffects):
            sentences = tuple(_chances_in_words(world, entry, catalogue or world.catalogue))
        facts.append(Fact(field, label_of(world, field), words, sentences, value is True))
    return sorted(facts, key=lambda fact: (fact.field == "tags", bool(fact.sentences)))


_WITH_ITS_CHANCE = say("On {faces} with a d{die} ({chance}), {effects}")
_ON_FACES = ChanceSentence(_WITH_ITS_CHANCE, _WITH_ITS_CHANCE, say("On {faces} with a d{die}, {effects}"))


def _chances_in_words(world: AnyWorld, entry: EntryWithEffects[Any], catalogue: Catalogue) -> Iterator[Text]:
    for each in entry.roll.chances() if entry.roll else ():
        if each.effects:
            yield _ON_FACES(
                world.odds_shown,
                each.chance,
                faces=listed(each.faces),
                die=each.die,
                effects=effects_in_words(each.effects, catalogue, partial(name_of, world)),
            )


def differences_in_words(
    world: AnyWorld, before: Catalogue, after: Catalogue, skip: Container[str] = ()
) -> Iterator[tuple[Address, object]]:
    """A sentence for each entry that is added, changed or removed. Fields in `skip` are not compared."""
    for name in after.sections():
        old, new = before.section(name), after.section(name)
        for key in {**old, **new}:
            if key not in new:
                yield (name, key), say("{name} is removed", name=old[key].title)
            elif key not in old:
                facts = [
                    LABELLED(place=fact.label, problem=fact.words)
                    for fact in facts_of(world, new[key], after)
                ]
                yield (name, key), _detailed(say("{name} is added", name=new[key].title), facts)
            elif fields := [field for field in changed_fields(old[key], new[key]) if field not in skip]:
                was, now, types = values_of(old[key]), values_of(new[key]), type(new[key]).annotations()
                arrows = [
                    _arrow(
                        world,
                        field,
                        value_in_words(world, types[field], was[field], before),
                        value_in_words(world, types[field], now[field], after),
                    )
                    for field in fields
                ]
                yield (name, key), _detailed(old[key].title, arrows)


def rule_path_in_words(world: AnyWorld, path: str) -> list[object]:
    """`units.pike.cost.iron` is "Units", "Pike", "Cost", "Iron"."""
    catalogue, (name, *steps) = world.catalogue, path.split(".")
    if name not in catalogue.sections():
        return [name, *steps]
    words: list[object] = [catalogue.sections()[name].title]
    if steps:
        words.append(key_in_words(world, Ref((name,)), steps[0]))
    for step in steps[1:]:
        entry = catalogue.find(step)
        rank = say("no. {rank}", rank=int(step) + 1) if step.isdecimal() and len(step) < 9 else None
        words.append(entry.title if entry else rank or label_of(world, step))
    return words


def rule_change_in_words(world: AnyWorld, change: Change) -> object:
    """A change in the journal, which holds one entry's house rule before and after."""
    _, name, key = change.path.split(".")
    before, after = change.before or {}, change.after or {}
    subject = listed(rule_path_in_words(world, f"{name}.{key}"), " · ")
    if after.get("removed"):
        return say("{name} is removed", name=subject)
    if before.get("removed") and change.after is not None:
        return say("{name} is put back", name=subject)
    types = world.catalogue.entry_type(name, key).annotations()
    printed = world.house_rules.edition.catalogue.section(name).get(key)
    usual = values_of(printed) if printed else {}

    def words(rule: Document, field: str) -> object:
        return value_in_words(world, types[field], rule.get(field, usual.get(field)))

    fields = (field for field in types if before.get(field) != after.get(field))
    return _detailed(
        subject, [_arrow(world, each, words(before, each), words(after, each)) for each in fields]
    )


def _detailed(subject: object, details: list[Any]) -> object:
    return say("{name} ({details})", name=subject, details=listed(details, " ; ")) if details else subject


def _arrow(world: AnyWorld, field: str, before: object, after: object) -> object:
    arrow = listed([before, "→", after], " ")
    if field in ("icon", "colour"):
        return label_of(world, field)
    return arrow if field == "value" else LABELLED(place=label_of(world, field), problem=arrow)


def _field_in_words(
    world: AnyWorld, record: type[Record], field: str, value: Any, catalogue: Catalogue
) -> Text:
    words = value_in_words(world, record.annotations().get(field), value, catalogue)
    return LABELLED(place=label_of(world, field), problem=words)


def _item_in_words(world: AnyWorld, mapping: Any, key: str, item: Any, catalogue: Catalogue) -> object:
    key_type, item_type = get_args(mapping)
    if type(item) is int and (ref := Ref.of(key_type)):
        if key in ref.also:
            return world.amount(key, item)
        if entry := catalogue.find(key):
            return entry.amount(item)
    subject = value_in_words(world, key_type, key, catalogue)
    return LABELLED(place=subject, problem=value_in_words(world, item_type, item, catalogue))
