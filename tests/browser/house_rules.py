"""Drives the editor of house rules."""

from django.contrib.auth.models import User
from django.test import Client
from playwright.sync_api import expect

from .tent import press


def workshop(tent, kind="laptop"):
    client = Client()
    client.force_login(User.objects.create(username="admin", is_staff=True, is_superuser=True))
    page = tent.device(kind)
    page.context.add_cookies(
        [{"name": name, "value": each.value, "url": tent.url} for name, each in client.cookies.items()]
    )
    page.goto(f"/workshop/{tent.campaign.slug}/rules")
    return page


def go(page, section):
    page.get_by_role("navigation", name="Règles maison").get_by_role("link", name=section).click()


def new_entry(page, section, name):
    go(page, section)
    page.get_by_role("link", name="Ajouter").click()
    page.get_by_label("Nom", exact=True).fill(name)


def add_amount(page, field, good, count):
    page.get_by_label(f"Ajouter · {field}").select_option(label=good)
    box = page.get_by_role("group", name=field).get_by_role("spinbutton", name=good)
    expect(box).to_be_focused()
    box.fill(count)


def save(page):
    press(page, "Enregistrer")
    expect(page.locator("tr:target")).to_contain_text("Ajouté")
