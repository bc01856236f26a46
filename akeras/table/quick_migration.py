"""A migration that builds only the models that each of its operations needs."""

from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.operations.base import Operation
from django.db.migrations.state import ModelState, ProjectState
from django.db.migrations.utils import resolve_relation


class QuickMigration(migrations.Migration):
    """Django builds every related model again after each operation, and all of ours are related.

    That is most of the time of a first start. Use the ordinary class to alter a column that a foreign key
    points to: this one does not see the models that point to the one it changes.
    """

    def apply(
        self, project_state: ProjectState, schema_editor: BaseDatabaseSchemaEditor, collect_sql: bool = False
    ) -> ProjectState:
        if collect_sql:
            return super().apply(project_state, schema_editor, collect_sql)
        state = _unbuilt(project_state, project_state.models)
        for operation in self.operations:
            before = self._needed_by(operation, state)
            operation.state_forwards(self.app_label, state)
            after = self._needed_by(operation, state)
            operation.database_forwards(self.app_label, schema_editor, before, after)
        return state

    def _needed_by(self, operation: Operation, state: ProjectState) -> ProjectState:
        """The operation's model and those it points to; everything, if it is not about one model."""
        if isinstance(operation, migrations.CreateModel | migrations.DeleteModel):
            name = operation.name
        elif not (name := getattr(operation, "model_name", "")):
            return _unbuilt(state, state.models)
        needed: dict[tuple[str, str], ModelState] = {}
        waiting = [(self.app_label, name.lower())]
        while waiting:
            if (key := waiting.pop()) in needed or key not in state.models:
                continue
            model = needed[key] = state.models[key]
            targets = [field.remote_field.model for field in model.fields.values() if field.remote_field]
            bases = [base for base in model.bases if isinstance(base, str)]
            waiting += [resolve_relation(target, *key) for target in (*targets, *bases)]
        return _unbuilt(state, needed)


def _unbuilt(state: ProjectState, models: dict[tuple[str, str], ModelState]) -> ProjectState:
    """A state builds its models only when they are first asked for."""
    return ProjectState({key: model.clone() for key, model in models.items()}, state.real_apps)
