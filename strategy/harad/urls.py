from django.urls import path

from . import tabletop

urlpatterns = [
    path("t/<slug:public_id>/tabletop/<at>", tabletop.page),
    path("t/<slug:public_id>/tabletop/<at>/result", tabletop.take_result),
]
