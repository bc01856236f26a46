import json
from copy import deepcopy
from io import BytesIO, StringIO
from pathlib import Path

import openpyxl
import pytest
from django.core.management import CommandError, call_command

from akeras.engine.refusals import Malformed
from akeras.workshop.importers.job import AnswerNeeded, ImportJob
from strategy.harad.workshop.importing import ROSTER as HARAD_ROSTER
from strategy.jis.workshop.importing import JisRosterUpdate
from tests.maps.readers import read_roster

from .samples import ROSTER, workbook

ROWS = [line.split(",") for line in ROSTER.splitlines()]


def read(raw, **answers):
    return read_roster(raw.encode() if isinstance(raw, str) else raw, ImportJob(answers))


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
        "group": "Valbrume",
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


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman", "cp850"])
def test_the_user_settles_the_accents_of_a_file_too_short_to_tell(encoding, tmp_path):
    (file := tmp_path / "roster.csv").write_bytes("Nom;Faction\r\nBjörn;Guilde\r\n".encode(encoding))

    def run(*flags):
        call_command("import_roster", file, "--json", *flags, stdout=(out := StringIO()), stderr=errors)
        return [each["name"] for each in json.loads(out.getvalue())["factions"].values()]

    errors = StringIO()
    assert run("--encoding", encoding) == ["Björn"]
    assert "--encoding" not in errors.getvalue()
    assert run() == ["Björn"] or "--encoding" in errors.getvalue()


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
        (b"\x89PNG\0\1", "not a CSV, xlsx or ods"),
        ('{"type": "FeatureCollection"}', "not a CSV, xlsx or ods"),
    ],
)
def test_an_unreadable_roster_is_refused_with_its_row(raw, cause):
    with pytest.raises(Malformed, match=cause):
        read(raw)


def test_an_unknown_specialisation_is_asked():
    raw = ROSTER.replace("Ferme", "Étable")
    with pytest.raises(AnswerNeeded, match="row 2, Spécialisation: What does “Étable” stand for"):
        read(raw)
    assert read(raw, étable="farm") == read(ROSTER)


