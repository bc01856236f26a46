"""The admin site, in which a renamed model keeps its address."""

from django.contrib import admin
from django.contrib.admin import apps
from django.urls import URLPattern, URLResolver, include, path


class AdminSite(admin.AdminSite):
    def get_urls(self) -> list[URLResolver | URLPattern]:
        """A model's address is named after its table, which a rename leaves as it was."""
        addresses = {}
        for model in (each for each in self._registry if not each._meta.proxy):
            app, table = model._meta.app_label, model._meta.db_table
            addresses[f"{app}/{model._meta.model_name}/"] = f"{app}/{table.removeprefix(f'{app}_')}/"
        return [
            path(addresses[str(url.pattern)], include(url.url_patterns))
            if isinstance(url, URLResolver) and str(url.pattern) in addresses
            else url
            for url in super().get_urls()
        ]


class AdminConfig(apps.AdminConfig):
    default_site = "akeras.table.admin_site.AdminSite"
