"""What people type, made fit to compare and to keep."""

import re
import unicodedata


def plain(text: str) -> str:
    """Words as they are compared: no case, accent or punctuation."""
    spelled = unicodedata.normalize("NFKD", text.casefold().replace("œ", "oe").replace("æ", "ae"))
    return " ".join(re.findall(r"[^\W_]+", "".join(c for c in spelled if not unicodedata.combining(c))))


def tidy(text: object) -> str:
    """Words as they are kept: on one line, without what cannot be seen."""
    spaced = " ".join(unicodedata.normalize("NFC", str(text)).split())
    return "".join(c for c in spaced if unicodedata.category(c) not in ("Cc", "Cf", "Cs")).strip()
