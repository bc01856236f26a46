from django.urls import include, path

from . import api, backups, connecting, credits, cues, desks, front, icons, pages, seats, setup

shared = [
    path("view", api.view),
    path("steps", api.steps),
    path("dice", api.choose_dice),
    path("prices", api.choose_prices),
    path("seats", seats.seats),
    path("orders", api.orders),
    path("orders/<order_id>/approve", api.approve),
    path("orders/<order_id>/reject", api.reject),
    path("orders/<order_id>/withdraw", api.withdraw),
    path("plans", api.plans),
    path("plans/approve", api.approve_plan),
    path("plans/resume", api.answer_hold),
    path("pictures", pages.add_picture),
    path("pictures/<key>", pages.picture),
]
seat_pages = [
    path("", pages.home),
    path("panel/<slug:name>", pages.panel),
    path("ground", pages.ground),
    path("sheet/<slug:name>", pages.sheet),
    path("rules", pages.rules),
    path("help", pages.guide),
    path("card", pages.card),
    path("cards", pages.cards),
    path("cards/new", seats.named_card),
    path("tablet", pages.tablet_card),
    path("cards/<slug:other_id>/replace", pages.replace_card),
    path("connect", connecting.connect),
    path("address", connecting.address),
    path("cue", cues.cue),
    path("desk", desks.desk),
    path("colleagues", desks.colleagues),
    path("online", connecting.online),
    *shared,
]
backup_pages = [
    path("", backups.page, name="backups"),
    path("make", backups.make, name="make_backup"),
    path("second-folder", backups.name_second_folder, name="second_folder"),
    path("restore", backups.restore_backup, name="restore"),
    path("files/<name>", backups.download, name="download_backup"),
]

urlpatterns = [
    path("", front.front, name="front"),
    path("credits", credits.page, name="credits"),
    path("icons/<slug:icon_name>.svg", icons.icon, name="icon"),
    path("healthz", api.healthz),
    path("setup", setup.setup, name="setup"),
    path("admin/login/", setup.admin_login),
    path("s/<token>", front.open_link),
    path("demo/seat/<slug:seat_id>", front.open_demo_seat, name="demo_seat"),
    path("demo/<slug:slug>", front.side_by_side, name="side_by_side"),
    path("campaigns/<slug:slug>/console", front.open_console, name="console"),
    path("backups/", include(backup_pages)),
    path("api/v1/", include(shared)),
    path("t/<slug:public_id>/", include(seat_pages)),
]
