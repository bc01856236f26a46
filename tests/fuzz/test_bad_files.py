"""Inputs that once crashed a reader or held it for ever."""

from io import BytesIO
from zipfile import ZipFile

import pytest

from akeras.engine.refusals import Malformed
from akeras.table.files import parse
from akeras.workshop.importers.sheets import read_sheets

from ..maps.samples import workbook


@pytest.mark.parametrize("value", ["!!set", "!!set {a}", "!!map a", "!!binary YQ==", "!!timestamp [a]"])
def test_a_yaml_tag_that_no_campaign_uses_is_refused_with_its_line(value):
    with pytest.raises(Malformed, match="line 2"):
        parse(f"akeras: 1\nname: {value}".encode())


def test_a_number_too_long_to_print_is_refused():
    with pytest.raises(Malformed, match="far too large"):
        parse(b"name: 0x" + b"f" * 5000)


def test_a_workbook_that_names_an_endless_row_is_refused():
    with (
        ZipFile(BytesIO(workbook(Carte=[["."], ["~"]]))) as sound,
        ZipFile(damaged := BytesIO(), "w") as copy,
    ):
        for name in sound.namelist():
            copy.writestr(name, sound.read(name).replace(b'<row r="2"', b'<row r="99999999999999"'))
    with pytest.raises(Malformed, match="at most 20"):
        read_sheets(damaged.getvalue())
