from django.contrib import admin
from django.urls import include, path

from akeras.table.rulesets import RULESETS
from akeras.table.web.setup import admin_logout

urlpatterns = [
    path("", include("akeras.table.web.urls")),
    path("", include("akeras.workshop.urls")),
    *(path("", include(ruleset.urls)) for ruleset in RULESETS.values() if ruleset.urls),
    path("admin/logout/", admin_logout),
    path("admin/", admin.site.urls),
    path("language/", include("django.conf.urls.i18n")),
]

handler403 = "akeras.table.web.errors.not_allowed"
handler404 = "akeras.table.web.errors.not_found"
handler500 = "akeras.table.web.errors.server_error"
