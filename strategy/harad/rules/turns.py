"""Moves to the next step of a turn, and forecasts what a step would bring."""

from dataclasses import dataclass

from akeras.engine.news import News, NewsKind
from akeras.engine.order_context import OrderContext
from akeras.engine.text import say

from .cleanup import clean_up
from .constants import CLOSING_CAUSES, PHASES
from .economy.end_of_turn import EndOfTurn, Figures
from .economy.offers import describe_terms
from .labels import LABELS
from .movement.marching import PreviewDice, play_approved_marches
from .state import Line, Table
from .war.start import charge, open_battles
from .world import HaradWorld


def next_phase(world: HaradWorld, context: OrderContext) -> None:
    ending = world.table.phase
    if ending == "resolution":
        EndOfTurn(world, context).run()
        context.tell(say("Turn {turn} begins.", turn=world.turn), news=News(NewsKind.TURN))
        return
    world.table = Table(turn=world.turn, phase=PHASES[PHASES.index(ending) + 1])
    context.tell(say("Step: {phase}.", phase=LABELS[world.table.phase]))
    if ending == "planning":
        _lapse_offers(world, context)
        play_approved_marches(world, context)
        for faction in world.factions.values():
            faction.counter_orders = []
        open_battles(world, context)
        world.assaults = [assault for assault in world.assaults if assault.at in world.battles]
    elif ending == "setup":
        for place in sorted(world.battles):
            charge(world, place, context)


def _lapse_offers(world: HaradWorld, context: OrderContext) -> None:
    for offer in sorted(world.offers.values(), key=lambda offer: (offer.parties, offer.rank)):
        line = say("The offer of {who} to {other} lapses: {terms}.", terms=describe_terms(world, offer))
        context.tell(line(who=world.who(offer.sender), other=world.who(offer.to)), offer.parties)
    world.offers = {}


def after_marches(world: HaradWorld) -> HaradWorld:
    """The world if planning closed now and nobody were lost on the way."""
    ahead = world.clone()
    next_phase(ahead, OrderContext(PreviewDice()))
    clean_up(ahead)
    return ahead


@dataclass(frozen=True)
class TurnForecast:
    world: HaradWorld  # at the start of the next turn
    short: dict[str, dict[str, int]]  # the goods that each faction lacks for its upkeep
    figures: dict[tuple[str, str, str | None, str | None], Figures]

    def lines(self, key: str) -> list[Line]:
        statement = self.world.factions[key].statement
        return [line for line in (statement.lines if statement else []) if line.cause in CLOSING_CAUSES]


def forecast_turn(world: HaradWorld, only: str | None = None) -> TurnForecast:
    """Forecasts the end of the turn, without the marches and battles still to come."""
    ahead = world.clone()
    closing = end_turn_early(ahead, only)
    return TurnForecast(ahead, closing.short, closing.figures)


def end_turn_early(world: HaradWorld, only: str | None = None) -> EndOfTurn:
    # In a view, only the viewer has accounts.
    fed = [key for key, each in world.factions.items() if each.ledger and only in (None, key)]
    closing = EndOfTurn(world, OrderContext(PreviewDice()), fed)
    world.battles = {}
    closing.run()
    return closing
