"""Undoing during play, archiving and signing out, as the open pages see them."""

from django.contrib.auth.hashers import PBKDF2PasswordHasher, make_password
from django.contrib.auth.models import User
from playwright.sync_api import expect

from ..campaigns import valley
from ..forms import admin_page
from .tent import press


def test_the_workshop_asks_before_it_undoes_past_play_and_open_pages_are_told(tent):
    password = make_password("a long phrase", hasher=PBKDF2PasswordHasher())
    User.objects.create(username="admin", password=password, is_staff=True, is_superuser=True)
    campaign = tent.pitch(valley())
    phone, laptop, home = tent.open("fox"), tent.device(), f"/workshop/{campaign.slug}/"
    laptop.goto(home)
    laptop.locator("[name=username]").fill("admin")
    laptop.locator("[name=password]").fill("a long phrase")
    laptop.locator("[type=submit]").click()
    laptop.locator("[name='now.name']").fill("Autre nom")
    press(laptop, "Enregistrer")
    expect(laptop.locator("h1")).to_have_text("Autre nom")
    tent.api(
        "orga",
        "orders",
        {"order": "correct", "changes": {"factions.fox.treasury": {"florin": 50}}, "reason": "Prime"},
    )
    tent.api("orga", "orders", {"order": "give", "by": "fox", "to": "owl", "goods": {"florin": 40}})
    for count in (45, 3):
        tent.api(
            "orga",
            "orders",
            {"order": "correct", "changes": {"factions.owl.treasury.florin": count}, "reason": "Recompte"},
        )

    for answer, name in (("dismiss", "Autre nom"), ("accept", campaign.name)):
        laptop.once("dialog", lambda question, answer=answer: getattr(question, answer)())
        with laptop.expect_event("dialog") as asked:
            laptop.keyboard.press("Control+z")
        assert "Des ordres ont été joués depuis" in asked.value.message
        expect(laptop.locator("body")).not_to_have_class("sending")
        expect(laptop.locator("h1")).to_have_text(name)
    expect(laptop.locator(".notices")).to_contain_text("Autre nom")
    expect(laptop.locator(".notices")).to_be_in_viewport()
    tent.check(laptop, "workshop-undone")

    console = laptop.context.new_page()
    console.goto(f"/campaigns/{campaign.slug}/console")
    seat_home = console.url
    console.goto(f"{seat_home}take-back?entry=4")
    expect(console.locator("form .bad")).to_contain_text("1 entrée ultérieure")
    tent.check(console, "take-back-dropped")
    console.goto(admin_page(tent.seat("owl")))
    press(console, "Lui donner une nouvelle fiche")
    tent.check(console, "admin-new-card")
    console.goto(seat_home)

    press(laptop, "archiver")
    expect(phone.locator(".banners")).to_contain_text("archivée")
    tent.check(phone, "phone-archived")
    laptop.goto("/")
    press(laptop, "Se déconnecter")
    expect(console.locator("body.console")).to_have_count(0)
    assert console.goto(seat_home).status == 401
