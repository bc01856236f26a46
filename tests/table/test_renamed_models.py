"""A renamed model keeps its table, its admin address and its permissions."""

import lzma
import sqlite3
import subprocess
from contextlib import closing
from io import StringIO
from os import environ
from pathlib import Path
from zipfile import ZipFile

from django.apps import apps
from django.contrib.auth.models import Permission, User
from django.core.management import call_command
from django.urls import reverse

from ..servers import AKERAS

RELEASE = Path(__file__).parent.parent / "releases" / "1"
NEW_NAMES = {
    "coffers": "nationtreasury",
    "gaol": "prisoners",
    "gate": "rivercity",
    "instance": "instancebattle",
    "sitting": "session",
    "turnmemory": "turnlists",
}
RIGHTS = {f"{action}_{new}" for action in ("change", "view") for new in NEW_NAMES.values()}


def add_helper(file):
    """She may view the renamed models in her own right, and change them through her group."""
    with closing(sqlite3.connect(file)) as database, database:
        database.execute(
            "INSERT INTO auth_user (id, username, password, first_name, last_name, email, is_superuser,"
            " is_staff, is_active, date_joined) VALUES (90, 'ada', '', '', '', '', 0, 1, 1, '2026-01-01')"
        )
        database.execute("INSERT INTO auth_group (id, name) VALUES (90, 'Helpers')")
        database.execute("INSERT INTO auth_user_groups (user_id, group_id) VALUES (90, 90)")
        granted = "SELECT 90, id FROM auth_permission WHERE codename = ?"
        for old in NEW_NAMES:
            database.execute(
                f"INSERT INTO auth_user_user_permissions (user_id, permission_id) {granted}", [f"view_{old}"]
            )
            database.execute(
                f"INSERT INTO auth_group_permissions (group_id, permission_id) {granted}", [f"change_{old}"]
            )


def test_the_tables_keep_their_names():
    for old, new in NEW_NAMES.items():
        assert apps.get_model("strategy", new)._meta.db_table == f"strategy_{old}"


def test_the_rights_in_an_old_backup_open_the_old_addresses(transactional_db, client, tmp_path):
    with ZipFile(RELEASE / "backup.zip") as backup:
        backup.extractall(tmp_path)
    add_helper(tmp_path / "akeras.sqlite3")
    call_command("restore", str(tmp_path), stdout=StringIO())

    ada = User.objects.get(username="ada")
    assert ada.get_all_permissions() == {f"strategy.{right}" for right in RIGHTS}
    assert not Permission.objects.filter(content_type__model__in=NEW_NAMES)
    client.force_login(ada)
    for old in ("coffers", "instance"):
        assert reverse(f"admin:strategy_{NEW_NAMES[old]}_changelist") == f"/admin/strategy/{old}/"
        assert client.get(f"/admin/strategy/{old}/").status_code == 200
    treasury = apps.get_model("strategy", "nationtreasury").objects.first()
    assert 'name="_save"' in client.get(f"/admin/strategy/coffers/{treasury.pk}/change/").text
    assert client.get("/admin/strategy/troop/").status_code == 403


def test_the_rights_in_an_old_database_are_kept(tmp_path):
    file = tmp_path / "akeras.sqlite3"
    file.write_bytes(lzma.decompress((RELEASE / "akeras.sqlite3.xz").read_bytes()))
    add_helper(file)
    variables = {**environ, "AKERAS_DATA": str(tmp_path), "DATABASE_URL": "", "REDIS_URL": ""}
    subprocess.run([*AKERAS, "migrate"], env=variables, check=True)

    with closing(sqlite3.connect(file)) as database:
        held = database.execute(
            "SELECT codename, model FROM auth_permission"
            " JOIN django_content_type ON django_content_type.id = content_type_id"
            " WHERE auth_permission.id IN (SELECT permission_id FROM auth_group_permissions"
            " UNION SELECT permission_id FROM auth_user_user_permissions)"
        )
        assert dict(held) == {right: right.partition("_")[2] for right in RIGHTS}
