"""The page that credits what Akeras ships and did not make."""

from collections import defaultdict
from functools import cache

from defusedxml import ElementTree
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from akeras.assets import sprites

from ..rulesets import rulesets_in_display_order

LIBRARY_AUTHORS = (
    "Andy Meneely, Aussiesim, Carl Olsen, Caro Asercion, Cathelineau, Catsu, DarkZaitzev, Delapouite, "
    "Faithtoken, Felbrigg, GeneralAce135, Guard13007, HeavenlyDog, Irongamer, John Colburn, John Redman, "
    "Kier Heyl, Lorc, Lord Berandas, Lucas, Pepijn Poolman, Pierre Leducq, PriorBlue, Quoting, Rihlsul, "
    "Sbed, SeregaCthtuf, Skoll, Sparker, SpencerDub, Starseeker, Viscious Speed, Willdabeast, Zajkonur, "
    "Zeromancer"
)


@cache
def icons_by_author() -> dict[str, dict[str, str]]:
    """Author → the icon's name on game-icons.net → the id of its symbol."""
    authors: dict[str, dict[str, str]] = defaultdict(dict)
    for sprite in sprites(settings.ASSETS / "static"):
        for symbol in ElementTree.fromstring(sprite.read_bytes()).iterfind("*[@data-from]"):
            authors[symbol.attrib["data-by"]][symbol.attrib["data-from"]] = symbol.attrib["id"]
    return dict(sorted(authors.items()))


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    games = [ruleset.credit for ruleset in rulesets_in_display_order() if ruleset.credit]
    context = {"authors": icons_by_author(), "library_authors": LIBRARY_AUTHORS, "games": games}
    return render(request, "table/credits.html", context)
