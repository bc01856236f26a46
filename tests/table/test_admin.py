"""An edit in the admin is checked, journalled and pushed like any order."""

import pytest
from django.contrib import admin
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from akeras.engine.documents import value_at
from akeras.table.admin import JournalledAdmin
from akeras.table.backups.archives import revisions_in
from akeras.table.backups.folders import backups_in, main_folder
from akeras.table.campaigns import create_campaign, discrepancies
from akeras.table.files import as_yaml, read_file
from akeras.table.models import Campaign, Entry
from akeras.table.rulesets import RULESETS
from akeras.table.storage.mappers import rows_of
from strategy.models import Patrol, Treasury

from ..campaigns import SMALL, correct, exported, order, png
from ..forms import Form, admin_page


@pytest.fixture
def campaign(db):
    return create_campaign(SMALL)


@pytest.fixture
def client(admin_client):
    admin_client.defaults["HTTP_ACCEPT_LANGUAGE"] = "en"
    return admin_client


def stored(campaign, path):
    assert discrepancies(campaign) == []
    return value_at(exported(campaign), path)


def fox(campaign):
    return campaign.faction_set.get(key="fox")


def test_an_edit_is_journalled_announced_and_can_be_undone(
    client, campaign, django_capture_on_commit_callbacks
):
    with django_capture_on_commit_callbacks() as announcements:
        assert Form(client, fox(campaign).treasury_set.get()).save(count=7).status_code == 302
    entry = campaign.entry_set.last()
    assert (entry.kind, entry.author) == ("admin", "admin")
    assert entry.changes == [["factions.fox.treasury.iron", 2, 7]]
    assert len(announcements) == 1
    order(campaign, order="undo", entry=entry.number)
    assert stored(campaign, "factions.fox.treasury") == {"iron": 2}


def test_a_faction_and_its_inlines_make_one_entry(client, campaign):
    square, owl = campaign.territory_set.get(key="A2"), campaign.faction_set.get(key="owl")
    changes = {"name": "<b>Renard</b>", "allies": [owl.pk], "fortification-0-level": 5}
    changes |= {"patrol_set-TOTAL_FORMS": 2, "patrol_set-1-territory": square.pk, "patrol_set-1-count": 3}
    assert Form(client, fox(campaign)).save(changes, **{"patrol_set-0-DELETE": "on"}).status_code == 302
    assert stored(campaign, "factions.fox.units") == {"A2": {"patrol": 3}}
    assert stored(campaign, "factions.owl.allies") == ["fox"]
    assert campaign.entry_set.count() == 2
    assert "<b>" not in client.get(admin_page(campaign.entry_set.last())).text


@pytest.mark.parametrize(
    ("row", "changes", "cause"),
    [
        (lambda campaign: campaign, {"sitting-0-order": "fox, wolf"}, "There is no faction “wolf”"),
        (lambda campaign: campaign, {"shown_scene": "nothing"}, "There is no scene"),
        (fox, {"colour": "red"}, "is not a colour"),
        (fox, {"treasury_set-0-count": -1}, "greater than or equal to 0"),
        (lambda campaign: campaign.scene_set.get(), {"pictures": "lost"}, "There is no picture “lost”"),
    ],
)
def test_an_unsound_edit_shows_the_form_again_with_the_cause(client, campaign, row, changes, cause):
    form = Form(client, row(campaign))
    assert form.save(changes).status_code == 200
    assert cause in form.text
    assert "successfully" not in form.text
    assert all(str(value) in form.values[name] for name, value in changes.items())
    assert stored(campaign, "name") and campaign.entry_set.count() == 1


def test_a_form_saved_over_a_newer_value_warns_instead_of_overwriting(client, campaign):
    form = Form(client, fox(campaign).treasury_set.get())
    correct(campaign, {"factions.fox.treasury.iron": 5})
    assert form.save(count=9).status_code == 200
    assert "This became “5” while the form was open" in form.text
    assert stored(campaign, "factions.fox.treasury.iron") == 5
    assert form.save().status_code == 302
    assert stored(campaign, "factions.fox.treasury.iron") == 9


def test_a_field_left_alone_keeps_its_newer_value(client, campaign):
    form = Form(client, fox(campaign))
    correct(campaign, {"factions.fox": {"treasury.iron": 5, "allies": ["owl"], "camp.level": 4}})
    wood = {"treasury_set-TOTAL_FORMS": 2, "treasury_set-1-good": "wood", "treasury_set-1-count": 1}
    response = form.save({"name": "Renard", **wood})
    assert "left as it now is: Allies, Quantity" in client.get(response.url).text
    faction = stored(campaign, "factions.fox")
    assert (faction["name"], faction["treasury"]) == ("Renard", {"iron": 5, "wood": 1})
    assert (faction["allies"], faction["camp"]["level"]) == (["owl"], 4)


