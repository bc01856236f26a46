"""Normalises typed text, for comparing and for storing."""

import re
import unicodedata


def plain(text: str) -> str:
    """Removes case, accents and punctuation, for comparing."""
    spelled = unicodedata.normalize("NFKD", text.casefold().replace("œ", "oe").replace("æ", "ae"))
    return " ".join(re.findall(r"[^\W_]+", "".join(c for c in spelled if not unicodedata.combining(c))))


def tidy(text: object) -> str:
    """Puts the text on one line and removes invisible characters, for storing."""
    spaced = " ".join(unicodedata.normalize("NFC", str(text)).split())
    return "".join(c for c in spaced if unicodedata.category(c) not in ("Cc", "Cf", "Cs")).strip()
