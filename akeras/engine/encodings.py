"""Detects a file's encoding and decodes it."""

import chardet

from .refusals import Malformed
from .text import say

# Windows, the old Mac and the DOS form that Excel still offers.
ONE_BYTE = ("cp1252", "mac-roman", "cp850")
LIKELY = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", *ONE_BYTE)
PADDING = "\x1a\0"  # what old programs leave at the end of a file
NOT_TEXT = say("This is not a text file.")


def decode(raw: bytes) -> str:
    bare = raw.rstrip(PADDING.encode())
    # In UTF-16 and UTF-32, the last zeros are part of a character.
    found = chardet.detect(raw if 0 in bare else bare, include_encodings=LIKELY, max_bytes=len(raw) + 1)
    if not found["encoding"]:
        raise Malformed(NOT_TEXT)
    try:
        return raw.decode(found["encoding"]).rstrip(PADDING).lstrip("\ufeff")
    except UnicodeDecodeError:
        raise Malformed(NOT_TEXT) from None
