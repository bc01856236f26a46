"""Arithmetic on counts of units or goods. No result holds a zero."""

from collections.abc import Container, Iterable, Mapping
from typing import TypeVar

K = TypeVar("K", bound=str)


def only(counts: Mapping[K, int], kinds: Container[str]) -> dict[K, int]:
    return {kind: count for kind, count in counts.items() if count and kind in kinds}


def without(counts: Mapping[K, int], kinds: Container[str]) -> dict[K, int]:
    return {kind: count for kind, count in counts.items() if count and kind not in kinds}


def summed(tallies: Iterable[Mapping[K, int]]) -> dict[K, int]:
    result: dict[K, int] = {}
    for tally in tallies:
        for kind, count in tally.items():
            result[kind] = result.get(kind, 0) + count
    return {kind: count for kind, count in sorted(result.items()) if count}


def minus(counts: Mapping[K, int], taken: Mapping[K, int]) -> dict[K, int]:
    """Subtracts `taken`, and never goes below zero."""
    return {kind: count - taken.get(kind, 0) for kind, count in counts.items() if count > taken.get(kind, 0)}


def capped(counts: Mapping[K, int], most: Mapping[K, int]) -> dict[K, int]:
    return {kind: min(count, most[kind]) for kind, count in counts.items() if count and most.get(kind)}


def times(counts: Mapping[K, int], factor: int) -> dict[K, int]:
    return {kind: count * factor for kind, count in counts.items() if count * factor}


def size(counts: Mapping[K, int]) -> int:
    return sum(counts.values())


def first(counts: Mapping[K, int], number: int, in_order: Iterable[K]) -> dict[K, int]:
    """Takes up to `number` items, using up each kind before the next."""
    taken = {}
    for kind in in_order:
        if (count := min(number, counts.get(kind, 0))) > 0:
            taken[kind] = count
            number -= count
    return taken


def nearest(dividend: int, divisor: int) -> int:
    """Divides, and rounds to the nearest. A half goes up."""
    return (2 * dividend + divisor) // (2 * divisor)


def divide_up(dividend: int, divisor: int) -> int:
    """Divides, and rounds up."""
    return (dividend + divisor - 1) // divisor
