"""Makes a French sentence fit the names that fill it, so that the catalogue needs only one form of it."""

import re

# French joins these words to the name that follows: "d’Aldric", "au Tertre", "des Aulnes".
JOINING = re.compile(r"\b([Dd]e|[Qq]ue|à) \{(\w+)\}")
_CONTRACTED = {("de", "Le"): "du", ("de", "Les"): "des", ("à", "Le"): "au", ("à", "Les"): "aux"}
# A square such as "A2" keeps its "de", and so does an H, which may be aspirate.
_VOWEL = re.compile(r"[aàâeéèêiîoôuœ][^\W\d]|y[^\W\daeéiou]", re.IGNORECASE)

_BEFORE_A_VERB = r"(?:ne |se |y |[nsl]’)*"
# A faction that opens a clause, then its verb and the rest of its sentence.
CLAUSE = re.compile(r"(?:^|(?<=[.:] ))\{(?P<subject>who|attacker)\} (?!contre|et |à |ne sont)[^.:]+")
_VERB = re.compile(rf"(^\{{\w+\}} {_BEFORE_A_VERB}|, et | et n’)(\w+)")
_IRREGULAR = {
    "a": "ont",
    "est": "sont",
    "fait": "font",
    "doit": "doivent",
    "peut": "peuvent",
    "voit": "voient",
    "perd": "perdent",
    "met": "mettent",
    "rompt": "rompent",
}
_ENDINGS = {
    "prend": "prennent",
    "joint": "joignent",
    "tient": "tiennent",
    "it": "issent",
    "ra": "ront",
    "e": "ent",
}


def joined_to(word: str, name: str) -> str:
    article, _, rest = name.partition(" ")
    if rest and (contracted := _CONTRACTED.get((word, article.capitalize()))):
        return f"{contracted} {rest}"
    return f"{word[:-1]}’{name}" if word != "à" and _VOWEL.match(name) else f"{word} {name}"


def is_plural(name: str) -> bool:
    """Only its article tells: "Minas" and "Thomas" end as plurals do."""
    return name.lower().startswith("les ")


def plural_of(verb: str) -> str:
    regular = (verb.removesuffix(end) + plural for end, plural in _ENDINGS.items() if verb.endswith(end))
    return _IRREGULAR.get(verb) or next(regular, verb)


def in_the_plural(clause: str) -> str:
    """For example, "{who} voit son camp" becomes "{who} voient leur camp"."""
    clause = _VERB.sub(lambda found: found[1] + plural_of(found[2]), clause)
    return re.sub(r" ses ", " leurs ", re.sub(r" (son|sa) ", " leur ", clause))
