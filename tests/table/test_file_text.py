"""What a campaign file's text becomes."""

import pytest

from akeras.engine.encodings import decode
from akeras.engine.refusals import Malformed
from akeras.engine.schema import coerce_to_type
from akeras.table import files
from strategy.harad.rules.world import HaradWorld
from strategy.jis.rules.world import JisWorld

from ..maps.samples import ROSTER


def world(text):
    return JisWorld.from_document(
        coerce_to_type(JisWorld, files.parse(f"akeras: 1\nrules: jis\ngrid: ..\n{text}".encode()))
    )


@pytest.mark.parametrize(
    "name", ["010", "1:30", "1.10", "0x1F", "1_000", "+33", "1.0e+3", "1:30.5", ".inf", "-0", "007"]
)
def test_a_name_or_a_key_that_looks_like_a_number_stays_as_it_was_typed(name):
    read = world(f"name: {name}\nfactions: {{010: {{allies: [011]}}, 011: {{}}}}")
    assert (read.name, read.factions["011"].allies) == (name, ["010"])
    assert JisWorld.from_document(files.parse(files.as_yaml(read.document()).encode())) == read


def test_a_count_is_decimal_or_refused():
    assert world("factions: {a: {notoriety: 010, bonus: 1_000}}").factions["a"].standing == 1010
    for count in ("1:30", "1.10", "1.000"):
        with pytest.raises(Malformed, match=f"notoriety: A whole number is expected, not '?{count}"):
            world(f"factions: {{a: {{notoriety: {count}}}}}")
    assert coerce_to_type(str, files.parse(b'{"name": 1.10}')["name"]) == "1.10"


def test_a_long_or_deep_yaml_file_is_refused_before_anything_is_built(monkeypatch):
    monkeypatch.setattr(files, "MOST_IN_YAML", 500)
    monkeypatch.setattr(files.yaml, "load", lambda *given: pytest.fail("It was loaded."))
    with pytest.raises(Malformed, match="more than 500 values"):
        files.parse(b"a: [" + b"1, " * 600 + b"]")
    with pytest.raises(Malformed, match="levels deep"):
        files.parse(b"a: " + b"[" * 100)


@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac_roman", "cp850"],
)
def test_text_is_read_in_each_likely_encoding(encoding):
    text = ROSTER.replace("œ", "oe").replace("’", "'")  # DOS has neither
    assert decode(text.encode(encoding)) == text


def test_a_shape_keeps_its_numbers_however_they_were_spelled():
    text = b"akeras: 1\nrules: harad\nterritories: {a: {shape: [[0.50, 0], [010, 0], [9.10, 8.0]]}}"
    spelled, usual = (
        HaradWorld.from_document(coerce_to_type(HaradWorld, files.parse(each))).document()
        for each in (text, text.replace(b"0.50", b"0.5").replace(b"010", b"10").replace(b"9.10", b"9.1"))
    )
    assert files.as_yaml(spelled) == files.as_yaml(usual)
