"""Sound input, spoiled a little: it gets past the first check, where noise would not."""

import os
import re
from copy import deepcopy
from io import BytesIO
from zipfile import ZipFile

ROUNDS = range(int(os.environ.get("AKERAS_FUZZ", "1")))
NUMBERS = [0, 1, 2, -1, 7, 1_000_000_000, 2**31, 2**63, 10**30, 1.5, 1e308, float("inf"), float("nan")]
TEXTS = [
    "",
    " ",
    "a.b",
    "{0}",
    "%s",
    "<i>",
    "\x00",
    "\ud800",
    "é" * 61,
    "a" * 600,
    "²",
    "ZZ999",
    "A0",
    "orga",
]
ODDITIES = [None, True, False, [], {}, [[]], [None], [{}], {"": 1}, {"a": {"b": []}}, *NUMBERS, *TEXTS]
SCRAPS = [
    b"",
    b"\x00",
    b"\xff",
    b'"',
    b"\n",
    b"{",
    b"[",
    b"&a ",
    b"*a",
    b"!!set ",
    b"<<: ",
    b"? ",
    b";",
    b"-",
]
FIGURES = [
    b"0",
    b"-0",
    b"1e999",
    b"1e-320",
    b"1e300",
    b"nan",
    b"9" * 30,
    b"9" * 5000,
    b"",
    b"5%",
    b"-7",
    b".",
]


def spots(value):
    """Each container, with each of its keys."""
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    return [spot for key in keys for spot in [(value, key), *spots(value[key])]]


def spoiled(document, random):
    document = deepcopy(document)
    for _ in range(random.choice([1, 1, 2])):
        if not (found := spots(document)):
            break
        (holder, key), (other, other_key) = random.choice(found), random.choice(found)
        alike = [each[at] for each, at in found if type(each[at]) is type(holder[key])]
        way = random.randrange(7)
        if way == 0:
            del holder[key]
        elif way == 1 and isinstance(holder, dict):
            holder[random.choice([*TEXTS, *[str(other_key)] * 10])] = holder.pop(key)
        elif way == 2:
            holder[key] = deepcopy(other[other_key])
        elif way in (3, 4):
            holder[key] = deepcopy(random.choice(NUMBERS if type(holder[key]) is int else alike))
        else:
            holder[key] = deepcopy(random.choice(ODDITIES))
    return document


def scratched(raw, random):
    if raw.startswith(b"PK") and random.random() < 0.8:
        return _scratched_inside(raw, random)
    for _ in range(random.choice([1, 1, 3])):
        start, numbers = random.randrange(len(raw) + 1), list(re.finditer(rb"\d+", raw))
        if numbers and random.random() < 0.5:
            number = random.choice(numbers)
            raw = raw[: number.start()] + random.choice(FIGURES) + raw[number.end() :]
        else:
            scrap = random.choice([*SCRAPS, raw[random.randrange(len(raw) + 1) :][:30]])
            raw = raw[:start] + scrap + raw[start + random.choice([0, 1, 8, len(raw)]) :]
    return raw


def _scratched_inside(raw, random):
    with ZipFile(BytesIO(raw)) as source, ZipFile(copy := BytesIO(), "w") as target:
        victim = random.choice([name for name in source.namelist() if "theme" not in name])
        for name in source.namelist():
            part = source.read(name)
            target.writestr(name, scratched(part, random) if name == victim else part)
    return copy.getvalue()
