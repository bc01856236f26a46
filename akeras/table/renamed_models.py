"""Migration operations that rename models and keep their tables and their permissions."""

from functools import partial

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.operations.base import Operation

# For the `dependencies` of a migration that calls `rename_models`.
DEPENDENCIES = [
    ("auth", "0012_alter_user_first_name_max_length"),
    ("contenttypes", "0002_remove_content_type_name"),
]


def rename_models(app: str, **names: str) -> list[Operation]:
    """For models that still have their first name. Set the same table as `db_table` in each one's `Meta`."""
    renames: list[Operation] = []
    for old, new in names.items():
        renames += [migrations.AlterModelTable(old, f"{app}_{old.lower()}"), migrations.RenameModel(old, new)]
    pairs = [(old.lower(), new.lower()) for old, new in names.items()]
    return [
        migrations.SeparateDatabaseAndState(state_operations=renames),
        migrations.RunPython(
            partial(_rename_permissions, app, pairs),
            partial(_rename_permissions, app, [(new, old) for old, new in pairs]),
        ),
    ]


def _rename_permissions(
    app: str, pairs: list[tuple[str, str]], apps: Apps, editor: BaseDatabaseSchemaEditor
) -> None:
    """Changes the rows in place, so that the users and groups that hold them keep them."""
    content_types = apps.get_model("contenttypes", "ContentType").objects.using(editor.connection.alias)
    permissions = apps.get_model("auth", "Permission").objects.using(editor.connection.alias)
    for old, new in pairs:
        content_types.filter(app_label=app, model=old).update(model=new)
        of_the_model = permissions.filter(content_type__app_label=app, content_type__model=new)
        for action in ("add", "change", "delete", "view"):
            of_the_model.filter(codename=f"{action}_{old}").update(codename=f"{action}_{new}")
