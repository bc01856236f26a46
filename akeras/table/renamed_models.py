"""Migration operations that rename a model and keep its table and its permissions."""

from functools import partial

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.operations.base import Operation

# For the `dependencies` of a migration that calls `rename_model`.
DEPENDENCIES = [
    ("auth", "0012_alter_user_first_name_max_length"),
    ("contenttypes", "0002_remove_content_type_name"),
]


def rename_model(app: str, old: str, new: str) -> list[Operation]:
    """For a model that still has its first name. Set the same table as `db_table` in its `Meta`."""
    return [
        migrations.AlterModelTable(old, f"{app}_{old.lower()}"),
        migrations.RenameModel(old, new),
        migrations.RunPython(
            partial(_rename_permissions, app, old.lower(), new.lower()),
            partial(_rename_permissions, app, new.lower(), old.lower()),
        ),
    ]


def _rename_permissions(app: str, old: str, new: str, apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    """Changes the rows in place, so that the users and groups that hold them keep them."""
    content_types = apps.get_model("contenttypes", "ContentType").objects.using(editor.connection.alias)
    permissions = apps.get_model("auth", "Permission").objects.using(editor.connection.alias)
    # The `migrate` command does this by itself, but a backup is migrated without it.
    content_types.filter(app_label=app, model=old).update(model=new)
    of_the_model = permissions.filter(content_type__app_label=app, content_type__model=new)
    for action in ("add", "change", "delete", "view"):
        of_the_model.filter(codename=f"{action}_{old}").update(codename=f"{action}_{new}")
