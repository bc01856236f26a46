"""Connected groups of places, and well-spaced sites, on any kind of map."""

from collections.abc import Callable, Iterable


def islands(places: Iterable[str], around: Callable[[str], Iterable[str]]) -> list[list[str]]:
    """The groups of places that lead to each other, the largest first."""
    left, groups = dict.fromkeys(places), []
    while left:
        group = [left.popitem()[0]]
        for place in group:
            for other in around(place):
                if other in left:
                    del left[other]
                    group.append(other)
        groups.append(sorted(group))
    return sorted(groups, key=lambda group: (-len(group), group))


def spread(
    count: int, sites: Iterable[str], taken: Iterable[str], distance: Callable[[str, str], float]
) -> list[str]:
    """Up to that many sites, each as far as can be from those already taken."""
    room = dict.fromkeys(sites, float("inf"))
    chosen: list[str] = []
    latest = list(taken)
    while len(chosen) < count:
        for place in latest:
            room = {site: min(gap, distance(site, place)) for site, gap in room.items() if site != place}
        if not room:
            break
        latest = [max(room, key=room.__getitem__)]
        chosen += latest
    return chosen
