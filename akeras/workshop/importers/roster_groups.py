"""The factions that a roster's cells name: none, one or several."""

import re
from collections.abc import Collection, Sequence

from akeras.engine.spelling import plain
from akeras.engine.text import listed, say

from .job import ImportJob
from .roster_columns import is_nothing, name_key

_KIND = "faction|nation|groupe?|equipe|team|guilde?|clan|alliance|allegeance|affiliation|preference"
_NO_FACTION = re.compile(
    rf"(?:(?:je suis|joueur|joueuse|personnage|faction) )?"
    rf"(?:(?:sans|aucune?|pas d|pas de|pas encore de|hors|no|without(?: a)?)(?: (?:{_KIND})s?)?"
    r"|ind[ei]pend[ae]nte?s?|indep|neutres?|neutral|solo|solitaires?|seule?|libres?|electron libre"
    r"|non(?: (?:affili|align)ee?s?)?|unaffiliated|unaligned|freelancer?|autres?|other|peu importe|0)"
    r"(?: e)?(?: s)?(?: (?:pour l instant|pour le moment|yet))?"
)
_PUNCTUATION = r"\s*[,;/+|]\s*"
_CONJUNCTION = r"(?i)\s+(?:et|and|&|-|–)\s+"


def _is_none(name: str) -> bool:
    bare = re.sub(r"\(.*?\)", "", name) or name
    return is_nothing(name) or bool(_NO_FACTION.fullmatch(plain(bare)))


def groups_in(lines: Sequence[str], named_alone: Collection[str], job: ImportJob) -> list[str]:
    """ "Sang et Or" is one name, unless a part of it is also some other row's whole faction."""
    whole = " ".join(lines)
    if _is_none(whole):
        return []
    pieces = [piece for line in lines for piece in re.split(_PUNCTUATION, line) if piece]
    finer = [re.split(_CONJUNCTION, piece) for piece in pieces]
    every = [part for parts in finer for part in parts]
    if len(every) < 2:
        return pieces
    likely = [
        part
        for piece, parts in zip(pieces, finer, strict=True)
        for part in (parts if any(name_key(each) in named_alone for each in parts) else [piece])
    ]
    parts = likely if len(likely) > 1 else every
    question = say("How many factions does “{cell}” name?", cell=whole[:80])
    options = {"one": say("Only one"), "several": listed(parts, " + ")}
    if job.choose(whole.casefold(), question, options, "several" if len(likely) > 1 else "one") == "one":
        return [whole]
    job.remarks.append(say("“{cell}” was read as {factions}.", cell=whole[:80], factions=options["several"]))
    return list({name_key(part): part for part in parts if not _is_none(part)}.values())
