import functools

import django.db.models.deletion
from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.operations.base import Operation

import akeras.table.models.fields
import strategy.models.harad.columns
import strategy.models.jis
from akeras.table.models.fields import CatalogueKey
from akeras.table.quick_migration import QuickMigration
from akeras.table.renamed_models import DEPENDENCIES, rename_models

# Each good and each kind of unit gets a row, where it had a column.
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


class Migration(QuickMigration):
    dependencies = [("strategy", "0001_initial"), ("table", "0002_second_release"), *DEPENDENCIES]

    operations = [
        migrations.AddField(
            model_name="instance",
            name="other_banks",
            field=models.JSONField(default=dict, editable=False),
        ),
        migrations.AddField(
            model_name="nation",
            name="toll",
            field=models.PositiveIntegerField(
                blank=True, null=True, verbose_name="toll (empty: the usual one)"
            ),
        ),
        migrations.AddField(
            model_name="nation",
            name="toll_free",
            field=akeras.table.models.fields.KeyList(
                blank=True, default=list, verbose_name="Toll waived for"
            ),
        ),
        migrations.AddField(
            model_name="jisrules",
            name="secured_is_safe",
            field=models.BooleanField(default=False, verbose_name="no encounter on a secured square"),
        ),
        migrations.AddField(
            model_name="jisrules",
            name="starting_stance",
            field=models.CharField(
                choices=strategy.models.jis.stances,
                default="patrols",
                max_length=20,
                verbose_name="a new participant's camp gives up first",
            ),
        ),
        migrations.AddField(
            model_name="participant",
            name="alliance_offers",
            field=akeras.table.models.fields.KeyList(
                blank=True, default=list, verbose_name="alliances offered"
            ),
        ),
        migrations.AddField(
            model_name="sitting",
            name="absent",
            field=akeras.table.models.fields.KeyList(
                blank=True, default=list, verbose_name="absent, with no camp"
            ),
        ),
        migrations.AddField(
            model_name="sitting",
            name="late",
            field=akeras.table.models.fields.KeyList(
                blank=True, default=list, verbose_name="came after the roll call, with no camp"
            ),
        ),
        migrations.AddField(
            model_name="participant",
            name="group",
            field=models.CharField(blank=True, max_length=120, verbose_name="in-world faction"),
        ),
        *rename_models(
            "strategy",
            Coffers="NationTreasury",
            Gaol="Prisoners",
            Gate="RiverCity",
            Instance="InstanceBattle",
            Sitting="Session",
            TurnMemory="TurnLists",
        ),
        migrations.AlterModelOptions(
            "session",
            {"default_related_name": "sitting", "verbose_name": "session", "verbose_name_plural": "session"},
        ),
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
        migrations.AddField(
            model_name="participant",
            name="given_up",
            field=akeras.table.models.fields.KeyList(blank=True, default=list, editable=False),
        ),
        migrations.CreateModel(
            name="JisModifier",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=60, verbose_name="key")),
                ("name", models.CharField(blank=True, max_length=120, verbose_name="name")),
                (
                    "effect",
                    models.CharField(
                        choices=strategy.models.jis.effects, max_length=20, verbose_name="effect"
                    ),
                ),
                ("size", models.IntegerField(verbose_name="size")),
                ("when", models.JSONField(blank=True, null=True, verbose_name="conditions")),
                ("turns", models.PositiveIntegerField(blank=True, null=True, verbose_name="sessions left")),
                ("public", models.BooleanField(default=False, verbose_name="shown to all")),
                ("source", models.CharField(default="event", editable=False, max_length=60)),
                (
                    "at",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="strategy.territory",
                        verbose_name="territory",
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        to="table.campaign",
                        verbose_name="campaign",
                    ),
                ),
                (
                    "of",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="table.faction",
                        verbose_name="faction",
                    ),
                ),
            ],
            options={
                "verbose_name": "modifier",
                "verbose_name_plural": "modifiers",
                "constraints": [models.UniqueConstraint(fields=("campaign", "key"), name="jis_modifier_key")],
            },
        ),
        migrations.AddField(
            model_name="modifier",
            name="when",
            field=models.JSONField(blank=True, default=dict, verbose_name="Only when"),
        ),
        migrations.AddField(
            model_name="nation",
            name="subjects",
            field=models.JSONField(default=list, editable=False),
        ),
        migrations.AlterField(
            model_name="modifier",
            name="effect",
            field=models.CharField(
                choices=functools.partial(
                    strategy.models.harad.columns.options,
                    *(
                        "production",
                        "power",
                        "pace",
                        "upkeep",
                        "income",
                        "recruits",
                        "prisoners",
                        "charge",
                        "closed",
                    ),
                    **{},
                ),
                max_length=20,
                verbose_name="Effect",
            ),
        ),
        migrations.AlterField(
            model_name="nation",
            name="tax_rate",
            field=models.PositiveIntegerField(blank=True, null=True, verbose_name="Tax rate"),
        ),
        migrations.AddField(
            model_name="haradrules",
            name="show_ranking",
            field=models.BooleanField(default=False, verbose_name="Show the ranking to all"),
        ),
        migrations.AddField(
            model_name="jisrules",
            name="show_ranking",
            field=models.BooleanField(default=False, verbose_name="show the ranking to all"),
        ),
        migrations.AlterField(
            model_name="modifier",
            name="source",
            field=models.CharField(
                choices=functools.partial(
                    strategy.models.harad.columns.options,
                    *("artefact", "potion", "luxury", "technology", "event", "sabotage", "poison", "action"),
                    **{},
                ),
                default="event",
                max_length=20,
                verbose_name="Source",
            ),
        ),
        migrations.AddField(
            model_name="instancebattle",
            name="coming",
            field=models.JSONField(default=dict, editable=False),
        ),
        migrations.AddField(
            model_name="instancebattle",
            name="reminders",
            field=models.PositiveIntegerField(default=0, editable=False),
        ),
        migrations.AddField(
            model_name="instancebattle",
            name="schedule",
            field=models.JSONField(editable=False, null=True),
        ),
        migrations.AddField(
            model_name="session",
            name="clocks",
            field=models.JSONField(editable=False, null=True),
        ),
        migrations.AddField(
            model_name="haradrules",
            name="odds",
            field=models.CharField(
                choices=akeras.table.models.fields.ways_of_telling_odds,
                default="exact",
                max_length=10,
                verbose_name="odds shown to players",
            ),
        ),
        migrations.AddField(
            model_name="jisrules",
            name="odds",
            field=models.CharField(
                choices=akeras.table.models.fields.ways_of_telling_odds,
                default="exact",
                max_length=10,
                verbose_name="odds shown to players",
            ),
        ),
        migrations.AlterField(
            model_name="haradrules",
            name="iron_per_loss",
            field=models.PositiveIntegerField(default=1, verbose_name="Spoils for each enemy unit lost"),
        ),
    ]
