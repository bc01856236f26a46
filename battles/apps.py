from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class BattlesConfig(AppConfig):
    name = "battles"
    verbose_name = _("The battlefield")

    def ready(self) -> None:
        from akeras.table.registry import register
        from battles.empire.game import EMPIRE

        register(EMPIRE)
