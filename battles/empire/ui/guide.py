"""What Tactique tells a new player."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from akeras.engine.catalogue.entries import Entry
from akeras.engine.orders import Order
from akeras.engine.text import Text, listed, say, say_count
from akeras.table.ui.arrows import Point
from akeras.table.ui.guide import Guide, Step, Term, Topic, button_of
from akeras.table.ui.tokens import BLOCK, Token
from akeras.table.ui.viewer_context import ViewerContext

from ..rules.constants import POINTS
from ..rules.descriptions import terrain_effects
from ..rules.entries import Terrain, UnitKind
from ..rules.field import Unit
from ..rules.hexes import distance
from ..rules.labels import LABELS, elements
from ..rules.orders import Activate, Attack, Defend, Deploy, EndTurn, Move, Ready, Retreat
from ..rules.world import EmpireWorld
from .ground import swatch
from .pieces import SIGNS, Block
from .status import BattleStatus, acting_side

ELEMENTS = "elements"
# Orders that begin with a tap on a unit.
UNIT_STEPS = (
    (Deploy, "infantry", say("Place your units"), say("Tap a unit such as {place}, then a lit hex.")),
    (Activate, "order", say("Activate a group"), say("Start with {place}, add its neighbours, and confirm.")),
    (Move, "map", say("Move a unit"), say("From {place}: tap a lit hex, then confirm.")),
    (Attack, "swords", say("Attack"), say("From {place}: tap a lit enemy to prepare the attack.")),
)


class EmpireGuide(Guide[EmpireWorld]):
    stylesheet = "empire/board.css"
    orders_about_all = frozenset({Attack.kind, Defend.kind})

    def __init__(self, viewer_context: ViewerContext[EmpireWorld]) -> None:
        super().__init__(viewer_context)
        self.by = acting_side(viewer_context)

    @cached_property
    def status(self) -> BattleStatus:
        return BattleStatus(self.viewer_context)

    def world_for(self, kind: type[Order[EmpireWorld]]) -> EmpireWorld:
        return self.status.hand.world if self.status.hand else self.world

    def introduction(self) -> Text:
        if self.viewer_context.viewer.is_tablet:
            return say("Both armies play on this device, each in its turn.")
        if enemy := self.status.enemy:
            return say("You command this army, against {who}.", who=enemy.name)
        return say("You command this army.")

    def figures(self) -> Iterator[tuple[str, object]]:
        side = self.world.factions[self.by]
        yield POINTS, self.world.amount(POINTS, side.command_points)
        yield "general", say_count("{n} general", "{n} generals", len(side.generals))

    def goal(self) -> Text:
        if self.status.lacks_army or not (enemy := self.status.enemy) or self.viewer_context.viewer.is_tablet:
            return say("Break the other army, or have fewer losses when night falls.")
        return say_count(
            "Destroy {n} enemy unit, or have fewer losses when night falls after turn {turn}.",
            "Destroy {n} enemy units, or have fewer losses when night falls after turn {turn}.",
            self.world.breaking_point(enemy),
            turn=self.world.numbers.nightfall.value,
        )

    def situation(self) -> Text:
        return say("Your turn!") if self.status.is_awaited else self.status.headline

    def game_steps(self) -> Iterator[Step]:
        if self.allowed(Defend, [Defend.make(self.by)]):
            note = say("Play a defence order if you wish, or let the dice roll.")
            yield Step("shield", say("Answer the attack"), note, button=button_of(Defend.kind))
        if self.allowed(Retreat):
            yield Step("flag", Retreat.title, say("Tap a lit hex."), button="#choice")
        for kind, icon, title, note in UNIT_STEPS:
            if offer := self.allowed(
                kind, sorted(kind.choices(self.world_for(kind), self.by), key=self._gap)
            ):
                at = offer.order.places()[0]
                yield Step(icon, title, note(place=at), place=at)
        if self.status.ready:
            note = say("The battle begins when both armies are ready.")
            yield Step("check", self.status.ready.sentence, note, button=button_of(Ready.kind))
        for card in self.status.suggested_cards[:1]:
            button = f'#dock [data-pick="{card.key}"]'
            yield Step(card.icon, card.title, card.effect, card.price or {}, button=button)
        if self.status.end_turn and self.status.is_up:
            note = say("The other army then plays.")
            yield Step("check", say("End turn"), note, button=button_of(EndTurn.kind))

    def _gap(self, order: Order[EmpireWorld]) -> int:
        """The units nearest to the enemy are the first to think of."""
        enemies = self.world.field.against(self.by)
        return min((distance(at, enemy.at) for at in order.places()[:1] for enemy in enemies), default=99)

    def topics(self) -> Iterable[Topic]:
        return [
            Topic(
                "order",
                say("Your turn, in three steps"),
                say(
                    "Tap a few neighbouring units of one type, and activate them. Move those that you wish, "
                    "then attack with them: after the first attack, nobody moves. Then end your turn."
                ),
            ),
            Topic(
                "swords",
                say("Attacking"),
                say(
                    "Tap an activated unit, then a lit enemy, and read your chances before you confirm. "
                    "A die that shows the target’s type removes an element, and a flag drives it back."
                ),
            ),
            Topic(
                "hand",
                say("Your hand"),
                say(
                    "Under Hand are the orders that command points buy, and what your generals can do. "
                    "Those that you can play now are also offered below the map."
                ),
            ),
            Topic("laurels", say("Winning"), self.goal()),
        ]

    def words(self) -> dict[str, Term]:
        numbers = self.world.numbers
        command = say(
            "They pay for the orders of your hand. The die’s order face and a reconnaissance bring more."
        )
        strength = say("A unit’s strength. Each hit removes one, and the unit is destroyed with the last.")
        support = say_count(
            "A unit is supported when {n} friendly unit is adjacent.",
            "A unit is supported when {n} friendly units are adjacent.",
            numbers.friends_for_support.value,
        )
        backing = say("It then hits on the advantage face, stands firmer against flags, and ripostes.")
        general = say(
            "He rides with a unit and is lost with it. He can intervene once, then leaves the field."
        )
        return {
            POINTS: Term(LABELS[POINTS], [command], POINTS),
            ELEMENTS: Term(LABELS[ELEMENTS], [strength], "infantry"),
            "supported": Term(say("Supported"), [support, backing], "people"),
            "general": Term(say("General"), [general], "general"),
        }

    def explain(self, entry: Entry) -> Iterable[object]:
        catalogue = self.world.catalogue
        if isinstance(entry, Terrain):
            return terrain_effects(catalogue, entry) or [say("No effect.")]
        if not isinstance(entry, UnitKind):
            return super().explain(entry)
        figures = say("move {move} · dice {dice} · range {range}")(
            move=entry.move, dice=entry.dice, range=entry.range
        )
        modifiers = (modifier.sentence(catalogue) for modifier in entry.modifiers)
        return [listed([elements(entry.elements), figures], " · "), *modifiers]

    def legend(self) -> Mapping[str, Sequence[Term]]:
        world, (colour, _) = self.world, self.colours
        # A unit of each kind on the board, drawn in the player's colours if its army has one.
        fielded = sorted(world.field.units.values(), key=lambda unit: unit.side == self.by)
        kinds = {unit.kind: unit for unit in fielded}
        planned = Token(BLOCK, colour, "infantry", classes="planned", secret=True)
        return {
            "pieces": [
                *(self._unit_term(kinds[key]) for key in world.catalogue.units if key in kinds),
                Term(say("Dotted"), [say("Where your waiting orders lead.")], token=planned),
            ],
            "signs": [
                Term(say("A general rides with it"), icon="general"),
                Term(LABELS["garrison"], icon="city"),
                *(Term(LABELS[status], icon=icon) for status, icon in SIGNS.items()),
            ],
            "terrains": [
                Term(
                    each.title,
                    [*self.explain(each)],
                    swatch=swatch(each.look, each.colour),
                    description=each.description,
                )
                for each in world.catalogue.terrains.values()
                if each.symbol in world.grid
            ],
        }

    def _unit_term(self, unit: Unit) -> Term:
        kind = unit.figures
        whole = Block(unit._replace(at="", elements=kind.elements, status=()), self.world.factions[unit.side])
        return Term(kind.title, [*self.explain(kind)], token=whole.picture, description=kind.description)

    @property
    def view_box(self) -> str:
        return self.status.ground.view_box

    def centre(self, place: str) -> Point:
        return self.status.ground.centre(place)

    def holdings(self, world: EmpireWorld) -> dict[str, int]:
        stocks = {key: world.stock(self.by, key) for key in world.resources}
        return {**stocks, ELEMENTS: sum(unit.elements for unit in world.field.of(self.by))}
