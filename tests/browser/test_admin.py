"""The admin's edits and restores, as the tent's screens see them."""

from django.contrib.auth.hashers import PBKDF2PasswordHasher, make_password
from django.contrib.auth.models import User
from playwright.sync_api import expect

from ..campaigns import valley
from ..forms import admin_page
from .squares import expect_patrols
from .tent import press


def test_an_edit_reaches_the_tablet_and_so_does_the_restore_that_takes_it_back(tent):
    # With a hasher that the server has: the tests' own is a quick one.
    password = make_password("a long phrase", hasher=PBKDF2PasswordHasher())
    User.objects.create(username="admin", password=password, is_staff=True, is_superuser=True)
    campaign = tent.pitch(valley())
    tablet, laptop = tent.open("screen"), tent.device(color_scheme="dark")
    laptop.goto("/backups/")
    tent.check(laptop, "sign-in")
    laptop.locator("[name=username]").fill("admin")
    laptop.locator("[name=password]").fill("a long phrase")
    laptop.locator("[type=submit]").click()
    press(laptop, "Sauvegarder maintenant")
    with laptop.expect_download() as saving:
        laptop.get_by_role("link", name="Télécharger").first.click()
    tent.check(laptop, "backups")

    laptop.goto(admin_page(campaign.faction_set.get(key="fox")))
    tent.check(laptop, "admin-form")
    laptop.locator("[name=patrol_set-0-count]").fill("5")
    press(laptop, "Enregistrer", exact=True)
    expect_patrols([tablet], "fox", "A1", 5)
    tent.check(laptop, "admin-list")

    laptop.get_by_role("link", name="Sauvegardes").click()
    # The admin has just stored its own choice of theme, which is "auto".
    expect(laptop.locator("html")).to_have_attribute("data-theme", "dark")
    laptop.set_viewport_size({"width": 360, "height": 640})
    tent.check(laptop, "backups-phone")
    laptop.get_by_label("Fichier de sauvegarde").set_input_files(saving.value.path())
    laptop.on("dialog", lambda question: question.accept())
    press(laptop, "Restaurer ce fichier")
    expect(laptop.locator("h1")).to_have_text("La sauvegarde est restaurée")
    expect_patrols([tablet], "fox", "A1", 3)
    laptop.goto("/nowhere")
    tent.check(laptop, "problem")
