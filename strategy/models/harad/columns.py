"""Model fields and choices that take their names from Harad's labels."""

from collections.abc import Callable
from functools import partial
from typing import Any, get_args

from django.db import models
from django.utils.functional import lazy

from akeras.table.models.fields import labelled
from strategy.harad.rules.labels import LABELS


def label(key: str) -> Any:
    return lazy(str, str)(LABELS[key])


def counter(key: str, default: int = 0) -> "models.PositiveIntegerField[int, int]":
    return models.PositiveIntegerField(label(key), default=default)


def options(*keys: str) -> list[tuple[str, str]]:
    return labelled(keys, LABELS)


def choices_of(literal: Any) -> Callable[[], list[tuple[str, str]]]:
    return partial(options, *get_args(literal))
