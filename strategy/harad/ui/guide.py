"""What Harad tells a new player."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from akeras.engine.catalogue.entries import Entry
from akeras.engine.orders import Order
from akeras.engine.text import Text, listed, say
from akeras.table.ui.arrows import Point
from akeras.table.ui.guide import (
    BATTLE_SIGN,
    MISSION_SIGN,
    SECURED_SIGN,
    Guide,
    Step,
    Term,
    Topic,
    button_of,
    panel_address,
)
from akeras.table.ui.tokens import ROUNDEL, SHIELD, Token

from ..rules.counts import only, size
from ..rules.entries import Good, Technology, Terrain, Unit
from ..rules.labels import LABELS
from ..rules.orders.diplomacy import SignTreaty
from ..rules.orders.land import Exploit
from ..rules.orders.march import OrderMarch
from ..rules.orders.offer import MakeOffer
from ..rules.orders.offer_answers import Accept
from ..rules.orders.recruit import Recruit
from ..rules.orders.research import Research
from ..rules.orders.spy import Spy
from ..rules.orders.treasury import Convert
from ..rules.world import HaradWorld
from .entry_cards import card_of, terrain_card
from .faction_context import FactionContext
from .map_layout import layout_of
from .pieces import station
from .terrain_looks import TerrainLook

TERRITORY = "territory"
DUTIES = {
    "chief": say("You give every order, and alone set the tax, declare war and sign treaties."),
    "general": say("You recruit, and command the troops, the ships and the spies."),
    "merchant": say("You trade, work the land and pay for research."),
    "guild": say("You give the orders that the ORGA grants you."),
}


class HaradGuide(Guide[HaradWorld]):
    stylesheet = "harad/board.css"
    mark_radius = 42

    @cached_property
    def nation(self) -> FactionContext:
        return FactionContext(self.viewer_context, self.by)

    def world_for(self, kind: type[Order[HaradWorld]]) -> HaradWorld:
        return self.nation.world

    def introduction(self) -> Text:
        whole = say("You rule this nation: its armies, its lands and its trade.")
        return DUTIES.get(self.viewer_context.viewer.role, whole)

    def figures(self) -> Iterator[tuple[str, object]]:
        held, catalogue = self.holdings(self.world), self.world.catalogue
        for key in dict.fromkeys([TERRITORY, catalogue.money, catalogue.rations]):
            yield key, self.world.amount(key, held[key])

    def goal(self) -> Text:
        return say("Feed your armies and widen your lands, by trade, by alliance or by war.")

    def situation(self) -> Text:
        if self.nation.is_planning:
            return say("All nations are giving their orders.")
        return say("Your orders will wait for the next turn.")

    def game_steps(self) -> Iterator[Step]:
        for at, battle in self.world.battles.items():
            if self.by in battle.parties:
                title = say("Battle at {place}", place=self.world.place_name(at))
                note = say("See who fights, and where to gather.")
                yield Step("swords", title, note, panel=panel_address("battle", {"at": at}))
        if offer := self.allowed(Accept):
            yield Step("scales", say("Answer an offer"), offer.sentence, button=button_of(Accept.kind))
        yield from self._at_a_place(Recruit, self._levies())
        yield from self._march()
        yield from self._at_a_place(Exploit, icon="sheaf")
        yield from self._with_a_nation(MakeOffer, "offer", "scales")
        if offer := self.allowed(Research):
            panel = panel_address("technologies", {"by": self.by})
            yield Step("research", Research.title, _such_as(offer.sentence), panel=panel)
        yield from self._at_a_place(Spy, icon="eye")
        yield from self._with_a_nation(SignTreaty, "partner", "flag")
        if offer := self.allowed(Convert):
            button = button_of(Convert.kind)
            yield Step("scales", Convert.title, price=offer.price, gain=offer.gain, button=button)

    def _army_size(self, place: str) -> int:
        world = self.nation.world
        return size(only(world.factions[self.by].at(place), world.catalogue.combat_units))

    def _levies(self) -> list[Recruit]:
        """Troops that fight, where the largest army stands."""
        fighters = self.world.catalogue.combat_units
        choices = Recruit.choices(self.nation.world, self.by)
        return sorted(choices, key=lambda order: (order.unit not in fighters, -self._army_size(order.at)))

    def _at_a_place(
        self, kind: type[Order[HaradWorld]], among: Iterable[Order[HaradWorld]] | None = None, icon: str = ""
    ) -> Iterator[Step]:
        if offer := self.allowed(kind, among):
            panel = panel_address("place", {"at": offer.order.places()[0]})
            yield Step(icon or "people", kind.title, _such_as(offer.sentence), offer.price, panel=panel)

    def _march(self) -> Iterator[Step]:
        choices = OrderMarch.choices(self.nation.world, self.by)
        if offer := self.allowed(OrderMarch, (order for order in choices if order.path)):
            at = offer.order.places()[0]
            note = say("From {place}: tap a lit territory, then confirm.", place=self.world.place_name(at))
            panel = panel_address("troop", {"by": self.by, "from": at})
            yield Step("map", say("March your troops"), note, panel=panel)

    def _with_a_nation(self, kind: type[MakeOffer | SignTreaty], panel: str, icon: str) -> Iterator[Step]:
        if offer := self.allowed(kind):
            arguments = offer.order.arguments()
            other = arguments.get("to") or arguments["with"]
            note = say("To {who}, or to another nation under Trade.", who=self.world.who(other))
            yield Step(icon, kind.title, note, panel=panel_address(panel, {"by": self.by, "to": other}))

    def topics(self) -> Iterable[Topic]:
        return [
            Topic(
                "clock",
                say("The turn"),
                say(
                    "All nations give their orders at once, during planning. Tap “We have finished” when you "
                    "have done. The battles follow, then the harvest and the upkeep."
                ),
            ),
            Topic(
                "crown",
                say("Your lands"),
                say(
                    "Tap a territory of yours to recruit there or to exploit it. Under Nation, the forecast "
                    "tells whether you can feed your armies at the end of the turn."
                ),
            ),
            Topic(
                "map",
                say("Move in three taps"),
                say(
                    "Tap your army, tap a lit territory, confirm. As you confirm, choose what it does there, "
                    "such as annexing or pillaging."
                ),
            ),
            Topic(
                "scales",
                say("Trade and diplomacy"),
                say(
                    "Under Trade, make and answer offers. Tap a nation’s name for war, peace or an alliance."
                ),
            ),
            Topic(
                "horn",
                say("Battles"),
                say(
                    "Enemy armies that meet give battle. A band at the top of your page calls you to arms: "
                    "tap it to learn where and when to gather."
                ),
            ),
        ]

    def words(self) -> dict[str, Term]:
        land = say("A region of the map. Those that you own set how many units you can recruit each turn.")
        exploited = say(
            "Only an exploited territory yields goods. One that you annex must be exploited anew."
        )
        upkeep = say("What your units use up at the end of each turn. Those that you cannot keep are lost.")
        power = say(
            "What a unit weighs in a battle. A side’s power is that of its units, with their bonuses."
        )
        prisoners = say("Taken by the winner of a battle. They eat, and can be ransomed, freed or executed.")
        return {
            TERRITORY: Term(LABELS[TERRITORY], [land], "flag"),
            "exploited": Term(say("Exploitation"), [exploited], "sheaf"),
            "upkeep": Term(LABELS["upkeep"], [upkeep], self.world.icon(self.world.catalogue.rations)),
            "power": Term(say("Power"), [power], "swords"),
            "prisoners": Term(LABELS["prisoners"], [prisoners], "prisoners"),
        }

    def explain(self, entry: Entry) -> Iterator[object]:
        world, catalogue = self.world, self.world.catalogue
        if isinstance(entry, Terrain):
            yield from terrain_card(catalogue, entry, world.odds_shown).facts
        elif isinstance(entry, Good | Unit | Technology):
            yield from card_of(catalogue, entry.key).facts
        if isinstance(entry, Unit | Technology) and entry.cost:
            yield say("Price: {goods}.", goods=world.amounts(catalogue.in_order(entry.cost)))
        if isinstance(entry, Good) and entry.converts_to:
            yield say(
                "{good} converts to {goods}.", good=entry.amount(1), goods=world.amounts(entry.converts_to)
            )
        if eaters := [unit.nouns for unit in catalogue.units.values() if entry.key in unit.upkeep]:
            yield say("It is the upkeep of: {units}.", units=listed(eaters))
        if entry.key == catalogue.money:
            yield say("Your territories pay their tax in it.")
        if entry.key in catalogue.luxuries:
            yield say(
                "A luxury has worth once it has come from another nation. The ORGA turns it into a modifier."
            )

    def legend(self) -> Mapping[str, Sequence[Term]]:
        world, catalogue, (colour, sign) = self.world, self.world.catalogue, self.colours
        used = {land.terrain for land in world.territories.values()}
        army = say("The number is how many units it has. Its colour also tints its nation’s lands.")
        pieces = [Term(say("Army"), [army], token=Token(SHIELD, colour, sign, 4))]
        for key in catalogue.ships[:1]:
            pieces.append(Term(say("Fleet"), token=Token(ROUNDEL, colour, world.icon(key), 2)))
        for key in catalogue.unseen:
            token = Token(ROUNDEL, colour, world.icon(key), 1, classes="unseen", secret=True)
            pieces.append(Term(catalogue.units[key].title, [say("Your rivals do not see it.")], token=token))
        signs = [
            Term(BATTLE_SIGN, icon="swords"),
            Term(say("To be annexed, or marked by the ORGA"), icon="flag"),
            Term(say("To be pillaged"), icon="pillage"),
            Term(say("To be burnt"), icon="flame"),
            Term(say("An ambush waits for caravans"), icon="caravan"),
            Term(MISSION_SIGN, icon="star"),
            Term(SECURED_SIGN, icon="shield"),
        ]
        if any(map(world.is_closed, world.territories)):
            signs.append(Term(say("Closed: nobody may enter"), icon="barrier"))
        terrains = [
            Term(
                each.title,
                [*self.explain(each)],
                swatch=TerrainLook.of(each).swatch,
                description=each.description,
            )
            for each in catalogue.terrains.values()
            if each.key in used
        ]
        units = [self.entry_term(each) for each in catalogue.units.values()]
        return {"pieces": pieces, "signs": signs, "terrains": terrains, "units": units}

    @property
    def view_box(self) -> str:
        return layout_of(self.world).view_box

    def centre(self, place: str) -> Point:
        return station(layout_of(self.world), place)

    def holdings(self, world: HaradWorld) -> dict[str, int]:
        return {TERRITORY: len(world.lands_of(self.by)), **super().holdings(world)}

    def presence(self, world: HaradWorld) -> set[tuple[str, str, object]]:
        lands = {(place, land.owner, TERRITORY) for place, land in world.territories.items() if land.owner}
        return super().presence(world) | lands


def _such_as(sentence: Text) -> Text:
    return say("For instance: {order}", order=sentence)
