"""A mapper stores one part of the campaign file in one database table."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Protocol

from django.db import models

from akeras.engine.documents import Change, Document, put, value_at

from ..models import Campaign

Keys = tuple[str, ...]
Columns = dict[str, Any]
ANY_KEY = "*"


@dataclass(frozen=True)
class StoredPath:
    """A dotted path of the campaign file, in which `*` stands for any key."""

    path: str
    # True when everything under the path is stored too, as in a JSON column.
    nested: bool = False

    @property
    def steps(self) -> list[str]:
        return self.path.split(".")


@dataclass(frozen=True)
class Edit:
    campaign: Campaign
    before: Document
    after: Document
    changes: Sequence[Change]

    @cached_property
    def steps(self) -> list[list[str]]:
        """Those of each changed path."""
        return [change.path.split(".") for change in self.changes]

    def touches(self, prefix: str) -> bool:
        return any(f"{change.path}.".startswith(f"{prefix}.") for change in self.changes)


class TableMapper(Protocol):
    def load(self, campaign: Campaign, document: Document) -> None:
        """Adds its part to the document, in a fixed number of queries."""

    def store(self, edit: Edit) -> None:
        """Creates and updates the rows that the edit touches."""

    def prune(self, edit: Edit) -> None:
        """Deletes the rows that are gone. Runs after every `store`, in the reverse order of mappers."""

    def stored_paths(self) -> Iterable[StoredPath]:
        """Every path that it stores. A system check compares them with the fields of the game's state."""


def campaign_lookup(model: type[models.Model]) -> str:
    if model is Campaign:
        return "pk"
    return "campaign" if hasattr(model, "campaign") else "faction__campaign"


def rows_of(model: type[models.Model], campaign: Campaign) -> models.QuerySet[Any]:
    return model._default_manager.filter(**{campaign_lookup(model): campaign.pk})


class Rows:
    """One row for each value at a path such as `factions.{faction}.units.{territory}`.

    Each `{name}` is a column. `columns` lists the others: `level`, or `territory=at` when the file calls
    it otherwise, or `text=` for the value itself. A foreign key stands in the file as its row's `key`.
    """

    def __init__(self, model: type[models.Model], path: str, columns: str) -> None:
        self.model = model
        self.steps = path.split(".") if path else []
        self.key_columns = {
            index: step[1:-1] for index, step in enumerate(self.steps) if step.startswith("{")
        }
        self.columns = {spec.partition("=")[0]: spec.split("=")[-1] for spec in columns.split()}
        self._fixed_steps = [pair for pair in enumerate(self.steps) if pair[0] not in self.key_columns]

    def load(self, campaign: Campaign, document: Document) -> None:
        names = [*self.key_columns.values(), *self.columns]
        for row in rows_of(self.model, campaign).values_list(*map(self._lookup, names)):
            keys, values = row[: len(self.key_columns)], row[len(self.key_columns) :]
            for inner, value in zip(self.columns.values(), values, strict=True):
                if value not in (None, ""):
                    put(document, self._path(self.steps, keys, inner), value)

    def store(self, edit: Edit) -> None:
        fresh = []
        for keys, old, new in self._edits(edit):
            if new is None:
                continue
            # An admin may have left an empty row behind, or deleted one that says nothing.
            maybe_stored = old is not None or bool(edit.before) or self.model is Campaign
            changed = {name: value for name, value in new.items() if old is None or old[name] != value}
            if not (maybe_stored and self._update(edit, keys, changed)):
                fresh.append({**dict(zip(self.key_columns.values(), keys, strict=True)), **new})
        if fresh:
            self.model._default_manager.bulk_create(self._instances(edit, fresh))

    def _update(self, edit: Edit, keys: Keys, changed: Columns) -> int:
        """The number of rows that it found."""
        [values] = self._values(edit, [changed])
        return self._row(edit.campaign, keys).update(**values)

    def _instances(self, edit: Edit, rows: Sequence[Columns]) -> list[models.Model]:
        owner = {"campaign": edit.campaign} if campaign_lookup(self.model) == "campaign" else {}
        return [self.model(**owner, **row) for row in self._values(edit, rows)]

    def _values(self, edit: Edit, rows: Sequence[Columns]) -> list[Columns]:
        """Replaces each foreign key's `key` with its row's id."""
        ids = {
            name: self._ids(edit.campaign, name, {row.get(name) for row in rows} - {None})
            for name in self._references
        }
        return [
            {self._attribute(name): ids[name].get(row[name]) if name in ids else row[name] for name in row}
            for row in rows
        ]

    def prune(self, edit: Edit) -> None:
        for keys, _, new in self._edits(edit):
            if new is None:
                self._row(edit.campaign, keys).delete()

    def stored_paths(self) -> Iterator[StoredPath]:
        any_keys = tuple(ANY_KEY for _ in self.key_columns)
        missing = self.missing_columns()
        for name, inner in self.columns.items():
            if name not in missing:
                nested = isinstance(self._field(name), models.JSONField)
                yield StoredPath(self._path(self.steps, any_keys, inner), nested)

    def missing_columns(self) -> list[str]:
        """The columns that are named here and that the model does not have."""
        existing = {field.name for field in self.model._meta.concrete_fields}
        return [name for name in (*self.key_columns.values(), *self.columns) if name not in existing]

    def _edits(self, edit: Edit) -> Iterator[tuple[Keys, Columns | None, Columns | None]]:
        touched = dict.fromkeys(keys for steps in edit.steps if (keys := self._match(steps)) is not None)
        for keys in touched:
            old, new = self._read(edit.before, keys), self._read(edit.after, keys)
            if old != new:
                yield keys, old, new

    def _match(self, steps: Sequence[str]) -> Keys | None:
        if len(steps) < len(self.steps):
            return None
        for index, step in self._fixed_steps:
            if steps[index] != step:
                return None
        return tuple(steps[index] for index in self.key_columns)

    def _read(self, document: Document, keys: Keys) -> Columns | None:
        record = value_at(document, self._path(self.steps, keys)) if self.steps else document
        if not document or record is None:
            return None
        found = {name: value_at(record, inner) if inner else record for name, inner in self.columns.items()}
        return {
            name: self._field(name).get_default() if value is None else value for name, value in found.items()
        }

    def _path(self, steps: Sequence[str], keys: Keys, inner: str = "") -> str:
        filled = dict(zip(self.key_columns, keys, strict=True))
        return ".".join(
            [*(filled.get(index, step) for index, step in enumerate(steps)), *filter(None, [inner])]
        )

    def _row(self, campaign: Campaign, keys: Keys) -> models.QuerySet[Any]:
        lookups = map(self._lookup, self.key_columns.values())
        return rows_of(self.model, campaign).filter(**dict(zip(lookups, keys, strict=True)))

    def _ids(self, campaign: Campaign, name: str, keys: Collection[Any]) -> Mapping[str, int]:
        if not keys:
            return {}
        return dict(rows_of(self._references[name], campaign).filter(key__in=keys).values_list("key", "pk"))

    def _field(self, name: str) -> Any:
        return self.model._meta.get_field(name)

    def _lookup(self, name: str) -> str:
        return f"{name}__key" if name in self._references else name

    def _attribute(self, name: str) -> str:
        return f"{name}_id" if name in self._references else name

    @cached_property
    def _references(self) -> Mapping[str, type[models.Model]]:
        fields = map(self._field, [*self.key_columns.values(), *self.columns])
        return {field.name: field.related_model for field in fields if field.is_relation}


