"""Reads and writes campaign and case files, in YAML or JSON."""

import json
import re
from collections.abc import Hashable
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml

from akeras.engine.documents import Document
from akeras.engine.encodings import decode
from akeras.engine.numerals import SpelledFloat, SpelledInt, read_float, read_int
from akeras.engine.refusals import Malformed
from akeras.engine.text import say

LARGEST_FILE = 100 * 1024 * 1024
MOST_VALUES = 2_000_000
MOST_IN_YAML = 1_000_000  # keys and values: YAML is some twenty times slower to read than JSON
DEEPEST = 40
LONGEST_NUMBER = 1000  # in bits: Python would refuse to print a much longer one in a message
TOO_DEEP = say("The file is nested more than {depth} levels deep.", depth=DEEPEST)
TOO_MANY = say("The file holds more than {count} values.")
TWICE = say("“{key}” is listed twice.")
ZIPPED = say("This is a zip or a workbook. A backup goes to Backups, and a list or a map to the workshop.")
MERGE = "tag:yaml.org,2002:merge"
TAB_WIDTHS = (2, 4, 8)
FENCED = re.compile(r"\s*```\w*\s*\n(.*)\n```\s*", re.DOTALL)
# The margin of a line, with its first key; and the blanks that end a line.
LAYOUT = re.compile(
    r'^[ \t\xa0]*(?:-[ \t\xa0]+)?(?:[\w."-]+[ \xa0]?:[ \t\xa0]*)?|(?<![ \t])[ \t]+(?=\r?$)', re.MULTILINE
)


class _TooLarge(Malformed):
    """The file is too large, so it is not parsed again with other indentation."""


class _Loader(yaml.CSafeLoader):
    """Keys and dates stay text, and a repeated key is an error instead of a silent loss."""

    def construct_mapping(self, node: Any, deep: bool = False) -> dict[Hashable, Any]:
        if not isinstance(node, yaml.MappingNode):  # only a tag such as !!map can bring this about
            return super().construct_mapping(node, deep)
        seen = set()
        for key, _ in node.value:
            if key.tag == MERGE:
                continue
            place = str(say("line {number}", number=key.start_mark.line + 1))
            if not isinstance(key, yaml.ScalarNode):
                raise Malformed(say("A key must be plain text."), place)
            if key.value in seen:
                raise Malformed(TWICE(key=key.value), place)
            seen.add(key.value)
        self.flatten_mapping(node)
        # Without the repeats that merges bring, which could otherwise double at each level.
        node.value = list({key.value: (key, value) for key, value in node.value}.values())
        return {key.value: self.construct_object(value, deep) for key, value in node.value}


_Loader.add_constructor("tag:yaml.org,2002:timestamp", _Loader.yaml_constructors["tag:yaml.org,2002:str"])
_Loader.add_constructor("tag:yaml.org,2002:int", lambda loader, node: read_int(node.value))
_Loader.add_constructor("tag:yaml.org,2002:float", lambda loader, node: read_float(node.value))
for _tag in ("binary", "omap", "pairs", "set"):  # JSON has none of them
    del _Loader.yaml_constructors[f"tag:yaml.org,2002:{_tag}"]


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.ScalarNode:
        # YAML reads these three as line breaks unless they are escaped.
        escaped = any(character in text for character in "\x85\u2028\u2029")
        return self.represent_scalar(
            "tag:yaml.org,2002:str", text, '"' if escaped else "|" if "\n" in text else None
        )


_Dumper.add_representer(str, _Dumper.represent_text)
_Dumper.add_representer(SpelledInt, lambda dumper, number: dumper.represent_int(int(number)))
_Dumper.add_representer(SpelledFloat, lambda dumper, number: dumper.represent_float(float(number)))


def read_file(path: Path) -> Document:
    return parse(read_bytes(path, LARGEST_FILE))


def read_bytes(path: Path, largest: int) -> bytes:
    """Reads at most one byte past the limit, so that the caller can tell that the file is too large."""
    try:
        with path.open("rb") as file:
            return file.read(largest + 1)
    except OSError as error:
        raise Malformed(say("The file cannot be read ({cause}).", cause=error.strerror)) from None


