from django.db import migrations

from akeras.table.renamed_models import DEPENDENCIES, rename_model


class Migration(migrations.Migration):
    dependencies = [("strategy", "0004_in_world_faction"), *DEPENDENCIES]

    operations = [
        *rename_model("strategy", "Coffers", "NationTreasury"),
        *rename_model("strategy", "Gaol", "Prisoners"),
        *rename_model("strategy", "Gate", "RiverCity"),
        *rename_model("strategy", "Instance", "InstanceBattle"),
        *rename_model("strategy", "Sitting", "Session"),
        *rename_model("strategy", "TurnMemory", "TurnLists"),
        migrations.AlterModelOptions(
            "session",
            {"default_related_name": "sitting", "verbose_name": "session", "verbose_name_plural": "session"},
        ),
    ]
