"""Sound input, spoiled a little: it gets past the first check, where noise would not."""

import re
from copy import deepcopy
from io import BytesIO
from zipfile import ZipFile

from hypothesis import strategies as st

NUMBERS = st.integers(-1, 12) | st.sampled_from([10**9, 2**31, 2**63, 10**30]) | st.integers() | st.floats()
TEXTS = st.text(max_size=8) | st.sampled_from(
    [" ", "a.b", "{0}", "%s", "<i>", "\x00", "\ud800", "é" * 61, "a" * 600, "²", "ZZ999", "A0", "orga"]
)
VALUES = st.recursive(
    st.none() | st.booleans() | NUMBERS | TEXTS,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(TEXTS, inner, max_size=2),
    max_leaves=3,
)
SCRAPS = st.binary(max_size=3) | st.sampled_from(
    [b"\x00", b"\xff", b'"', b"\n", b"{", b"[", b"&a ", b"*a", b"!!set ", b"<<: ", b"? ", b";", b"-"]
)
FIGURES = NUMBERS.map(lambda number: str(number).encode()) | st.sampled_from(
    [b"-0", b"1e999", b"1e-320", b"1e300", b"9" * 5000, b"", b"5%", b"."]
)


def spots(value):
    """Each container, with each of its keys."""
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    return [spot for key in keys for spot in [(value, key), *spots(value[key])]]


@st.composite
def spoiled(draw, document):
    """One or two of its values dropped, renamed or replaced."""
    document = deepcopy(document)
    for _ in range(draw(st.integers(1, 2))):
        if not (found := spots(document)):
            break
        # Hypothesis leans to the first, and a file begins with the fields that are always refused.
        holder, key = draw(st.sampled_from(found[::-1]))
        values = [each[at] for each, at in found]
        alike = st.sampled_from([value for value in values if type(value) is type(holder[key])])
        way = draw(st.sampled_from(["alike", "any", "drop", "rename"]))
        if way == "drop":
            del holder[key]
        elif way == "rename" and isinstance(holder, dict):
            holder[draw(st.sampled_from([str(at) for _, at in found]) | TEXTS)] = holder.pop(key)
        elif way == "alike":
            holder[key] = deepcopy(draw(NUMBERS if type(holder[key]) is int else alike))
        else:
            holder[key] = deepcopy(draw(VALUES | st.sampled_from(values)))
    return document


@st.composite
def scratched(draw, raw):
    """A few of its figures or bytes replaced."""
    for _ in range(draw(st.integers(1, 3))):
        numbers = [match.span() for match in re.finditer(rb"\d+", raw)]
        if numbers and draw(st.booleans()):
            (start, end), scrap = draw(st.sampled_from(numbers)), draw(FIGURES)
        else:
            places = st.integers(0, len(raw))
            start, scrap = draw(places), draw(SCRAPS | places.map(lambda at, raw=raw: raw[at : at + 30]))
            end = start + draw(st.sampled_from([0, 1, 8, len(raw)]))
        raw = raw[:start] + scrap + raw[end:]
    return raw


@st.composite
def scratched_inside(draw, archive):
    """A sound archive with one scratched member."""
    with ZipFile(BytesIO(archive)) as source, ZipFile(copy := BytesIO(), "w") as target:
        victim = draw(st.sampled_from([name for name in source.namelist() if "theme" not in name]))
        for name in source.namelist():
            part = source.read(name)
            target.writestr(name, draw(scratched(part)) if name == victim else part)
    return copy.getvalue()