def parse(raw: bytes) -> Document:
    if len(raw) > LARGEST_FILE:
        raise Malformed(say("The file is larger than {size} MB.", size=LARGEST_FILE // 2**20))
    if raw.startswith(b"PK\x03\x04"):
        raise Malformed(ZIPPED)
    try:
        document = _parse_as_typed(decode(raw))
    except RecursionError:
        raise Malformed(TOO_DEEP) from None
    if document is None:
        raise Malformed(say("The file is empty."))
    if not isinstance(document, dict):
        raise Malformed(say("The file must hold names and values, such as “name: My campaign”."))
    check_shape(document)
    return document


def _parse_as_typed(text: str) -> Any:
    """YAML forbids the tabs that editors put in margins, and the no-break spaces that web pages do."""
    text = fenced[1] if (fenced := FENCED.fullmatch(text)) else text
    if "\n\xa0" in text:
        text = _respaced(text, tab_width=0)
    try:
        return _parse_text(text)
    except _TooLarge:
        raise
    except Malformed:
        readings = []
        for respaced in {_respaced(text, width) for width in TAB_WIDTHS} - {text}:
            with suppress(Malformed):
                readings.append(_parse_text(respaced))
        if not readings and "\t" in text:
            _parse_text(_respaced(text, TAB_WIDTHS[1]))  # names the fault that is not a tab
        if not readings:
            raise
    if any(reading != readings[0] for reading in readings):
        line = text.count("\n", 0, text.index("\t")) + 1
        problem = say("Tabs and spaces are mixed, so the depth of this line is in doubt. Use spaces only.")
        raise Malformed(problem, str(say("line {number}", number=line)))
    return readings[0]


def _respaced(text: str, tab_width: int) -> str:
    def spaced(blanks: re.Match[str]) -> str:
        plain = blanks[0].replace("\xa0", " ")
        return plain.expandtabs(tab_width) if tab_width else plain

    return LAYOUT.sub(spaced, text)


def _parse_text(text: str) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_each_key_once, parse_float=read_float)
    except ValueError:
        pass  # YAML reads nearly all JSON too, and says where it fails
    try:
        _measure(text)
        return yaml.load(text, _Loader)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        last = text.count("\n") or text.count("\r")  # libyaml puts the end of the file on a line of its own
        place = str(say("line {number}", number=min(mark.line, last) + 1)) if mark else ""
        raise Malformed(say("This is neither YAML nor JSON ({cause}).", cause=error.problem), place) from None
    except (yaml.YAMLError, ValueError, LookupError) as error:
        cause = str(error).splitlines()[0][:120]
        raise Malformed(say("This is neither YAML nor JSON ({cause}).", cause=cause)) from None


def _measure(text: str) -> None:
    """Checks size and depth first: the loader is slow on a long file, and overflows on a deep one."""
    depth = counted = 0
    for event in iter(yaml.CSafeLoader(text).get_event, None):
        if isinstance(event, yaml.CollectionEndEvent):
            depth -= 1
            continue
        depth += isinstance(event, yaml.CollectionStartEvent)
        counted += 1
        if depth > DEEPEST + 1:
            raise _TooLarge(TOO_DEEP)
        if counted > MOST_IN_YAML:
            raise _TooLarge(TOO_MANY(count=MOST_IN_YAML))


def _each_key_once(pairs: list[tuple[str, Any]]) -> Document:
    mapping: Document = {}
    for key, value in pairs:
        if key in mapping:
            raise Malformed(TWICE(key=key))
        mapping[key] = value
    return mapping


def check_shape(document: Any) -> None:
    """An alias counts each time that it is used, so a small file cannot unfold into a huge one."""
    waiting, counted = [(document, 0)], 0
    while waiting:
        value, depth = waiting.pop()
        if depth > DEEPEST:
            raise Malformed(TOO_DEEP)
        if isinstance(value, dict | list):
            inner = [*value, *value.values()] if isinstance(value, dict) else value
            counted += len(value)
            if counted > MOST_VALUES:
                raise Malformed(TOO_MANY(count=MOST_VALUES))
            waiting += [(each, depth + 1) for each in inner]
        elif isinstance(value, int) and value.bit_length() > LONGEST_NUMBER:
            raise Malformed(say("A number is far too large."))
        elif (
            isinstance(value, str) and not value.isascii() and value != value.encode(errors="ignore").decode()
        ):
            raise Malformed(say("This text holds a control character."))


def as_yaml(document: Document) -> str:
    return yaml.dump(
        document, Dumper=_Dumper, allow_unicode=True, sort_keys=False, default_flow_style=None, width=110
    )


def as_json(document: object) -> str:
    return json.dumps(document, ensure_ascii=False, indent=2)
