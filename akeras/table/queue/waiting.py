"""Reads a campaign's waiting orders. A row that has not changed is neither built nor parsed again."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from django.db import DEFAULT_DB_ALIAS
from django.db.models import JSONField, TextField
from django.db.models.functions import Cast

from ..models import Campaign, Declaration, Status

# The dates are left out: converting them would cost more than all the rest.
FIELDS = [field for field in Declaration._meta.concrete_fields if field.name not in ("created", "decided")]
COLUMNS = [Cast(each.name, TextField()) if isinstance(each, JSONField) else each.attname for each in FIELDS]
_PENDING = Declaration.objects.filter(status=Status.PENDING).values_list(*COLUMNS)
Values = tuple[Any, ...]
# Found by their whole content, so that no write, rollback or restore can leave one out of date.
_known: dict[int, Mapping[Values, Declaration]] = {}


def waiting_orders(campaign: Campaign) -> list[Declaration]:
    """In the order declared. They are shared between threads: read a row afresh to change it."""
    known = _known.get(campaign.pk, {})
    stored = _PENDING.filter(campaign=campaign)
    rows = _known[campaign.pk] = {values: known.get(values) or _built(values) for values in stored}
    return list(rows.values())


def _built(values: Values) -> Declaration:
    decoded = [
        json.loads(value) if isinstance(field, JSONField) and value is not None else value
        for field, value in zip(FIELDS, values, strict=True)
    ]
    return Declaration.from_db(DEFAULT_DB_ALIAS, [field.attname for field in FIELDS], decoded)


def by_faction(declarations: Sequence[Declaration]) -> Mapping[str, list[Declaration]]:
    plans: dict[str, list[Declaration]] = {}
    for declaration in declarations:
        plans.setdefault(declaration.by, []).append(declaration)
    return plans
