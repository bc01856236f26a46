from django.urls import path

from . import practice

urlpatterns = [
    path("practice", practice.for_admins, name="practice"),
    path("demo/practice/", practice.for_visitors, name="demo_practice"),
    path("t/<slug:public_id>/practice", practice.for_seats),
]
