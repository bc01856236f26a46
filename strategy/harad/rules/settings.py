"""House rules: the rulings that a campaign may change, and every number that the rulebook leaves out."""

from typing import Annotated, Literal

from pydantic import Field, StrictInt

from akeras.engine import world

Figure = Annotated[StrictInt, Field(ge=0, le=10_000)]
Divisor = Annotated[StrictInt, Field(ge=1, le=10_000)]
Percentage = Annotated[StrictInt, Field(ge=0, le=100)]


class Settings(world.Settings):
    fog: Literal["open", "strict"]
    marches: Literal["together", "at_once"]
    taxed: Literal["exploited", "owned"] = "exploited"
    caught_may_decline: bool = False
    pikes: Literal["matched", "all"] = "matched"
    show_ranking: bool = False

    garrison: Figure = 3
    crowns_per_gold: Figure = 100
    food_per_boat: Figure = 2
    lost_on: Annotated[StrictInt, Field(ge=0, le=5)] = 1
    galley_power: Figure = 3
    galley_room: Divisor = 4
    spy_actions: Divisor = 1

    iron_per_loss: Figure = 1
    losses_per_prisoner: Divisor = 2
    opening_bonus: Figure = 1
    loser_loses: Percentage = 50
    winner_loses: Percentage = 25

    # What the console proposes; the ORGA has the last word on each.
    caravan_step_price: Figure = 20
    toll_price: Figure = 20
    spy_price: Figure = 100
    research_price: Figure = 500
    harm_size: Divisor = 1
    harm_turns: Annotated[StrictInt, Field(ge=1, le=1000)] = 2

    planning_minutes: Divisor = 60
    setup_minutes: Divisor = 30
    instances_minutes: Divisor = 60
    resolution_minutes: Divisor = 60

    implied = {"fog": "open", "marches": "together"}

    def minutes_of(self, phase: str) -> int:
        minutes: int = getattr(self, f"{phase}_minutes")
        return minutes
