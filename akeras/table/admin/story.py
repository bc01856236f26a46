from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from akeras.engine.refusals import Malformed

from ..models import Mark, Message, Mission, Picture, PlaceNote, Scene
from ..pictures import LARGEST_PICTURE, cleaned
from .forms import RowForm
from .journalled import JournalledAdmin


class SceneForm(RowForm):
    upload = forms.FileField(label=_("Add a picture"), required=False)

    def clean_upload(self) -> bytes | None:
        file = self.cleaned_data["upload"]
        try:
            return cleaned(file.read(LARGEST_PICTURE + 1)) if file and not self.obstacle else None
        except Malformed as unfit:
            raise forms.ValidationError(str(unfit)) from None


@admin.register(Scene)
class SceneAdmin(JournalledAdmin):
    form = SceneForm
    list_display = ["title", "turn"]
    search_fields = ["title", "text"]

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        if data := form.cleaned_data["upload"]:
            obj.pictures = [*obj.pictures, Picture.objects.create(campaign=obj.campaign, data=data).key]
        super().save_model(request, obj, form, change)


@admin.register(Mission)
class MissionAdmin(JournalledAdmin):
    list_display = ["__str__", "at", "goal", "done", "done_by"]
    list_filter = ["done", "goal"]
    search_fields = ["text", "at"]


@admin.register(Message)
class MessageAdmin(JournalledAdmin):
    list_display = ["__str__", "to", "turn"]
    search_fields = ["text", "to__name"]


@admin.register(Mark)
class MarkAdmin(JournalledAdmin):
    list_display = ["place", "secured", "of"]
    list_filter = ["secured"]
    search_fields = ["place", "of__name"]


@admin.register(PlaceNote)
class PlaceNoteAdmin(JournalledAdmin):
    list_display = ["place", "text"]
    search_fields = ["place", "text"]
