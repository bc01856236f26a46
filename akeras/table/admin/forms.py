"""Admin forms that do not overwrite values which changed while the form was open."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.datastructures import MultiValueDict

from akeras.engine.refusals import Malformed
from akeras.engine.schema import Key, Record
from akeras.engine.text import listed, say

NEWER = say("This became “{value}” while the form was open. Save again to replace it with your value.")


class Keys(Record):
    """Validates keys before the world is loaded, since they become steps of a dotted path."""

    key: Key | None = None
    place: Key | None = None


class RowForm(forms.ModelForm[Any]):
    """Each field carries the value that it first showed. When the row has moved on since, a field left
    alone keeps the newer value, and one that was typed over warns."""

    obstacle = ""  # why the first try at saving was rolled back

    def __init__(self, data: QueryDict | None = None, *args: Any, **kwargs: Any) -> None:
        self.posted = QueryDict(mutable=True)
        for name, values in data.lists() if data else ():
            self.posted.setlist(name, [value.replace("\r\n", "\n") for value in values])
        super().__init__(None if data is None else self.posted, *args, **kwargs)
        self.kept: list[str] = []
        self.guarded = [name for name in self.fields if name in self.initial and self.instance.pk]
        for name in self.guarded:
            self.fields[name].show_hidden_initial = True

    def clean(self) -> dict[str, Any]:
        super().clean()
        if self.obstacle:
            raise ValidationError(self.obstacle)
        for name in Keys.model_fields.keys() & self.cleaned_data.keys():
            try:
                Keys.read({name: self.cleaned_data[name] or None})
            except Malformed as unfit:
                self.add_error(name, str(unfit.problem))
        for name in self.guarded:
            if name in self.cleaned_data and self.fields[name].show_hidden_initial:
                self._guard(self[name])
        return self.cleaned_data

    def _guard(self, bound: forms.BoundField) -> None:
        field = bound.field
        shown = field.hidden_widget().value_from_datadict(
            self.posted, MultiValueDict(), bound.html_initial_name
        )
        raw = field.prepare_value(bound.initial)
        try:
            stored = field.to_python(raw.replace("\r\n", "\n") if isinstance(raw, str) else raw)
        except ValidationError:
            return
        newer = field.has_changed(stored, shown) and field.has_changed(stored, bound.data)
        if bound.name not in self.changed_data:
            # Text as it is stored, since the field would trim it.
            self.cleaned_data[bound.name] = bound.initial if isinstance(stored, str) else field.clean(raw)
            if newer:
                self.kept.append(str(bound.label))
        elif newer:
            values = raw if isinstance(raw, list) else ["" if raw is None else raw]
            self.posted.setlist(bound.html_initial_name, [str(value) for value in values])
            self.add_error(bound.name, str(NEWER(value=_readable(field, values))))


def _readable(field: forms.Field, values: list[Any]) -> object:
    labels = {str(key): label for key, label in getattr(field, "choices", ())}
    return listed(labels.get(str(value), value) for value in values)
