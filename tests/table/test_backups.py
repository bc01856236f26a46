"""Backups: what they carry, when they are made, and what a restore refuses."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from zipfile import ZipFile

import pytest
from django.apps import apps
from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from akeras.table.backups import archives, folders, scheduler
from akeras.table.backups.folders import Backup, backups_in, main_folder, surplus
from akeras.table.campaigns import create_campaign, discrepancies
from akeras.table.live.render_cache import RenderCache
from akeras.table.models import Campaign
from akeras.table.queue.rights import Rights
from tests.commands import run

from ..campaigns import ILLUSTRATED, SMALL, exported, order, seat_of


@pytest.fixture
def campaign(transactional_db, settings, tmp_path):
    settings.DATA_FOLDER = tmp_path / "data"
    settings.DATA_FOLDER.mkdir()
    campaign = create_campaign(ILLUSTRATED)
    order(campaign, order="tax", by="fox")
    order(campaign, "fox", order="tax")
    return campaign


@pytest.fixture
def saved(campaign, tmp_path):
    run("backup", tmp_path / "saved.zip")
    return tmp_path / "saved.zip"


def every_row():
    rows = {model: list(model._base_manager.order_by("pk").values()) for model in apps.get_models(True)}
    return rows | {Campaign: [row | {"revision": None} for row in rows[Campaign]]}


def reasons():
    return [backup.reason for backup in reversed(backups_in(main_folder()))]


def rewritten(file, statement="", label=None):
    """A sound zip, whose contents were changed."""
    with ZipFile(file) as archive:
        database, label = (
            archive.extract(archives.DATABASE, file.parent),
            label or archive.read(archives.LABEL),
        )
    with closing(sqlite3.connect(database)) as copy:
        copy.executescript(statement)
    with ZipFile(file, "w") as archive:
        archive.writestr(archives.LABEL, label)
        archive.write(database, archives.DATABASE)


def test_a_restore_brings_back_every_row_and_sets_the_present_aside(campaign, tmp_path):
    User.objects.create_superuser("orga")
    run("backup", tmp_path / "saved.zip")
    before = every_row()
    order(campaign, order="tax", by="fox")
    create_campaign(SMALL)
    later = every_row()
    run("restore", tmp_path / "saved.zip")
    assert every_row() == before
    assert reasons() == ["restore"]
    order(campaign, order="tax", by="fox")
    assert discrepancies(campaign) == []
    run("restore", backups_in(main_folder())[0].file)
    assert every_row() == later


def test_a_backup_that_was_unzipped_or_zipped_again_is_restored(campaign, saved, tmp_path):
    document = exported(campaign)
    with ZipFile(saved) as archive:
        archive.extractall(tmp_path / "unzipped")
    with ZipFile(tmp_path / "again.zip", "w") as archive:
        for name in (archives.LABEL, archives.DATABASE):
            archive.write(tmp_path / "unzipped" / name, f"samedi/{name}")
            archive.writestr(f"__MACOSX/samedi/._{name}", "")
    for name in ("unzipped", "again.zip"):
        order(campaign, order="tax", by="fox")
        run("restore", tmp_path / name)
        assert exported(campaign) == document


def test_a_file_that_fails_its_check_changes_nothing(campaign, saved):
    whole, before = saved.read_bytes(), every_row()
    middle = len(whole) // 2
    newer = "INSERT INTO django_migrations VALUES (999, 'table', '9999_later', '2040-01-01')"
    spoilers = [
        (lambda: saved.write_bytes(b""), "not an Akeras backup"),
        (lambda: saved.write_bytes(whole[:middle]), "damaged"),
        (
            lambda: saved.write_bytes(whole[:middle] + b"?" * 64 + whole[middle + 64 :]),
            "damaged",
        ),
        (lambda: ZipFile(saved, "w").close(), "not an Akeras backup"),
        (lambda: rewritten(saved, "DELETE FROM table_faction"), "damaged"),
        (lambda: rewritten(saved, "DROP TABLE django_migrations"), "damaged"),
        (lambda: rewritten(saved, "DROP TABLE table_picture"), "damaged"),
        (lambda: rewritten(saved, label="[]"), "damaged"),
        (lambda: rewritten(saved, label='{"akeras_backup": 2}'), "newer Akeras"),
        (lambda: rewritten(saved, newer), "newer Akeras"),
        (saved.unlink, "cannot be read"),
    ]
    for spoil, cause in spoilers:
        saved.write_bytes(whole)
        spoil()
        with pytest.raises(CommandError, match=cause):
            run("restore", saved)
    assert every_row() == before
    assert reasons() == []


def test_a_backup_cut_short_leaves_the_last_good_one_in_place(campaign, saved, monkeypatch):
    good = saved.read_bytes()

    def fill_the_disk(archive, *arguments):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(ZipFile, "write", fill_the_disk)
    with pytest.raises(CommandError, match="disk is full"):
        run("backup", saved)
    assert saved.read_bytes() == good
    assert sorted(file.name for file in saved.parent.iterdir()) == ["data", "saved.zip"]


def test_a_backup_is_not_written_over_the_data_or_into_nowhere(campaign, settings, tmp_path):
    for file in (settings.DATA_FOLDER / "akeras.sqlite3", tmp_path / "missing" / "a.zip", tmp_path):
        with pytest.raises(CommandError, match=r"Choose another name|cannot be written"):
            run("backup", file)


def test_data_from_a_newer_release_is_refused_untouched(campaign, saved):
    recorder, before = MigrationRecorder(connection), every_row()
    recorder.record_applied("table", "9999_later")
    try:
        for command in (["verify"], ["serve"], ["migrate"], ["restore", saved]):
            with pytest.raises(CommandError, match="newer Akeras"):
                run(*command)
    finally:
        recorder.record_unapplied("table", "9999_later")
    assert every_row() == before


def test_older_data_is_backed_up_before_it_is_migrated_and_that_backup_opens(campaign):
    document = exported(campaign)
    run("migrate", "admin", "0002")
    run("verify")
    assert reasons() == ["migration", "migration"]
    run("restore", backups_in(main_folder())[0].file)
    assert exported(campaign) == document


def test_backups_follow_the_phases_and_the_minutes_of_play(campaign):
    keeper = scheduler.BackupScheduler()
    for step, made in [
        (lambda: None, ["phase"]),
        (lambda: order(campaign, order="tax", by="fox"), []),
        (lambda: setattr(keeper, "saved_at", -scheduler.PLAY_BETWEEN_BACKUPS), ["play"]),
        (lambda: setattr(keeper, "saved_at", -scheduler.PLAY_BETWEEN_BACKUPS), []),
        (lambda: order(campaign, order="next_phase"), ["phase"]),
    ]:
        earlier = reasons()
        step()
        keeper.check()
        assert (keeper.trouble, reasons()) == (None, earlier + made)


def test_backups_leave_the_last_room_on_the_disk_to_play(campaign, monkeypatch):
    monkeypatch.setattr(scheduler, "RESERVE", 2**60)
    keeper = scheduler.BackupScheduler()
    keeper.check()
    assert "nearly full" in str(keeper.trouble) and reasons() == []


def test_the_console_alone_is_told_while_backups_fail(campaign, monkeypatch):
    seats = [Rights.of(seat_of(campaign, who)) for who in ("orga", "fox", "screen")]
    cache = RenderCache(campaign.pk)
    cache.read()
    assert all(cache.page(each, "en").slots for each in seats)
    monkeypatch.setattr(scheduler.BACKUP_SCHEDULER, "trouble", None)
    for reserve, told in [(2**60, [True, False, False]), (0, [False] * 3)]:
        monkeypatch.setattr(scheduler, "RESERVE", reserve)
        scheduler.BACKUP_SCHEDULER.check()
        cache.read()
        assert ["need your attention" in str(cache.page(each, "en").slots) for each in seats] == told


def test_a_stick_that_was_out_is_reported_and_catches_up(campaign, tmp_path):
    stick, keeper = tmp_path / "stick", scheduler.BackupScheduler()
    stick.mkdir()
    (stick / "photo.jpg").touch()
    folders.name_second_folder(str(stick))
    stick.rename(tmp_path / "pocket")
    order(campaign, order="next_phase")
    keeper.check()
    assert "cannot be written" in str(keeper.trouble) and not stick.exists()
    (tmp_path / "pocket").rename(stick)
    keeper.check()
    assert keeper.trouble is None
    assert {file.name for file in stick.iterdir()} == {
        "photo.jpg",
        *(f.name for f in main_folder().iterdir()),
    }
    assert reasons() == ["asked", "phase"]


def test_thinning_keeps_the_latest_and_one_of_each_hour_day_and_month():
    start = datetime(2031, 5, 3, 9, tzinfo=UTC)
    weekends = [start + timedelta(days=90 * event, minutes=5 * n) for event in range(20) for n in range(400)]
    asked = Backup(start, "asked", Path())
    backups = [asked, *(Backup(made, "play", Path()) for made in weekends)]
    kept = set(backups) - surplus(backups)
    assert {asked, *backups[-20:], *backups[400::400]} <= kept
    assert len({backup.made.hour for backup in kept if backup.made.date() >= weekends[-400].date()}) == 24
    assert len(kept) < 100


def test_the_admins_page_makes_gives_and_restores_backups(campaign, admin_client, tmp_path):
    admin_client.defaults["HTTP_ACCEPT_LANGUAGE"] = "en"
    document = exported(campaign)
    assert "Asked for" in admin_client.post("/backups/make", follow=True).text
    name = backups_in(main_folder())[0].file.name
    downloaded = admin_client.get(f"/backups/files/{name}").content
    for body in ({"name": name}, {"file": SimpleUploadedFile("a.zip", downloaded)}):
        order(campaign, order="tax", by="fox")
        assert "is restored" in admin_client.post("/backups/restore", body).text
        assert exported(campaign) == document
    wrong = {"file": SimpleUploadedFile("a.zip", b"a photo")}
    assert "not an Akeras backup" in admin_client.post("/backups/restore", wrong, follow=True).text
    assert admin_client.post("/backups/restore", {"name": "../secret_key"}).status_code == 404
    for folder in ("stick", "/no/such", "~nobody-here", "/\0", "/" + "a" * 999):
        answer = admin_client.post("/backups/second-folder", {"folder": folder}, follow=True)
        assert "is not the full path" in answer.text
    answer = admin_client.post("/backups/second-folder", {"folder": f'"{tmp_path}"'}, follow=True)
    assert "also in the second folder" in answer.text


def test_a_stick_that_is_plugged_in_is_offered(campaign, admin_client, tmp_path, monkeypatch):
    for name in ("KEY", "plain"):
        (tmp_path / "media" / name).mkdir(parents=True)
    monkeypatch.setattr(folders, "STICK_PLACES", [(tmp_path / "media", "*")])
    monkeypatch.setattr("os.path.ismount", lambda disk: disk.name == "KEY")
    page = admin_client.get("/backups/").text
    assert f'value="{tmp_path / "media" / "KEY"}"' in page and "plain" not in page
