"""The text of a file, whichever program saved it."""

import codecs
import re
from collections.abc import Iterable

from .refusals import Malformed
from .text import say

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
# Windows, the old Mac and the DOS form that Excel still offers.
_ONE_BYTE = ("cp1252", "mac_roman", "cp850")
_LIKELY_IN_A_WORD = re.compile(r"(?<=[A-Za-z])[éèêëàâçîïôöùûüœæñáíóúä’]|\b[ÉÈÀÇŒÎéèàœ]|(?<=[A-Z])[ÉÈÊ]")


def decode(raw: bytes) -> str:
    marked = [encoding for mark, encoding in _MARKS.items() if raw.startswith(mark)]
    if not marked and raw[:200].count(0) > len(raw[:200]) / 3:
        marked = ["utf-16-le" if raw[0] else "utf-16-be"]
    texts = _decodings(raw, marked[:1] or ["utf-8"]) or ([] if marked else _decodings(raw, _ONE_BYTE))
    if not texts or "\0" in texts[0].rstrip("\0"):
        raise Malformed(say("This is not a text file."))
    text = max(texts, key=lambda text: len(_LIKELY_IN_A_WORD.findall(text[:200_000])))
    return text.rstrip("\x1a\0").lstrip("\ufeff")


def _decodings(raw: bytes, encodings: Iterable[str]) -> list[str]:
    texts = []
    for encoding in encodings:
        try:
            texts.append(raw.decode(encoding))
        except UnicodeDecodeError:
            continue
    return texts
