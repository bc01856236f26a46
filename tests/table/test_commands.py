"""The commands, and the campaign files that they read."""

import json
import os
import re
import subprocess
from pathlib import Path
from urllib.request import urlopen

import pytest
import yaml
from django.core.management import CommandError

from akeras.engine.heraldry import COLOURS
from akeras.table.models import Campaign
from akeras.table.rulesets import RULESETS
from strategy.models import Patrol
from tests.commands import run

from ..api import Table
from ..campaigns import valley
from ..servers import AKERAS, ROOT, Server

DEMOS = [file for ruleset in RULESETS.values() for file in ruleset.demos]
CLEAN = yaml.safe_dump(valley(), allow_unicode=True)


@pytest.fixture(autouse=True)
def english_terminal(monkeypatch):
    monkeypatch.setenv("LC_ALL", "C.UTF-8")


def imported(folder, content):
    (folder / "campaign").write_bytes(content if isinstance(content, bytes) else content.encode())
    return run("import_campaign", folder / "campaign").splitlines()[-1]


@pytest.mark.parametrize("flags", [[], ["--json"]])
@pytest.mark.parametrize("demo", DEMOS, ids=lambda file: f"{file.parent.name}-{file.stem}")
def test_an_export_imports_to_the_same_state(db, tmp_path, demo, flags):
    first = run("export_campaign", imported(tmp_path, demo.read_bytes()), *flags)
    assert run("export_campaign", imported(tmp_path, first), *flags) == first
    assert run("verify").count("agree") == 2


SAVED = {
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "windows": CLEAN.encode("cp1252"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "json": json.dumps(valley(), indent="\t"),
    "tabs": re.sub(r"(?m)^(  )+(?=\w+:)", lambda margin: margin[0].replace("  ", "\t"), CLEAN),
    "some tabs": CLEAN.replace("    notoriety: ", "\tnotoriety:\t"),
    "no-break spaces": CLEAN.replace("  ", "\xa0\xa0").replace(": ", ":\xa0"),
    "quoted numbers": re.sub(r"(?m): (\d+)$", r': "\1"', CLEAN),
    "decimal points": re.sub(r"(?m): (\d+)$", r": \1.0", CLEAN),
    "capitals": CLEAN.replace("rules: jis", "rules: JIS").replace("upkeep", "Upkeep"),
    "fenced": f"```yaml\n{CLEAN}```\n",
}


@pytest.mark.parametrize("saved", SAVED.values(), ids=SAVED)
def test_a_file_as_people_save_it_reads_like_a_clean_one(db, tmp_path, saved):
    assert saved != CLEAN
    clean, other = (run("export_campaign", imported(tmp_path, each), "--json") for each in (CLEAN, saved))
    assert json.loads(other) == json.loads(clean)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ("akeras: [1", "line 1"),
        ("akeras: 1\nakeras: 1", "line 2.*listed twice"),
        ("a:\n  b:\n\tc: 1", "line 3: Tabs and spaces are mixed"),
        ("a:\n\tb: 1\nc: [", "line 3: This is neither"),
        ("PK\x03\x04", "A backup goes to Backups"),
        (valley({"factions.fox.treasury.iron": "1.000"}), "iron: A whole number"),
        (valley({"factions.fox.treasury.iron": 1.5}), "iron: A whole number"),
        (valley({"factions.fox.treasury.iron": True}), "iron: A whole number"),
        (valley({"akeras": 2}), "newer Akeras"),
        (valley({"rules": "chess"}), "rules"),
        (valley({"grid": "..\n.\n"}), "Row 2"),
        (valley({"factions.fox.treasury.iron": -1}), "factions.fox.treasury.iron"),
        (valley({"factions.fox.camp.at": "Z9"}), "factions.fox.camp.at"),
        (valley({"factions.fox.allies": ["wolf"]}), "factions.fox.allies"),
        (valley({"factions.fox.notorety": 3}), "factions.fox.notorety"),
    ],
)
def test_a_bad_file_is_refused_whole_naming_the_place(db, tmp_path, content, cause):
    with pytest.raises(CommandError, match=cause):
        imported(tmp_path, content if isinstance(content, str) else json.dumps(content))
    assert not Campaign.objects.exists()


