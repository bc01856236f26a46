"""The small charts of the odds."""

from math import ceil
from typing import Any

from django import template

from akeras.engine.text import percent

from ..dice.odds import Odds, mean

register = template.Library()
MAX_BARS = 24


@register.inclusion_tag("battles/odds.html")
def odds_chart(odds: Odds) -> dict[str, Any]:
    return {"odds": odds, "share": round(odds.attacker_wins * 100)}


@register.inclusion_tag("battles/spread.html")
def spread_chart(spread: list[float], label: str, side: str = "attack") -> dict[str, Any]:
    """`spread` is the chance of each number of losses, from 0 up. Long ones share their bars."""
    width = ceil(len(spread) / MAX_BARS)
    chances = {start: sum(spread[start : start + width]) for start in range(0, len(spread), width)}
    bars = [
        (start, percent(chance), round(100 * chance / max(chances.values())))
        for start, chance in chances.items()
    ]
    return {"bars": bars, "mean": mean(spread), "most": len(spread) - 1, "label": label, "side": side}
