import json
from io import BytesIO, StringIO

import openpyxl
import pytest
from django.core.management import call_command

from akeras.engine.refusals import Malformed
from strategy.maps.importers.reading import Doubt, Reading
from strategy.maps.importers.roster import enrolled, read_roster
from strategy.maps.importers.roster_columns import HARAD_ROSTER

from .samples import ROSTER, workbook

ROWS = [line.split(",") for line in ROSTER.splitlines()]


def read(raw, **answers):
    return read_roster(raw.encode() if isinstance(raw, str) else raw, Reading(answers))


def test_the_command_prints_participants_and_those_of_one_faction_are_allies(tmp_path):
    (file := tmp_path / "roster.csv").write_text(ROSTER, encoding="utf-8")
    call_command("import_roster", file, "--json", stdout=(out := StringIO()))
    factions = json.loads(out.getvalue())["factions"]
    assert factions["dame_des_saules"] == {
        "name": "Dame des Saules",
        "notoriety": 8,
        "bonus": 1,
        "camp": {"specialisations": ["farm"]},
        "allies": ["soeur_d_oree"],
    }
    assert factions["maitre_ecueil"]["allies"] == []
    assert factions["maitre_ecueil"]["camp"]["specialisations"] == ["smugglers_den"]


@pytest.mark.parametrize(
    "raw",
    [
        ROSTER.replace(",", ";").replace("\n", "\r\n").encode("cp1252"),
        ROSTER.replace(",", "\t").encode("utf-16"),
        ROSTER.replace("\n", "\r").encode("mac_roman"),
        ("sep=|\n" + ROSTER.replace(",", "|")).encode("utf-8-sig"),
        "Inscrits, été 1026\n\n" + ROSTER.replace(",", " ; ").replace("\n", "\n;;;;\n") + "Total;;19;1;\n",
        ROSTER.replace(",".join(ROWS[0]), "CHARACTER,faction,Notoriety (0-10),BONUS,Specialization"),
        ROSTER.replace(",8,1,", ',"8,0",+1,'),
        workbook(
            Notes=[["Lire ceci"]],
            Liste=[["Inscrits"], [], ROWS[0], [*ROWS[1][:2], 8.0, 1, "ferme"], *ROWS[2:]],
        ),
    ],
    ids=["excel-fr", "utf-16", "mac", "sep", "title", "english", "numbers", "xlsx"],
)
def test_a_roster_reads_the_same_however_it_was_saved(raw):
    assert read(raw) == read(ROSTER)


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (ROSTER.replace(",6,", ",six,"), "row 3, Notoriété: A whole number"),
        (ROSTER.replace(",6,", ",6.5,"), "row 3, Notoriété"),
        (ROSTER.replace("Maître Écueil", ""), "row 3: A name"),
        (ROSTER + "dame des saules,Valbrume,9,1,Ferme\n", "row 5: “dame des saules” is already on row 2"),
        (ROSTER.replace("Maître", '"Maître'), "row 3: A quotation mark"),
        ("Nom,Bonus,Bonus\nA,1,2\n", "Two columns are headed “Bonus”"),
        ("a,b\n1,2\n", "No header row"),
        ("Nom,Bonus\n", "nobody"),
        (b"\x89PNG\0\1", "neither an xlsx workbook nor a CSV"),
        ('{"type": "FeatureCollection"}', "neither an xlsx workbook nor a CSV"),
    ],
)
def test_an_unreadable_roster_is_refused_with_its_row(raw, cause):
    with pytest.raises(Malformed, match=cause):
        read(raw)


def test_an_unknown_specialisation_is_asked():
    raw = ROSTER.replace("Ferme", "Étable")
    with pytest.raises(Doubt, match="row 2, Spécialisation: What does “Étable” stand for"):
        read(raw)
    assert read(raw, étable="farm") == read(ROSTER)


def test_in_harad_the_members_of_a_nation_make_one_faction():
    raw = b"Joueur;Nation;Richesse;Maritime\nAli;Khand;1 200;oui\nZoe;Khand;;\nLou;Umbar;0;non\n"
    assert read_roster(raw, Reading(), HARAD_ROSTER) == {
        "khand": {"name": "Khand", "wealth": 1200, "seafaring": True},
        "umbar": {"name": "Umbar", "wealth": 0, "seafaring": False},
    }


def test_a_workbook_is_read_as_it_looks_with_its_merged_cells_and_percentages():
    rows = [
        ["Inscrits"],
        ["Joueur", "Nation", "Impôt"],
        ["Ali", "Khand", 0.35],
        ["Zoe"],
        ["Lou", "Umbar", 20],
    ]
    book = openpyxl.load_workbook(BytesIO(workbook(Liste=rows)))
    book.active.merge_cells("A1:C1")
    book.active.merge_cells("B3:B4")
    book.active["C3"].number_format = "0%"
    book.save(saved := BytesIO())
    nations = read_roster(saved.getvalue(), Reading(), HARAD_ROSTER)
    assert {key: each["tax_rate"] for key, each in nations.items()} == {"khand": 35, "umbar": 20}
    assert read(saved.getvalue())["zoe"]["allies"] == ["ali"]


def test_importing_again_updates_and_keeps_what_the_sheet_does_not_say():
    present = {
        "willow": {"name": "Dame des saules", "notoriety": 2, "treasury": {"iron": 4}, "allies": ["owl"]},
        "owl": {"name": "Owl", "allies": ["willow"]},
    }
    once = enrolled(present, read(ROSTER))
    assert set(once) == {"willow", "owl", "maitre_ecueil", "soeur_d_oree"}
    assert (once["willow"]["notoriety"], once["willow"]["treasury"]) == (8, {"iron": 4})
    assert (once["willow"]["allies"], once["soeur_d_oree"]["allies"]) == (["owl", "soeur_d_oree"], ["willow"])
    assert enrolled(once, read(ROSTER)) == once
