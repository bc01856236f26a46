from django.urls import path

from . import views

urlpatterns = [
    path("practice", views.admin_practice, name="practice"),
    path("demo/practice/", views.visitor_practice, name="demo_practice"),
    path("t/<slug:public_id>/practice", views.seat_practice),
]
