"""Changes the house rules of a draft, and writes only what differs from the rulebook."""

from collections.abc import Container, Iterator, Mapping
from contextlib import suppress
from typing import Any

from akeras.engine.catalogue.base import Address, Catalogue
from akeras.engine.catalogue.entries import Entry
from akeras.engine.catalogue.overlay import fields_under
from akeras.engine.catalogue.references import references
from akeras.engine.catalogue.values import IN_EACH_LANGUAGE, checked, values_of
from akeras.engine.catalogue_wording import differences_in_words
from akeras.engine.documents import HOUSE_RULES, Document, pruned
from akeras.engine.geometry import read_grid
from akeras.engine.refusals import Malformed
from akeras.engine.schema import widget_of
from akeras.engine.text import Text, listed, say
from akeras.engine.wording import path_in_words
from akeras.engine.world import AnyWorld

from ..base import AnyDraft
from .options import option_changes

MOST_USES_NAMED = 6
MOST_CHANGES_NAMED = 4
NO_ENTRY = say("This entry no longer exists. Someone may have removed it meanwhile.")


def rule_of(world: AnyWorld, address: Address) -> Document:
    return dict(world.house_rules.document.get(address[0], {}).get(address[1], {}))


def in_rulebook(world: AnyWorld, address: Address) -> Entry | None:
    return world.house_rules.edition.catalogue.section(address[0]).get(address[1])


def untouched_entries(world: AnyWorld, section: str) -> list[Entry]:
    """Those of the rulebook that no house rule names."""
    return [
        entry for key, entry in world.catalogue.section(section).items() if not rule_of(world, (section, key))
    ]


def smallest_rule(world: AnyWorld, address: Address, like: str | None, values: Document) -> Document | None:
    """The house rule that gives an entry these values. None when the rulebook already does."""
    rules, kind = world.house_rules, world.catalogue.entry_type(*address)
    rule: Document = {"like": like} if like else {}
    # The name first, since a new one changes what is inherited.
    for fields in (["name"], values):
        start = fields_under(rules.edition.document, rules.document, address, rule)
        differing = (field for field in fields if _differs(kind, field, start, values))
        rule |= {field: _as_written(kind, field, values[field]) for field in differing}
    return rule if rule or not in_rulebook(world, address) else None


def _differs(kind: type[Entry], field: str, start: Document, values: Document) -> bool:
    with suppress(Malformed):
        return bool(checked(kind, field, start.get(field)) != values[field])
    return values[field] is not None  # what it inherits was emptied with `false`


def _as_written(kind: type[Entry], field: str, value: Any) -> Any:
    if widget_of(kind.annotations()[field]) in IN_EACH_LANGUAGE and len(texts := set(value.values())) == 1:
        return texts.pop()
    return False if value is None else value


def with_rules(draft: AnyDraft, rules: Mapping[Address, Document | None]) -> Document:
    """The campaign's house rules, with these entries replaced. None takes one out."""
    draft.edited_entries.update(rules)
    written = {name: dict(entries) for name, entries in draft.world.house_rules.document.items()}
    for (name, key), rule in rules.items():
        written.setdefault(name, {}).pop(key, None)
        if rule is not None:
            written[name][key] = rule
    return {name: entries for name, entries in written.items() if entries}


def set_house_rules(draft: AnyDraft, written: Any) -> AnyWorld:
    """Returns the world that results. An error's place is a dotted path, for the form to find its field."""
    rules = draft.world.house_rules.edition.with_house_rules(written)
    for name, entry in draft.world.catalogue.entries():
        if entry.key not in rules.catalogue.section(name):
            refuse_if_used(entry, list(uses_in_play(draft.world, (name, entry.key), rules.catalogue)))
    draft.document[HOUSE_RULES] = rules.document
    draft.workshop.fill_dependent_fields(draft)
    result: AnyWorld = type(draft.world).from_document(pruned(draft.document))
    return result


def change_rules(draft: AnyDraft, written: Any) -> Text:
    """Like `set_house_rules`, for a page with no field to show an error by. Returns the summary."""
    try:
        return summary_of(draft.world, set_house_rules(draft, written))
    except Malformed as problem:
        raise Malformed(problem.problem, str(path_in_words(draft.world, problem.place))) from None


def summary_of(before: AnyWorld, after: AnyWorld) -> Text:
    changes = [words for _, words in differences_in_words(after, before.catalogue, after.catalogue)]
    changes += option_changes(before, after)
    if not changes:
        return say("The house rules are tidied.")
    return say("House rules: {changes}.", changes=_first(changes, MOST_CHANGES_NAMED, " · "))


def refuse_if_used(entry: Entry, uses: list[object]) -> None:
    if uses:
        problem = say("“{name}” cannot be removed while it is in use: {uses}.")
        raise Malformed(problem(name=entry.title, uses=_first(uses, MOST_USES_NAMED, " ; ")), code="in_use")


def uses_in_rules(world: AnyWorld, address: Address, leaving: Container[Address] = ()) -> Iterator[object]:
    """The other entries that name this one, but for those that are leaving with it."""
    for name, entry in world.catalogue.entries():
        if (name, entry.key) == address or (name, entry.key) in leaving:
            continue
        prefix = f"{HOUSE_RULES}.{name}.{entry.key}"
        if (name, entry.like) == address:
            yield path_in_words(world, f"{prefix}.like")
        for field, value in values_of(entry).items():
            if any(_paths_naming(type(entry).annotations()[field], value, address)):
                yield path_in_words(world, prefix if field == "value" else f"{prefix}.{field}")


def uses_in_play(world: AnyWorld, address: Address, after: Catalogue | None = None) -> Iterator[object]:
    """Where the map, the factions or the story hold it. In `after`, another terrain may have its symbol."""
    document = world.shared_document()
    past = (address,) if after is None or address in after.removed else ()
    for path in _paths_naming(type(world), document, address, past):
        yield path_in_words(world, path)
    symbol = getattr(world.catalogue.section(address[0])[address[1]], "symbol", None)
    heirs = after.section(address[0]).values() if after else ()
    if symbol and "grid" in document and all(getattr(each, "symbol", None) != symbol for each in heirs):
        grid = read_grid(document["grid"])
        if squares := [square for square in grid.squares() if grid[square] == symbol]:
            yield say("on the map, at {places}", places=_first([*squares], MOST_USES_NAMED, ", "))


def _paths_naming(
    annotation: Any, value: Any, address: Address, past: Container[Address] = ()
) -> Iterator[str]:
    """Records of the past may go on naming the entries in `past`."""
    for path, ref, key in references(annotation, value, "."):
        if key == address[1] and address[0] in ref.sections and not (ref.or_removed and address in past):
            yield path


def _first(parts: list[object], most: int, separator: str) -> object:
    return listed([*parts[:most], *(["…"] if len(parts) > most else [])], separator)
