from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class StrategyConfig(AppConfig):
    name = "strategy"
    verbose_name = _("The map")

    def ready(self) -> None:
        from akeras.table.registry import register

        from .harad.game import HARAD
        from .jis.game import JIS

        register(JIS)
        register(HARAD)
