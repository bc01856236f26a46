"""Each good and each kind of unit gets a row, where it had a column."""

from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.operations.base import Operation

from akeras.table.models.fields import CatalogueKey

COLUMNS = {
    "treasury": "florin iron leather ration wood stone rope common_plant rare_plant",
    "nationtreasury": "crown food iron gold horse amber wine lion_fur spices ivory precious_wood pearls jade",
    "troop": "light_infantry heavy_infantry light_cavalry heavy_cavalry scout spy_network",
    "fleet": "fishing_boat trade_ship galley",
}
# The old table, the new one, the column for the key, and those that are copied.
MOVES = [
    ("treasury", "treasury", "good", ["faction_id"]),
    ("nationtreasury", "nationtreasury", "good", ["faction_id"]),
    ("troop", "troop", "unit", ["faction_id", "territory_id"]),
    ("fleet", "troop", "unit", ["faction_id", "territory_id"]),
]


def columns_to_rows(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    """A backup is migrated on a connection of its own, so every query names it."""
    for source, target, key, copied in MOVES:
        old_rows, new_model = apps.get_model("strategy", source), apps.get_model("strategy", target)
        stored = old_rows.objects.using(editor.connection.alias)
        rows = [
            new_model(**{name: old[name] for name in copied}, **{key: column}, count=old[column])
            for old in stored.order_by("pk").values()
            for column in COLUMNS[source].split()
            if old[column]
        ]
        stored.delete()
        new_model.objects.using(editor.connection.alias).bulk_create(rows)
    # PostgreSQL alters no table while checks of its foreign keys are pending.
    editor.connection.check_constraints()


def add_columns(model: str, key: str, label: str) -> list[Operation]:
    return [
        migrations.AddField(model, key, CatalogueKey(label, default=""), preserve_default=False),
        migrations.AddField(model, "count", models.PositiveIntegerField("quantity", default=1)),
    ]


def faction() -> "models.ForeignKey[models.Model, models.Model]":
    return models.ForeignKey("table.faction", models.CASCADE, verbose_name="faction")


def unique(model: str, *fields: str) -> Operation:
    return migrations.AddConstraint(
        model, models.UniqueConstraint(fields=fields, name=f"{model}_{fields[-1]}")
    )


class Migration(migrations.Migration):
    dependencies = [("strategy", "0005_plain_model_names")]

    operations = [
        migrations.AlterField("treasury", "faction", faction()),
        migrations.AlterField("nationtreasury", "faction", faction()),
        migrations.RemoveConstraint("troop", "troop_post"),
        *add_columns("treasury", "good", "resource"),
        *add_columns("nationtreasury", "good", "resource"),
        *add_columns("troop", "unit", "unit"),
        migrations.RunPython(columns_to_rows),
        *(
            migrations.RemoveField(model, column)
            for model in ("treasury", "nationtreasury", "troop")
            for column in COLUMNS[model].split()
        ),
        unique("treasury", "faction", "good"),
        unique("nationtreasury", "faction", "good"),
        unique("troop", "faction", "territory", "unit"),
        migrations.DeleteModel("fleet"),
        migrations.CreateModel(
            "Fleet",
            fields=[],
            options={"proxy": True, "verbose_name": "fleet", "verbose_name_plural": "fleets"},
            bases=("strategy.troop",),
        ),
        migrations.AlterField("territory", "terrain", CatalogueKey("terrain")),
        migrations.AlterField("territory", "draught", CatalogueKey("draught horses add to", blank=True)),
        migrations.AlterField("yield", "good", CatalogueKey("resource")),
        migrations.AlterField("modifier", "good", CatalogueKey("resource", blank=True)),
    ]
