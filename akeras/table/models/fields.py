"""Columns that the stored rows of every game share."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, get_args

from django import forms
from django.db import models
from django.utils.translation import gettext_lazy as _

from akeras.engine.labels import LABELS
from akeras.engine.odds import OddsShown
from akeras.engine.text import Text

KEY_LENGTH = 60
NAME_LENGTH = 120
Options = list[tuple[str, str]]


def labelled(keys: Iterable[str], labels: Mapping[str, Text]) -> Options:
    return [(key, str(labels[key])) for key in keys]


def ways_of_telling_odds() -> Options:
    return labelled(get_args(OddsShown), LABELS)


def odds_setting() -> "models.CharField[str, str]":
    return models.CharField(
        _("odds shown to players"), max_length=10, choices=ways_of_telling_odds, default="exact"
    )


class CatalogueKey(models.CharField[str, str]):
    """The key of an entry in one section of the catalogue. The admin offers the campaign's own entries."""

    def __init__(self, *args: Any, section: str = "", **kwargs: Any) -> None:
        self.section = section
        super().__init__(*args, **{"max_length": KEY_LENGTH, **kwargs})


class CommaSeparatedKeysField(forms.CharField):
    def prepare_value(self, value: Any) -> Any:
        return ", ".join(value) if isinstance(value, list) else value

    def to_python(self, value: Any) -> Any:
        return re.findall(r"[^\s,;]+", super().to_python(value) or "")


class KeyCheckboxesField(forms.MultipleChoiceField):
    widget = forms.CheckboxSelectMultiple


class KeyList(models.JSONField[list[str], list[str]]):
    """A list of keys, typed with commas, or ticked among `options` or a `section` of the catalogue."""

    def __init__(
        self,
        *args: Any,
        options: Callable[[], Options] | None = None,
        section: str = "",
        **kwargs: Any,
    ) -> None:
        self.options, self.section = options, section
        super().__init__(*args, **{"default": list, "blank": True, **kwargs})

    def formfield(self, *args: Any, **kwargs: Any) -> forms.Field:
        label = str(self.verbose_name).capitalize()
        if self.options:
            return KeyCheckboxesField(choices=self.options, required=False, label=label)
        return CommaSeparatedKeysField(required=False, label=label, help_text=_("Keys, separated by commas."))

    def save_form_data(self, instance: models.Model, data: Any) -> None:
        if self.options or self.section:
            # Boxes have no order, and the list keeps the one in which things were chosen.
            kept = [key for key in getattr(instance, self.name) if key in data]
            data = list(dict.fromkeys([*kept, *data]))
        super().save_form_data(instance, data)