class CountRows(Rows):
    """One row for each count above zero, such as `factions.{faction}.treasury.{good}`.

    One order changes many counts, so they are all written at once. The path's columns must be unique.
    """

    def __init__(self, model: type[models.Model], path: str) -> None:
        super().__init__(model, path, "count=")

    def load(self, campaign: Campaign, document: Document) -> None:
        rows = rows_of(self.model, campaign).filter(count__gt=0)  # an admin may have typed a zero
        for *keys, count in rows.values_list(*map(self._lookup, self.key_columns.values()), "count"):
            put(document, self._path(self.steps, tuple(keys)), count)

    def store(self, edit: Edit) -> None:
        names = list(self.key_columns.values())
        rows = [dict(zip(names, keys, strict=True)) | new for keys, _, new in self._edits(edit) if new]
        if rows:
            self.model._default_manager.bulk_create(
                self._instances(edit, rows),
                update_conflicts=True,
                unique_fields=names,
                update_fields=["count"],
            )


@dataclass(frozen=True)
class Links:
    """A many-to-many field between keyed rows, which the file lists under `<root>.<key>.<field>`."""

    model: type[models.Model]
    root: str
    field: str

    def load(self, campaign: Campaign, document: Document) -> None:
        for key, other in rows_of(self.model, campaign).values_list("key", f"{self.field}__key"):
            if other:
                document[self.root][key].setdefault(self.field, []).append(other)

    def store(self, edit: Edit) -> None:
        for change in edit.changes:
            root, key, field = [*change.path.split(".", 2), "", ""][:3]
            if (root, field) == (self.root, self.field):
                rows = rows_of(self.model, edit.campaign)
                getattr(rows.get(key=key), field).set(rows.filter(key__in=change.after or []))

    def prune(self, edit: Edit) -> None:
        """Django deletes a row's links with the row."""

    def stored_paths(self) -> list[StoredPath]:
        return [StoredPath(f"{self.root}.{ANY_KEY}.{self.field}", nested=True)]
