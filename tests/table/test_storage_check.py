"""A field of a game's state that no mapper stores fails a system check."""

import os
import shutil
import subprocess
import sys
from dataclasses import replace
from typing import Literal, get_args, get_origin

import pytest
from django.core import checks
from django.core.management import CommandError, call_command
from pydantic import create_model

from akeras.engine.schema import Counts, Key, Keyed, Record, unwrap
from akeras.table.models import Mark
from akeras.table.rulesets import RULESETS
from akeras.table.storage.coverage import unstored_fields
from akeras.table.storage.mappers import Rows, StoredPath
from akeras.table.storage.worlds import GAME_MAPPERS

from ..servers import ROOT


def with_field(annotation, path):
    """The same type, with a new number at the end of the dotted path."""
    bare, _ = unwrap(annotation)
    step, _, rest = path.partition(".")
    if get_origin(bare) is dict:
        key, value = get_args(bare)
        return dict[key, with_field(value, rest)]
    field = with_field(bare.annotations()[step], rest) if rest else int
    return create_model(bare.__name__, __base__=bare, **{step: (field, None)})


def add_field(monkeypatch, game, path):
    monkeypatch.setitem(RULESETS, game, replace(RULESETS[game], world=with_field(RULESETS[game].world, path)))


def errors():
    return checks.run_checks(tags=["storage"])


def test_every_field_of_every_game_is_stored():
    assert errors() == []


@pytest.mark.parametrize(
    ("game", "path"),
    [
        *((game, path) for game in RULESETS for path in ("luck", "factions.*.luck", "settings.luck")),
        ("jis", "factions.*.camp.luck"),
        ("jis", "territories.*.luck"),
        ("jis", "missions.*.luck"),
        ("harad", "territories.*.luck"),
        ("harad", "factions.*.marches.*.luck"),
        ("empire", "table.luck"),
    ],
)
def test_a_new_field_at_any_depth_is_reported(monkeypatch, game, path):
    add_field(monkeypatch, game, path)
    [error] = errors()
    assert (error.id, error.obj) == ("table.E001", game)
    assert f".luck ('{path}'" in error.msg and "storage.py" in error.hint


def test_a_mapper_needs_the_column_that_it_names(monkeypatch):
    add_field(monkeypatch, "jis", "marks.*.luck")
    monkeypatch.setitem(GAME_MAPPERS, "jis", [*GAME_MAPPERS["jis"], Rows(Mark, "marks.{place}", "luck")])
    assert sorted(error.id for error in errors()) == ["table.E001", "table.E002"]


@pytest.mark.django_db
def test_cases_are_not_played_while_a_field_is_not_stored(monkeypatch):
    add_field(monkeypatch, "jis", "luck")
    with pytest.raises(CommandError, match="luck"):
        call_command("play", "cases.yaml", skip_checks=False)


class Rule(Record):
    value: int


@pytest.mark.parametrize(
    ("annotation", "stored", "lost"),
    [
        (Counts[Key], [StoredPath("part.*")], []),
        (Counts[Key], [StoredPath("part.iron")], ["part.*"]),
        (Counts[Literal["iron", "wood"]], [StoredPath("part.*")], []),
        (Counts[Literal["iron", "wood"]], [StoredPath("part.iron")], ["part.wood"]),
        (Keyed[Key, Rule], [StoredPath("part", nested=True)], []),
        (Keyed[Key, Rule], [StoredPath("part.*")], ["part.*"]),
        (Rule | None, [StoredPath("part.value")], []),
        (Rule | int, [StoredPath("part")], ["part"]),
        (list[Rule], [StoredPath("part")], ["part"]),
    ],
)
def test_keyed_rows_and_json_columns_cover_what_they_can_hold(annotation, stored, lost):
    assert list(unstored_fields(create_model("State", part=(annotation, ...)), stored)) == lost


def test_manage_py_check_fails_on_a_field_added_to_the_source(tmp_path):
    for folder in ("akeras", "battles", "strategy"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "manage.py", tmp_path)
    source = tmp_path / "akeras" / "engine" / "factions.py"
    header = "class Faction(Record):\n"
    source.write_text(source.read_text("utf-8").replace(header, f"{header}    luck: int = 0\n"), "utf-8")
    environment = {**os.environ, "AKERAS_DATA": str(tmp_path / "data")}
    environment.pop("DJANGO_SETTINGS_MODULE", None)
    result = subprocess.run(
        [sys.executable, "manage.py", "check"], cwd=tmp_path, env=environment, capture_output=True, text=True
    )
    assert result.returncode == 1
    assert result.stderr.count("'factions.*.luck'") == len(RULESETS)
