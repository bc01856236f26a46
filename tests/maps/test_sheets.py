"""Workbooks of both kinds, and the grids painted in them."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import odfdo
import pytest
from openpyxl.styles import Color

from akeras.engine.refusals import Malformed
from akeras.workshop.importers import sheets
from akeras.workshop.importers.job import AnswerNeeded, ImportJob
from tests.maps.readers import read_map, read_roster

from .workbooks import BLUE, GREEN, xlsx


def rewritten(raw, part, change):
    with ZipFile(BytesIO(raw)) as source, ZipFile(copy := BytesIO(), "w", ZIP_DEFLATED) as target:
        for name in source.namelist():
            target.writestr(name, change(source.read(name)) if name == part else source.read(name))
    return copy.getvalue()


def ods(rows, columns=""):
    """With the endless last row and columns that LibreOffice writes."""
    document = odfdo.Document("spreadsheet")
    for name, colour in (("green", GREEN), ("blue", BLUE)):
        document.insert_style(odfdo.Style("table-cell", name, background_color=colour), automatic=True)
    rest = '<table:table-cell table:style-name="Default" table:number-columns-repeated="16000"/>'
    rows = [*rows, ('table:number-rows-repeated="1048000"', "")]
    body = "".join(f"<table:table-row {given}>{cells}{rest}</table:table-row>" for given, cells in rows)
    document.body.clear()
    document.body.append(odfdo.Element.from_tag(f'<table:table table:name="F">{columns}{body}</table:table>'))
    document.save(saved := BytesIO())
    return saved.getvalue()


def cell(text="", given=""):
    if not text:
        return f"<table:table-cell {given}/>"
    return f'<table:table-cell office:value-type="string" {given}><text:p>{text}</text:p></table:table-cell>'


def grid(raw, **answers):
    reading = ImportJob(answers)
    return read_map(raw, reading)["grid"].split(), " ".join(map(str, reading.remarks))


@pytest.mark.parametrize(
    "raw",
    [
        xlsx(
            [["Nom", "Fer", "Faction"], ["Iris", 2, "Nord"], ["Noé", "=B2+1"]], merged=["C2:C3"], hidden=[3]
        ),
        ods(
            [
                ("", cell("Nom") + cell("Fer") + cell("Faction")),
                (
                    "",
                    cell("Iris").replace(
                        "<text:p>", "<office:annotation><text:p>Payé</text:p></office:annotation><text:p>"
                    )
                    + cell(given='office:value-type="float" office:value="2"')
                    + cell("Nord", 'table:number-rows-spanned="2"'),
                ),
                (
                    'table:visibility="collapse"',
                    cell("Noé") + cell(given='table:formula="of:=[.B2]+1"') + "<table:covered-table-cell/>",
                ),
            ]
        ),
    ],
    ids=["xlsx", "ods"],
)
def test_a_hidden_row_and_a_formula_with_no_value_are_told(raw):
    reading = ImportJob()
    assert read_roster(raw, reading) == {
        "iris": {"name": "Iris", "treasury": {"iron": 2}, "allies": ["noe"], "group": "Nord"},
        "noe": {"name": "Noé", "allies": ["iris"], "group": "Nord"},
    }
    remarks = " ".join(map(str, reading.remarks))
    assert "no stored value: B3." in remarks and "Hidden rows were read too: 3." in remarks
    assert list(read_roster(raw, ImportJob({"hidden": "skip"}))) == ["iris"]


def test_a_name_that_is_a_formula_with_no_value_is_refused_with_its_cause():
    with pytest.raises(Malformed, match="row 2: Formulas with no stored value: A2"):
        read_roster(xlsx([["Nom", "Fer"], ["=Z1", 2]]), ImportJob())


def test_a_blank_row_inside_a_map_is_kept_unless_every_other_row_is_blank():
    raw = "route,route,route\n,,\nrivière,pont,rivière\n".encode()
    assert grid(raw) == (["===", "...", "~=~"], "Blank rows of the map, kept as plain ground: 2.")
    assert grid(raw, **{"blank rows": "layout"})[0] == ["===", "~=~"]
    assert grid(b"=,=\n\n~,~\n\nP,V\n")[0] == grid(b"=,=\r\r\n~,~\r\r\nP,V\r\r\n")[0] == ["==", "~~", "PV"]


def test_cells_merged_along_a_row_are_filled_and_a_merged_title_is_not():
    rows = [["Carte du val"], ["rivière"], ["route", None, "port"]]
    assert grid(xlsx(rows, merged=["A1:C1", "A2:C2", "A3:B3"])) == (
        ["~~~", "==P"],
        "Not taken as part of the map: Carte du val.",
    )
    river = cell("rivière", 'table:number-columns-spanned="3"') + "<table:covered-table-cell/>" * 2
    raw = ods(
        [("", river), ('table:number-rows-repeated="2"', cell("route", 'table:number-columns-repeated="3"'))]
    )
    assert grid(raw)[0] == ["~~~", "===", "==="]


PAINT = {f"{column}{row}": BLUE if column == "B" else GREEN for column in "ABC" for row in (1, 2, 3)}
BLUE_CELL = cell(given='table:style-name="blue"')


@pytest.mark.parametrize(
    "raw",
    [
        xlsx([[None, None, "P"]], PAINT),
        ods(
            [
                ("", cell() + BLUE_CELL + cell("P")),
                ('table:number-rows-repeated="2"', cell() + BLUE_CELL + cell()),
            ],
            '<table:table-column table:default-cell-style-name="green" table:number-columns-repeated="3"/>',
        ),
    ],
    ids=["xlsx", "ods"],
)
def test_each_colour_of_a_painted_sheet_is_asked(raw):
    with pytest.raises(AnswerNeeded, match=r"green \(#00b050, × 5\), first seen at A1"):
        read_map(raw, reading := ImportJob())
    assert list(reading.choices) == [GREEN, BLUE]
    assert grid(raw, **{GREEN: "wild", BLUE: "river"})[0] == [".~P", ".~.", ".~."]


def test_a_key_beside_a_painted_map_answers_for_its_colours_and_theme_colours_are_told_apart():
    rows = [[None] * 5 + ["Forêt"], [None] * 5 + ["Rivière"]]
    assert grid(xlsx(rows, PAINT | {"E1": GREEN, "E2": BLUE}))[0] == [".~."] * 3
    themed = {
        "A1": Color(theme=4),
        "B1": Color(theme=4, tint=0.6),
        "A2": Color(theme=0),
        "B2": Color(indexed=10),
    }
    assert sheets.read_sheets(xlsx([], themed))["Feuille"].colours == {
        (0, 0): "#4f81bd",
        (0, 1): "#b9cde5",
        (1, 1): "#ff0000",
    }


def test_a_huge_workbook_is_refused_before_it_is_parsed(monkeypatch):
    rows = (b"<row>" + b'<c t="n"><v>1</v></c>' * 400 + b"</row>") * 800
    raw = rewritten(
        xlsx([["Nom"]]),
        "xl/worksheets/sheet1.xml",
        lambda part: part.replace(b"</sheetData>", rows + b"</sheetData>"),
    )
    monkeypatch.setattr(sheets, "read_xlsx", lambda raw: pytest.fail("It was parsed."))
    with pytest.raises(Malformed, match="300000 cells"):
        sheets.read_sheets(raw)


@pytest.mark.parametrize(
    "content",
    [
        cell("x", 'table:number-columns-repeated="400"'),
        cell(given='table:style-name="blue" table:number-columns-repeated="400"'),
    ],
    ids=["text", "colour"],
)
def test_a_few_bytes_that_repeat_millions_of_cells_are_refused(content):
    with pytest.raises(Malformed, match="300000 cells"):
        sheets.read_sheets(ods([('table:number-rows-repeated="20000"', content)]))
