from django.apps import AppConfig
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from akeras.engine.text import translate_with


class TableConfig(AppConfig):
    name = "akeras.table"
    verbose_name = _("The table")

    def ready(self) -> None:
        translate_with(translation)
