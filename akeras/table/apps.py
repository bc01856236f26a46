from django.apps import AppConfig
from django.core import checks
from django.db.backends.signals import connection_created
from django.db.models.signals import pre_migrate
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from akeras.engine.text import translate_with

from .languages import current_language


class TableConfig(AppConfig):
    name = "akeras.table"
    verbose_name = _("The table")

    def ready(self) -> None:
        from .backups.locks import note_connection
        from .backups.upgrades import before_migrating
        from .storage.checks import STORAGE_TAG, check_storage

        checks.register(check_storage, STORAGE_TAG)
        translate_with(translation, current_language)
        connection_created.connect(note_connection)
        pre_migrate.connect(before_migrating, sender=self)