def test_in_harad_the_members_of_a_nation_make_one_faction():
    raw = b"Joueur;Nation;Richesse;Maritime\nAli;Khand;1 200;oui\nZoe;Khand;;\nLou;Umbar;0;non\n"
    assert read_roster(raw, ImportJob(), HARAD_ROSTER) == {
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
    nations = read_roster(saved.getvalue(), ImportJob(), HARAD_ROSTER)
    assert {key: each["tax_rate"] for key, each in nations.items()} == {"khand": 35, "umbar": 20}
    assert read(saved.getvalue())["zoe"]["allies"] == ["ali"]


def command(file, *flags):
    call_command(
        "import_roster", file, "--json", *flags, stdout=(out := StringIO()), stderr=(err := StringIO())
    )
    return json.loads(out.getvalue()), err.getvalue()


def alliances(factions):
    return {each["name"]: [factions[key]["name"] for key in each["allies"]] for each in factions.values()}


def test_the_sheets_of_forms_and_ticketing_sites():
    def factions(name, *flags):
        return command(Path(__file__).parent / "rosters" / f"roster-{name}.csv", *flags)[0]["factions"]

    assert alliances(factions("nom-prenom")) == {
        "Iris Vallon": ["Noé Vallon"],
        "Noé Vallon": ["Iris Vallon"],
        "Lise Orme": [],
    }
    assert alliances(factions("helloasso-faction")) == {
        "Dame du Héron": ["Baron des Cendres"],
        "Baron des Cendres": ["Dame du Héron"],
        "Sœur Aube": [],
    }
    assert list(alliances(factions("no-faction")).values()) == [[]] * 6
    assert factions("harad-npc-member", "--rules", "harad") == {"umbar": {"name": "Umbar", "npc": False}}


@pytest.mark.parametrize(
    ("headers", "name"),
    [
        ("Prénom;Nom;Quel est le nom de votre personnage ?;Dans quelle faction jouez-vous ?", "C"),
        ("First name;Last name;What is your character's name?;Your character's faction", "C"),
        ("Nom payeur;Nom (joueur);Nom (personnage);Nom de la faction de votre personnage", "C"),
        ("Joueur;Histoire du personnage;Comment s'appelle votre personnage ?;Faction choisie", "C"),
        ("Prénom du personnage;Nom;Nom du personnage;Votre groupe", "A C"),
        ("Nom participant;Prénom participant;Nom acheteur;Faction", "B A"),
        ("Prénom;Nom du joueur;Groupe sanguin;Clan", "A B"),
        ("Nom et prénom;Nom du contact d'urgence;Chef de faction ?;Quelle est votre faction ?", "A"),
    ],
)
def test_a_header_may_be_a_whole_question(headers, name):
    assert list(read(f"{headers}\nA;B;C;D\n").values()) == [{"name": name, "allies": [], "group": "D"}]


def test_two_people_never_become_one():
    factions = read(
        "Joueur;Personnage\nIris;Loup\nNoé;Loup\nLise;\nA;Иван\nB;李明\nC;かき\nD;がき\nIris;loup\n"
    )
    assert {key: each["name"] for key, each in factions.items()} == {
        "loup": "Loup", "loup_noe": "Loup (Noé)", "lise": "Lise", "ivan": "Иван", "liming": "李明",
        "kaki": "かき", "gaki": "がき",
    }  # fmt: skip
    doubtful = "Nom;Courriel\nVallon;iris@example.org\nVallon;noe@example.org\n"
    with pytest.raises(AnswerNeeded, match="Is it the same person"):
        read(doubtful)
    assert list(read(doubtful, **{"row 3": "other"})) == ["vallon", "vallon_2"]
    assert list(read(doubtful, **{"row 3": "same"})) == ["vallon"]


@pytest.mark.parametrize(
    "cell", ["Nord, Sud", "Nord / Sud", "Nord et Sud", '"Nord\nSud"', "nord & SUD, aucune"]
)
def test_a_cell_may_name_two_factions(cell):
    factions = read(f"Nom;Faction\nA;Nord\nB;Sud\nC;{cell}\nD;Sang et Or\nE;Sang et Eau\n")
    assert alliances(factions) == {"A": ["C"], "B": ["C"], "C": ["A", "B"], "D": [], "E": []}
    assert (factions["c"]["group"], factions["d"]["group"]) == ("Nord, Sud", "Sang et Or")


@pytest.mark.parametrize(
    "cell", ["Indépendant(e)", "indépendant·e", "Pas de faction", "N/A", "?", "Neutre / Solo", "No faction"]
)
def test_no_faction_makes_no_alliance_and_no_nation(cell):
    sheet = f"Nom;Faction\nA;{cell}\nB;{cell}\nC;Sans-Visage\nD;Sans-Visage\n"
    assert alliances(read(sheet)) == {"A": [], "B": [], "C": ["D"], "D": ["C"]}
    assert list(read_roster(sheet.encode(), ImportJob(), HARAD_ROSTER)) == ["sans_visage"]


def test_a_nation_is_an_npc_only_when_all_its_members_are():
    raw = "Nom;Nation;PNJ\nA;Umbar;oui\nB;Umbar;non\nC;Khand;✓\nD;Khand;x\n".encode()
    assert {key: each["npc"] for key, each in read_roster(raw, ImportJob(), HARAD_ROSTER).items()} == {
        "umbar": False,
        "khand": True,
    }


def test_the_command_is_told_what_a_column_holds_and_brings_patrols_and_notes(tmp_path):
    (file := tmp_path / "roster.csv").write_text(
        "Qui;Bannière;Camp;Patrouilles;Notes;Statut\nA;Nord;B2;3;Doit 5 florins;Payé\n"
        "B;Nord;C4;2 en C4, D5;;\nC;Nord;;;;Remboursé\nD;;;2;;\n",
        encoding="utf-8",
    )
    with pytest.raises(CommandError, match="No header row"):
        command(file)
    with pytest.raises(CommandError, match="No column is headed “quoi”"):
        command(file, "--column", "Quoi=name")
    document, remarks = command(file, "--column", "Qui=character", "--column", "B=faction")
    assert alliances(document["factions"]) == {"A": ["B"], "B": ["A"], "D": []}
    assert [each.get("units") for each in document["factions"].values()] == [
        {"B2": {"patrol": 3}},
        {"C4": {"patrol": 2}, "D5": {"patrol": 1}},
        None,
    ]
    assert document["notes"] == {"factions": {"a": "Doit 5 florins"}}
    assert all(said in remarks for said in ("Bannière = faction", "Rows: 4.", "given no patrols: D."))


def imported(document, raw, **options):
    update = JisRosterUpdate(document, read(raw))
    update.apply(**options)
    update.place_units()
    return document["factions"]


def test_a_first_import_updates_and_keeps_what_the_sheet_does_not_say():
    present = {
        "willow": {
            "name": "Dame des saules",
            "notoriety": 2,
            "treasury": {"iron": 4},
            "allies": ["owl"],
            "camp": {"at": "A1", "specialisations": ["mine"]},
        },
        "owl": {"name": "Owl", "allies": ["willow"]},
    }
    once = imported({"factions": present}, ROSTER)
    assert set(once) == {"willow", "owl", "maitre_ecueil", "soeur_d_oree"}
    assert (once["willow"]["notoriety"], once["willow"]["treasury"]) == (8, {"iron": 4})
    assert once["willow"]["camp"]["specialisations"] == ["mine", "farm"]
    assert (once["willow"]["allies"], once["soeur_d_oree"]["allies"]) == (["owl", "soeur_d_oree"], ["willow"])


def test_importing_again_changes_only_what_changed_in_the_sheet():
    sheet = "Nom;Faction;Fer;Camp;Spécialisation;Patrouilles;Notes\nA;Nord;5;A1;Ferme;2;Ruiné\nB;Nord;1;;;;\n"
    factions = imported(document := {}, sheet)
    factions["a"] |= {"name": "Ada", "treasury": {"iron": 1}, "allies": [], "units": {"B2": {"patrol": 1}}}
    factions["b"]["allies"] = []
    factions["a"]["camp"]["specialisations"].append("mine")
    document["notes"]["factions"]["a"] += "\nVue au port"
    played = deepcopy(document)
    imported(document, sheet)
    assert document == played
    imported(document, sheet.replace("Ferme;2;Ruiné", "Jardin;3;Riche") + "C;Nord\n")
    assert factions["a"] == played["factions"]["a"] | {
        "camp": {"at": "A1", "specialisations": ["mine", "garden"]},
        "units": {"B2": {"patrol": 1}, "A1": {"patrol": 2}},
        "allies": ["c"],
    }
    assert document["notes"]["factions"]["a"] == "Vue au port\nRiche"
    imported(document, sheet, afresh=True)
    assert (factions["a"]["treasury"], factions["a"]["camp"]["specialisations"]) == ({"iron": 5}, ["farm"])
    imported(document, sheet.replace("A;Nord", "A;Sans faction"))
    assert (factions["a"]["allies"], factions["b"]["allies"], factions["a"].get("group")) == (
        ["c"],
        ["c"],
        None,
    )


def test_a_title_or_a_name_that_holds_a_headers_word_is_no_header():
    assert list(read("Liste des factions\n\nFaction\nClan Loup\nGuilde rouge\n")) == [
        "clan_loup",
        "guilde_rouge",
    ]
