"""The roster's page, and what a roster brings to the table."""

from akeras.engine.viewers import Viewer
from akeras.engine.visibility import view_for
from akeras.table.campaigns import discrepancies
from akeras.table.writer import lock_campaign
from akeras.workshop.copies import start_campaign
from akeras.workshop.edits.applying import new_draft, save_draft
from akeras.workshop.edits.roster import IMPORTED
from tests.maps.workbooks import xlsx

from .tables import stored
from .uploads import upload

SHEET = """Qui;Nom;Faction;Spécialisation;Patrouilles;Notes
Héron;Iris;Gardelance;Ferme;2;Doit 5 florins
Cerf;Noé;Gardelance;Mine;;
Loup;Lise;;;;
"""


def send(editor, sheet, answers=(), **more):
    digest = editor.post("import-roster", file=upload(sheet)).context["digest"]
    given = {f"answer:{key}": value for key, value in dict(answers).items()}
    return editor.post("import-roster", file=upload(sheet), digest=digest, **given, **more)


def test_columns_are_changed_rows_left_out_and_play_survives_a_second_import(bench):
    editor = bench(campaign := start_campaign("Neuve", "jis", None, ""))
    columns = {"column::A": "character", "column::B": "name"}
    send(editor, SHEET, columns | {"take:loup": "no"}, keep="")
    world = stored(campaign)
    heron = world.factions["heron"]
    assert (list(world.factions), heron.patrols_at(heron.camp.at)) == (["cerf", "heron"], 2)
    assert world.notes.factions == {"heron": "Doit 5 florins"}
    seen = view_for(world, Viewer("player", "cerf"))
    assert seen.factions["heron"].group == "Gardelance"
    assert (seen.notes.factions, seen.notes.roster) == ({}, {})

    editor.edit("remove_faction", faction="cerf")
    editor.edit("units", faction="heron", places=[heron.camp.at], count=1)
    played = stored(campaign)
    preview = send(editor, SHEET, columns).text
    assert (preview.count(">Unchanged<"), preview.count(">Left out<")) == (1, 2)
    send(editor, SHEET, columns, keep="")
    assert stored(campaign).factions == played.factions

    send(editor, SHEET, columns | {"take:cerf": "yes"}, keep="")
    assert stored(campaign).factions["heron"].allies == ["cerf"]
    assert stored(campaign).factions["heron"].patrol_count == 1
    assert discrepancies(campaign) == []


def test_a_sheet_with_no_known_header_shows_its_columns_to_be_named(bench):
    editor = bench(start_campaign("Neuve", "harad", None, ""))
    page = send(editor, "Qui;Pays\nIris;Umbar\n").text
    assert "No header row" in page and 'name="answer:column::B"' in page
    assert list(
        send(editor, "Qui;Pays\nIris;Umbar\n", {"column::B": "faction"}).context["result"].factions
    ) == ["umbar"]


def test_a_roster_imported_before_rosters_were_remembered_is_found_in_the_journal(bench):
    editor = bench(campaign := start_campaign("Neuve", "jis", None, ""))
    for summary, iron in ((IMPORTED, 5), ("Played", 1)):
        with lock_campaign(campaign.pk) as writer:
            draft = new_draft(writer)
            draft.part("factions")["iris"] = {"name": "Iris", "notoriety": 4, "treasury": {"iron": iron}}
            save_draft(writer, draft, summary, "orga")
    send(editor, "Nom;Fer;Notoriété\nIris;5;6\n", keep="")
    iris = stored(campaign).factions["iris"]
    assert (iris.treasury, iris.notoriety) == ({"iron": 1}, 6)


def test_the_preview_tells_what_the_sheet_gives_and_no_default(bench):
    editor = bench(start_campaign("Neuve", "jis", None, ""))
    rows = send(editor, "Nom;Spécialisation;Patrouilles;Fer\nIris;Ferme;2;5\nNoé;;;\n").context["rows"]
    assert all(part in rows[0].details for part in ("Farm", "2 patrols", "5 iron"))
    assert (rows[1].faction.stance, rows[1].details) == ("ask", "")


def test_a_second_import_reads_the_columns_and_hidden_rows_as_the_first_did(bench):
    editor = bench(campaign := start_campaign("Neuve", "jis", None, ""))
    rows = [["Qui", "Nom", "Fer"], ["Héron", "Iris", 2], ["Cerf", "Noé", 1]]
    send(editor, xlsx(rows, hidden=[3]), {"column:Feuille:A": "character", "hidden": "skip"}, keep="")
    for iron in (3, 4):
        rows[1][2] = iron
        moved = xlsx([row[::-1] for row in rows], hidden=[3])
        send(editor, moved, keep="")
        assert {key: each.treasury for key, each in stored(campaign).factions.items()} == {
            "heron": {"iron": iron}
        }
    assert list(send(editor, moved, {"hidden": "read"}).context["result"].factions) == ["cerf", "heron"]
    assert "lise" in send(editor, "Nom\nLise\n").context["result"].factions
