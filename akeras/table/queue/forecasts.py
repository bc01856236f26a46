"""Each process keeps the last forecast of each plan, so that a new order plays only itself."""

from collections.abc import Sequence
from typing import Any

from akeras.engine.plans import Forecast, Plan, Waiting
from akeras.engine.viewers import Viewer
from akeras.engine.world import W

from ..models import Campaign

# `Plan` uses one only if it has the same world and the same first orders, so none is ever out of date.
_last: dict[tuple[int, bool, str], Forecast[Any]] = {}


def last_forecast(campaign: Campaign, viewer: Viewer, faction: str) -> Forecast[Any] | None:
    return _last.get((campaign.pk, viewer.is_orga, faction))


def forecast_plan(
    campaign: Campaign, viewer: Viewer, faction: str, view: W, waiting: Sequence[Waiting[W]]
) -> Forecast[W]:
    forecast = Plan(view, waiting, last_forecast(campaign, viewer, faction)).forecast()
    _last[campaign.pk, viewer.is_orga, faction] = forecast
    return forecast