def test_a_row_that_went_meanwhile_is_not_brought_back(client, campaign):
    form = Form(client, fox(campaign))
    correct(campaign, {"factions.fox.units.B1.patrol": 0})
    assert form.save({"patrol_set-0-count": 4}).status_code == 200
    assert "removed while the form was open" in form.text
    assert stored(campaign, "factions.fox.units") is None


def test_adding_asks_for_the_campaign_and_offers_only_its_rows(client, campaign):
    other, address = create_campaign(SMALL), reverse("admin:strategy_patrol_add")
    assert "In which campaign?" in client.get(address).text
    form = Form(client, f"{address}?campaign={campaign.pk}")
    here, elsewhere = (each.territory_set.get(key="A2").pk for each in (campaign, other))
    assert form.save(faction=fox(campaign).pk, territory=elsewhere).status_code == 200
    assert form.save(territory=here).status_code == 302
    assert stored(campaign, "factions.fox.units.A2") == {"patrol": 1}
    moved = Form(client, Patrol.objects.get(territory=here))
    moved.save(territory=campaign.territory_set.get(key="B1").pk)
    assert "already exists" in moved.text


def test_a_new_faction_gets_a_seat_and_its_key_never_changes(client, campaign):
    form = Form(client, reverse("admin:table_faction_add"))
    form.save(key="fox.camp", name="Elk", emblem=fox(campaign).emblem)
    assert "is not a key" in form.text
    assert form.save(key="elk").status_code == 302
    elk = campaign.seat_set.get(faction__key="elk").faction
    assert stored(campaign, "factions.elk.name") == "Elk"
    assert "key" not in Form(client, elk).names


def test_a_deletion_is_journalled_or_refused_with_the_cause(client, campaign):
    refused = client.post(admin_page(fox(campaign), "delete"), {"post": "yes"}, follow=True)
    assert "“Order of play” still names fox. Take it out there first" in refused.text
    chosen = {"action": "delete_selected", "_selected_action": [Patrol.objects.get().pk], "post": "yes"}
    client.post(reverse("admin:strategy_patrol_changelist"), chosen)
    assert stored(campaign, "factions.fox.units") is None
    assert campaign.entry_set.last().changes == [["factions.fox.units.B1.patrol", 2, None]]


def test_a_campaign_is_added_from_its_file_and_deleted_whole(client, transactional_db):
    form = Form(client, reverse("admin:table_campaign_add"))
    form.save(file=SimpleUploadedFile("bad.yaml", as_yaml(SMALL | {"grid": "?"}).encode()))
    assert "grid" in form.text and not Campaign.objects.exists()
    assert form.save(file=SimpleUploadedFile("good.yaml", as_yaml(SMALL).encode())).status_code == 302
    client.post(admin_page(Campaign.objects.get(), "delete"), {"post": "yes"})
    assert not Entry.objects.exists() and not Treasury.objects.exists()
    kept = backups_in(main_folder())[0]
    assert (kept.reason, list(revisions_in(kept.file))) == ("deletion", ["small"])


def test_a_scene_takes_a_picture(client, campaign):
    Form(client, campaign.scene_set.get()).save(upload=SimpleUploadedFile("a.png", png()))
    assert list(stored(campaign, "pictures")) == stored(campaign, "scenes.omen.pictures")
    assert stored(campaign, "scenes.omen.text") == "One line.\nAnother."


def test_the_journal_the_queue_and_an_archive_are_read_only(client, campaign):
    correct(campaign, {"name": "Épopée"})
    Campaign.objects.update(archived=True)
    for row in (campaign.entry_set.last(), campaign.declaration_set.get(), fox(campaign)):
        assert client.get(admin_page(row)).status_code == 200
        assert client.post(admin_page(row), {"name": "x"}).status_code == 403
    assert client.post(admin_page(campaign.entry_set.last(), "delete"), {"post": "yes"}).status_code == 403
    found = client.get(reverse("admin:table_entry_changelist"), {"q": "meanwhile"})
    assert found.context["cl"].result_count == 1


@pytest.mark.parametrize("rules", [key for key, ruleset in RULESETS.items() if ruleset.demo])
def test_every_page_opens_and_saving_it_untouched_changes_nothing(client, db, rules):
    campaign = create_campaign(read_file(RULESETS[rules].demo))
    for model, pages in admin.site._registry.items():
        listing = reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")
        assert client.get(listing, {"q": "e"}).status_code == 200
        if isinstance(pages, JournalledAdmin) and (row := rows_of(model, campaign).first()):
            form = Form(client, row)
            assert form.save().status_code == 302, (model, form.text)
    assert [entry.changes for entry in campaign.entry_set.filter(kind="admin")] == []
    assert discrepancies(campaign) == []
