"""Invented names in French, which sound northern or southern by where they lie."""

from collections.abc import Iterator
from itertools import count
from random import Random

_NORTH = (
    "Bren Cal Dor Fal Gar Hal Lin Mar Nor Pel Ros Tar Thal Ver Wen Bel Cor Dun Lor Mel Ran Sel Tor Val",
    "wold mark dale helm dir las neth rond mir gond holt wen duin both mont lond",
)
_SOUTH = (
    "Kha Za Sha Ba Ma Na Qa Ra Ta Dja Su Ki Zi Mu Ja Sa Fa Da Nu Zu",
    "rim hir zan bar rûn dur kesh mat hara zir lûk shad mun rah biz tûm",
)
_REAL_WORDS = ("Sahara", "Sarah", "Vermont", "Dormir", "Belmont", "Mamat")
_LINKS = ("a", "e", "i", "o", "u")
_TITLES = {
    "forest": ("Bois de {}", "Forêt de {}"),
    "jungle": ("Jungle de {}",),
    "mountain": ("Monts {}", "Pics de {}"),
    "desert": ("Erg de {}", "Dunes de {}", "Reg de {}"),
    "swamp": ("Marais de {}", "Tourbière de {}"),
    "hills": ("Collines de {}", "Hauts de {}"),
    "snow": ("Neiges de {}",),
    "ash": ("Cendres de {}",),
    "ruins": ("Ruines de {}",),
    "oasis": ("Oasis de {}",),
    "heath": ("Lande de {}", "Friche de {}"),
    "sea": ("Mer de {}", "Golfe de {}", "Baie de {}"),
}


class Namer:
    def __init__(self, random: Random) -> None:
        self.random = random
        self.given = set(_REAL_WORDS)

    def root(self, southern: bool) -> str:
        root = next(name for name in self._candidates(southern) if name not in self.given)
        self.given.add(root)
        return root

    def name(self, sort: str, southern: bool) -> str:
        return self.random.choice(_TITLES.get(sort, ("{}",))).format(self.root(southern))

    def stretches(self, number: int) -> list[str]:
        """From the mouth upstream."""
        river = self.root(southern=False)
        if number > 4:
            return [f"{river} {rank}" for rank in range(1, number + 1)]
        return [title.format(river) for title in ("Bouches du {}", "Bas-{}", "Moyen-{}", "Haut-{}")[:number]]

    def _candidates(self, southern: bool) -> Iterator[str]:
        """Longer and longer, as the short ones run out."""
        heads, tails = (syllables.split() for syllables in (_SOUTH if southern else _NORTH))
        pick = self.random.choice
        for attempt in count():
            middle = "".join(pick("lrnm") + pick(_LINKS) for _ in range(attempt // 8))
            yield pick(heads) + middle + pick(tails)
