"""The end of a turn: annexations, harvest, upkeep, then the new turn. Each line can be amended."""

from collections.abc import Collection, Mapping
from typing import Any

from akeras.engine.news import News, NewsKind
from akeras.engine.order_context import OrderContext
from akeras.engine.schema import Ref, add
from akeras.engine.text import say

from ..bonuses import on_nation
from ..cleanup import clean_up
from ..constants import HARMS, ClosingCause
from ..counts import capped, first, minus, only, size, summed, times, without
from ..movement.raids import annexations, raids
from ..state import Claim, Line, Statement, Table
from ..troops import drown
from ..world_state import HaradState
from .famine import starving
from .production import loot_from, prisoners_upkeep, production, tax, upkeep, work_of

Figures = Mapping[Any, int]


class EndOfTurn:
    def __init__(self, world: HaradState, context: OrderContext, fed: Collection[str] | None = None) -> None:
        """`fed` narrows the harvest and the upkeep to the factions whose stores are known."""
        self.world, self.context = world, context
        self.fed = list(world.factions if fed is None else fed)
        self.amended = {amendment.line: amendment.counts for amendment in world.amendments}
        self.short: dict[str, dict[str, int]] = {}
        # Of each line, as an amendment would give them. An upkeep's is what is due, not what is paid.
        self.figures: dict[tuple[str, str, str | None, str | None], Figures] = {}

    def run(self) -> None:
        world = self.world
        for key in world.factions:
            self._explain_corrections(key)
        # Raids are judged, and burners paid, before any land changes hands.
        raided = raids(world)
        for place in sorted(raided):
            self._pay_burner(raided[place])
        self._annex()
        self._harvest(raided)
        self._report_idle_waylays()
        # Escorts eat and starve like the others, so they are counted where they return.
        self._bring_back_escorts()
        for key in self.fed:
            self._feed_units(key)
            self._feed_prisoners(key)
        self._deliver_caravans()
        for key in self.fed:
            money, income = world.catalogue.money, on_nation(world, key, "income")
            self._gain(key, "tax", {money: tax(world, key)})
            self._gain(key, "wealth", {money: world.factions[key].wealth + income})
        self._start_next_turn()

    def _figures(self, key: str, cause: str, usual: Figures, at: str | None, other: str | None) -> Figures:
        line = key, cause, at, other
        self.figures[line] = self.amended.get(line, usual)
        return self.figures[line]

    def _write(
        self, key: str, cause: ClosingCause, counts: Figures, at: str | None = None, other: str | None = None
    ) -> None:
        self.world.book(key, cause, counts, at, other, amended=(key, cause, at, other) in self.amended)

    def _gain(
        self, key: str, cause: ClosingCause, usual: Figures, at: str | None = None, other: str | None = None
    ) -> None:
        self._write(
            key,
            cause,
            only(self._figures(key, cause, usual, at, other), self.world.catalogue.goods),
            at,
            other,
        )

    def _explain_corrections(self, key: str) -> None:
        """Writes a line for what the ORGA gave or took, which no other line accounts for."""
        faction = self.world.factions[key]
        if ledger := faction.ledger:
            catalogue, goods = self.world.catalogue, Ref(("goods",), or_removed=True)
            counted = summed(line.counts for line in ledger.lines)
            moves = {item: count for item, count in counted.items() if catalogue.accepts(goods, item)}
            before = summed([faction.treasury, times(moves, -1)])
            if not ledger.opening and not faction.statement:
                # The workshop gives a nation its first treasury after its books are opened.
                ledger.opening = {good: count for good, count in before.items() if count > 0}
            if gap := summed([before, times(ledger.opening, -1)]):
                ledger.lines.append(Line(cause="orga", counts=gap))

    def _annex(self) -> None:
        world = self.world
        for place, claim in annexations(world).items():
            former = world.territories[place].owner
            holds = "territory" in self._figures(claim.by, "annexation", {"territory": 1}, place, former)
            self._write(claim.by, "annexation", {"territory": int(holds)}, place, former)
            if holds:
                world.change(place, owner=claim.by, exploited=False)
                # A harm done to a garrison ends with it.
                world.modifiers = {
                    key: each
                    for key, each in world.modifiers.items()
                    if (each.of, each.at, each.effect) != (None, place, "power") or each.source not in HARMS
                }
                if former:
                    world.book(former, "land_lost", {"territory": -1}, place, claim.by)
                kind = (
                    NewsKind.FALL if former and world.territories[place].kind == "city" else NewsKind.CONQUEST
                )
                line = say("{who} annexes {place}.", who=world.who(claim.by), place=world.place_name(place))
                self.context.tell(line, news=News.between(kind, place, [claim.by], [former]))

    def _pay_burner(self, raid: Claim) -> None:
        territory = self.world.territories[raid.at]
        if raid.deed == "scorch" and territory.exploited and territory.owner not in (None, raid.by):
            loot = loot_from(self.world, raid.at, self.world.catalogue.numbers.scorch_shares.value)
            self._gain(raid.by, "plunder", loot, raid.at, territory.owner)

    def _report_idle_waylays(self) -> None:
        world = self.world
        for claim in world.claims:
            if claim.deed == "waylay" and not claim.met:
                line = say("The troop of {who} at {place} has waylaid no caravan.", who=world.who(claim.by))
                self.context.tell(line(place=world.place_name(claim.at)), [claim.by])

    def _harvest(self, raided: Mapping[str, Claim]) -> None:
        world = self.world
        for place, territory in world.territories.items():
            raid = raided.get(place)
            scorched = bool(raid and raid.deed == "scorch")
            if territory.owner and territory.exploited and (raid or territory.owner in self.fed):
                goods = production(world, place)
                if not raid:
                    self._gain(territory.owner, "harvest", goods, place)
                elif scorched:
                    self._gain(territory.owner, "harvest", {}, place, raid.by)
                else:
                    loot = loot_from(world, place, world.catalogue.numbers.pillage_shares.value)
                    self._gain(territory.owner, "harvest", minus(goods, loot), place, raid.by)
                    if raid.by != territory.owner:
                        self._gain(raid.by, "plunder", loot, place, territory.owner)
                    line = say("{who} pillages {place}.", who=world.who(raid.by), place=territory.name)
                    news = News.between(NewsKind.RAID, place, [raid.by], [territory.owner])
                    self.context.tell(line, world.witnesses(raid.by, place), news=news)
            if territory.burnt != scorched:
                world.change(place, burnt=scorched)
        for key, faction in world.factions.items():
            units, ships = summed(faction.units.values()), world.catalogue.ships
            self._gain(key, "fishing", work_of(world, only(units, ships)))
            self._gain(key, "labour", work_of(world, without(units, ships)))

    def _bring_back_escorts(self) -> None:
        away: dict[tuple[str, str], dict[str, int]] = {}
        for caravan in self.world.caravans.values():
            if escort := caravan.escort:
                home = caravan.sender, escort.at
                away[home], caravan.escort = summed([away.get(home, {}), escort.units]), None
        for (key, place), units in sorted(away.items()):
            back = capped(units, self._figures(key, "escort", units, place, None))
            self.world.factions[key].place(place, back)
            self._write(key, "escort", back, place)

    def _feed_units(self, key: str) -> None:
        world, faction = self.world, self.world.factions[key]
        due = self._figures(key, "upkeep", upkeep(world, key), None, None)
        missing = {good: due.get(good, 0) - world.stock(key, good) for good in world.catalogue.goods}
        self.short[key] = {good: count for good, count in missing.items() if count > 0}
        unfed = starving(world, faction.units, missing)
        lost = {}
        for place in sorted(faction.units):
            lost[place] = capped(faction.at(place), self._figures(key, "famine", unfed[place], place, None))
            faction.remove(place, lost[place])
            lost[place] = summed([lost[place], drown(world, key, place)])
        spared = world.catalogue.upkeep_of(summed(lost.values()))
        self._write(key, "upkeep", times(minus(due, spared), -1))
        for place, units in lost.items():
            self._write(key, "famine", times(units, -1), place)
        if fallen := summed(lost.values()):
            line = say("Famine: {who} loses {units}.", who=world.who(key), units=world.amounts(fallen))
            self.context.tell(line, [key], news=News(NewsKind.LOSS, factions=(key,)))

    def _feed_prisoners(self, key: str) -> None:
        world, held = self.world, self.world.factions[key].prisoners
        self._remove_dead_prisoners(
            key, "epidemic", first(held, -on_nation(world, key, "prisoners"), sorted(held))
        )
        needed, rations = prisoners_upkeep(world, key), world.catalogue.rations
        due = self._figures(key, "captives", {rations: needed}, None, None).get(rations, 0)
        missing = max(0, due - world.stock(key, rations))
        add(self.short[key], rations, missing)
        fed = (needed - missing) * world.catalogue.numbers.prisoners_per_ration.value
        unfed = size(held) - fed if missing else 0
        self._write(key, "captives", {rations: -due})
        self._remove_dead_prisoners(key, "starved", first(held, unfed, sorted(held)))

    def _remove_dead_prisoners(self, key: str, cause: ClosingCause, usual: Mapping[str, int]) -> None:
        world, held = self.world, self.world.factions[key].prisoners
        for other, count in sorted(held.items()):
            figures = self._figures(key, cause, {"prisoners": usual.get(other, 0)}, None, other)
            dead = min(count, figures.get("prisoners", 0))
            add(held, other, -dead)
            self._write(key, cause, {"prisoners": -dead}, other=other)
            if dead:
                line = say("Dead in the gaols of {who}: {prisoners} from {other}.", who=world.who(key))
                self.context.tell(
                    line(prisoners=world.amount("prisoners", dead), other=world.who(other)),
                    [key, other],
                    news=News(NewsKind.LOSS, factions=(other,)),
                )

    def _deliver_caravans(self) -> None:
        loads: dict[tuple[str, str], Figures] = {}
        for caravan in self.world.caravans.values():
            sender, to = caravan.parties
            for way, wares in (((to, sender), caravan.give), ((sender, to), caravan.get)):
                loads[way] = summed([loads.get(way, {}), without(wares, ["prisoners"])])
        for (key, other), goods in sorted(loads.items()):
            self._gain(key, "caravan", goods, other=other)

    def _start_next_turn(self) -> None:
        world = self.world
        for faction in world.factions.values():
            if faction.ledger:
                faction.ledger.closing = dict(faction.treasury)
                faction.statement = faction.ledger
                faction.ledger = Statement(turn=world.turn + 1, opening=dict(faction.treasury))
            faction.recruited, faction.shipments = 0, []
            faction.marches, faction.troops, faction.agents, faction.counter_orders = {}, [], [], []
            faction.ferries = [ferry for ferry in faction.ferries if ferry.turn > world.turn]
            for galley in faction.galleys:
                galley.spent = 0
        world.modifiers = {key: modifier for key, modifier in world.modifiers.items() if modifier.turns != 1}
        for modifier in world.modifiers.values():
            modifier.turns = modifier.turns and modifier.turns - 1
        world.outcomes = [outcome for outcome in world.outcomes if outcome.turn == world.turn]
        world.offers, world.caravans, world.claims, world.assaults, world.amendments = {}, {}, [], [], []
        world.table = Table(turn=world.turn + 1, phase="planning")
        clean_up(world)