def test_a_factions_export_leaves_the_secrets_out(db, tmp_path):
    slug = imported(tmp_path, CLEAN)
    assert "777" in run("export_campaign", slug, "--as", "owl")
    assert not any(secret in run("export_campaign", slug, "--as", "fox") for secret in ("777", "wights"))
    with pytest.raises(CommandError, match="no faction"):
        run("export_campaign", slug, "--as", "wolf")


def test_an_import_seats_the_orga_the_screen_and_each_player(db, tmp_path, settings):
    settings.PUBLIC_URL = "http://tent.test"
    seats = json.loads(run("seats", imported(tmp_path, CLEAN), "--json"))
    roles = [("orga", None), ("screen", None), ("player", "fox"), ("player", "owl")]
    assert [(seat["role"], seat["faction"]) for seat in seats] == roles
    assert seats[0]["url"] == f"http://tent.test/s/{seats[0]['token']}"


def test_bare_factions_get_the_most_distinct_colours_that_are_left(db, tmp_path):
    factions = {f"band{number}": {} for number in range(7)} | {"fox": {"colour": COLOURS[1]}}
    slug = imported(tmp_path, json.dumps(valley({"factions": factions, "table": {}})))
    stored = json.loads(run("export_campaign", slug, "--json"))["factions"].values()
    assert {each["colour"] for each in stored} == set(COLOURS[:8])
    assert len({each["emblem"] for each in stored}) == 8


def test_verify_finds_a_row_changed_behind_the_journal(db):
    Table(valley())
    Patrol.objects.filter(faction__key="fox").update(count=9)
    with pytest.raises(CommandError, match="disagree"):
        run("verify")


def test_play_counts_and_fails_on_a_wrong_case(tmp_path):
    cases = [{"name": f"{n} PI", "steps": [{"expect": {"factions.fox.influence": n}}]} for n in (8, 9)]
    (tmp_path / "cases.yaml").write_text(json.dumps({"campaign": valley(), "cases": cases}))
    played = subprocess.run([*AKERAS, "play", tmp_path / "cases.yaml"], capture_output=True, text=True)
    assert (played.returncode, played.stdout.splitlines()[-1]) == (1, "1 passed, 1 failed")


def test_akeras_alone_lists_the_commands_of_the_reference():
    listed = re.findall(r"^  (\w+)  +\w", subprocess.check_output(AKERAS, text=True), re.M)
    table = (ROOT / "docs" / "reference.md").read_text().partition("| Command |")[2].partition("\n\n")[0]
    documented = {name for row in table.splitlines()[2:] for name in re.findall(r"`(\w+)", row.split("|")[1])}
    assert listed[0] == "serve" and set(listed) == documented


def test_the_odds_come_in_the_terminals_language():
    odds = subprocess.run([*AKERAS, "odds", "5", "5"], env=os.environ | {"LC_ALL": "fr"}, capture_output=True)
    assert "Victoire de l’attaquant\xa0: 51\xa0%" in odds.stdout.decode()


def test_the_demo_starts_from_nothing_and_a_busy_port_is_named(tmp_path):
    variables = {"AKERAS_DATA": str(tmp_path / "data"), "DATABASE_URL": "", "REDIS_URL": ""}
    server = Server(tmp_path / "log", "demo", **variables).start()
    try:
        assert f"{server.url}/s/" in server.greeting and "▀" in server.greeting
        assert urlopen(server.url).read().decode().count("côte à côte") == len(DEMOS)
        arguments = [*AKERAS, "demo", "--host", "127.0.0.1", "--port", str(server.port)]
        second = subprocess.run(arguments, env=os.environ | variables, capture_output=True, text=True)
        assert second.returncode and "cannot listen" in second.stderr and "Traceback" not in second.stderr
        assert urlopen(server.url).read().decode().count("côte à côte") == len(DEMOS)
    finally:
        server.stop()
    assert Path(variables["AKERAS_DATA"], "secret_key").exists()
