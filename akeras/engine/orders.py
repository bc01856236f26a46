"""An order: a small typed class that checks itself, applies itself and lists its choices."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any, ClassVar, Generic, Literal, Self, cast

from pydantic import Field

from .dice import AskedDice, DiceGroup, DiceNeeded
from .documents import Document
from .order_context import OrderContext
from .refusals import Malformed, Refusal, Refused
from .schema import ANYTHING, NO_FACTION, NO_PLACE, UNKNOWN_KEY, Key, Names, Record, Resources
from .story_state import Stage
from .text import Text, say
from .viewers import ORGA
from .world import NO_RESOURCE, AnyWorld, W

UNKNOWN_FACTION = Refusal("unknown_faction", NO_FACTION)
UNKNOWN_PLACE = Refusal("unknown_place", NO_PLACE)
UNKNOWN_RESOURCE = Refusal("unknown_resource", NO_RESOURCE)
ONLY_FOR_THE_ORGA = Refusal("only_for_the_orga", say("Only the ORGA gives this order."))
NEEDS_A_FACTION = Refusal("needs_a_faction", say("Name the faction that gives this order."))
CAMPAIGN_ENDED = Refusal("campaign_ended", say("The campaign has ended."))
CANNOT_PAY = Refusal("cannot_pay", say("Missing: {missing}."), waivable=True)


class Ruling(Record):
    """What the ORGA decides while approving. An order that needs more narrows its `ruling` field."""

    # Paid and received by the giver, on top of what the order itself costs and brings.
    price: Resources = {}
    gain: Resources = {}


def check_resources(world: AnyWorld, resources: Iterable[str]) -> Iterator[Refusal]:
    return (UNKNOWN_RESOURCE(key=resource) for resource in resources if resource not in world.resources)


class Order(Record, Generic[W]):
    kind: ClassVar[str]
    title: ClassVar[Text]
    giver: ClassVar[Literal["faction", "orga"]] = "faction"
    # The seats of a faction that may give it.
    roles: ClassVar[Collection[str]] = ("player",)
    # The last line of a plan for its phase.
    closes_turn: ClassVar[bool] = False
    # Goes ahead of the rest of the plan, like a choice inside a battle.
    urgent: ClassVar[bool] = False
    # Never approved in a batch or by standing approval: the ORGA has something to decide.
    needs_ruling: ClassVar[bool] = False
    # What it tells other factions in private pops up on their phones.
    alerts: ClassVar[bool] = False
    # Arguments that a page fills in by itself, so that a repeated tap cannot act twice.
    guards: ClassVar[Collection[str]] = ()
    # An order of the ORGA's that a referee may give too. Its `referee` argument is then the seat's name.
    for_referee: ClassVar[bool] = False

    by: Key = Field(exclude=True)
    ruling: Ruling | None = None

    @abstractmethod
    def describe(self, world: W) -> Text:
        """The order's effect in one sentence."""

    @abstractmethod
    def apply(self, world: W, context: OrderContext) -> None:
        """Changes the world. The price is already paid and the gain received."""

    def check(self, world: W) -> Iterator[Refusal]:
        """Every faction and place that the arguments name is known to exist."""
        return iter(())

    def check_turn(self, world: W) -> Iterator[Refusal]:
        """Whether this faction may give this kind of order now, whatever its arguments."""
        return iter(())

    def price(self, world: W) -> Mapping[str, int]:
        """An order whose price grows adds to this fixed part."""
        return world.catalogue.cost_of(self.kind)

    def full_price(self, world: W) -> Mapping[str, int]:
        """With what the ORGA's ruling adds."""
        price = self.price(world)
        return Counter(price) + Counter(self.ruling.price) if self.ruling and self.ruling.price else price

    def gain(self, world: W) -> Mapping[str, int]:
        """What the giver is sure to receive."""
        return {}

    def warnings(self, world: W) -> Iterator[Text]:
        return iter(())

    def places(self) -> tuple[str, ...]:
        """Where it happens, for the arrow on the map."""
        return ()

    def is_secret(self) -> bool:
        """Known only to its giver, so the console can mask it."""
        return False

    def is_secret_in(self, world: W) -> bool:
        """For an order whose secrecy depends on the catalogue, such as raising an unseen unit."""
        return self.is_secret()

    def roles_in(self, world: W) -> Collection[str]:
        """For an order whose roles depend on the catalogue. They are among those of its kind."""
        return self.roles

    def awaits_ruling(self) -> bool:
        """For a kind that needs a ruling in only some of its forms."""
        return self.needs_ruling

    def default_ruling(self, world: W) -> Document:
        """What the ORGA's form is prefilled with."""
        return {}

    @classmethod
    def has_usual_price(cls) -> bool:
        """Whether it waits for the ORGA's price, and has one to propose."""
        return cls.needs_ruling and cls.default_ruling is not Order.default_ruling

    def unused_ruling_fields(self) -> tuple[str, ...]:
        """The fields of the ruling that would have no effect. The form leaves them out."""
        return ()

    def needs_approval(self, world: W) -> bool:
        return self.kind not in world.settings.standing_approval

    def goes_first(self, world: W) -> bool:
        """For an order that is urgent at some moments only."""
        return self.urgent

    def due(self, world: W, closed: Collection[int]) -> int | None:
        """The phase that it waits for, among those that the plan leaves open. None means any phase."""
        return None

    def skip_ahead(self, world: W, due: int) -> None:
        """Brings a forecast to the point where this order's turn has come."""

    def keeps_to_giver(self, world: W) -> bool:
        """True when it cannot change another faction's record. A forecast then need not copy those."""
        return False

    def apply_in_forecast(self, world: W, context: OrderContext) -> None:
        """Applies the effect that a forecast assumes for this order."""
        self.apply(world, context)

    def first_dice(self, world: W) -> list[DiceGroup]:
        """The dice that it asks for before any face is known. The price is already paid."""
        try:
            self.apply(world.clone(), OrderContext(AskedDice()))
        except DiceNeeded as needed:
            return needed.groups
        return []

    @classmethod
    def current_step(cls, world: W, by: str) -> str | None:
        """For a kind that answers something, such as a stage of a battle: the name of what it answers now.

        It is the same in the giver's view, and empty when there is nothing to answer. None for other kinds.
        """
        return None

    def step(self, world: W) -> str | None:
        """The step that this order answers. A waiting answer lapses when it changes."""
        return self.current_step(world, self.by)

    def preempted_by(self, world: W) -> Collection[str]:
        """When it comes too late: the kinds of order that may have settled its place first."""
        return ()

    def who_was_first(self, refusal: Text, earlier: "AnyOrder", author: str) -> Text | None:
        """The refusal followed by the author's name, if `earlier` is the order that preempted this one."""
        same = earlier.places() == self.places()
        return say("{refusal} {who} entered its result first.", refusal=refusal, who=author) if same else None

    def after_losses(self, world: W) -> Self | None:
        """The order adjusted to the units left after a pause, or None if there are none."""
        return self

    @classmethod
    def choices(cls, world: W, by: str) -> Iterator[Self]:
        """The orders of this kind worth offering. `refusals` says which are out of reach."""
        return iter(())

    @classmethod
    def form_values(cls, world: W, given: Mapping[str, Any]) -> Document:
        """What its form starts from: the present values of what the `given` arguments name."""
        return {}

    @classmethod
    def make(cls, by: str, arguments: Mapping[str, Any] | None = None, /, **more: Any) -> Self:
        return cls.read({**(arguments or {}), **more, "by": by})

    @classmethod
    def make_unchecked(cls, by: str, **arguments: Any) -> Self:
        """Builds an order without validation, to ask what does not depend on the missing arguments."""
        return cast(Self, cls.model_construct(by=by, **arguments))

    def arguments(self) -> Document:
        return self.model_dump(exclude_defaults=True)

    def refusals(self, world: W) -> list[Refusal]:
        unfit = self.check_references(world)
        return [unfit] if unfit else self.rule_refusals(world)

    def rule_refusals(self, world: W) -> list[Refusal]:
        """The refusals of an order whose references are known to be sound."""
        if world.ending and self.giver == "faction":
            return [CAMPAIGN_ENDED]
        turn = list(self.check_turn(world))
        if any(not refusal.waivable for refusal in turn):
            return turn
        found = list(self._check_with_ruling(world, self.ruling) if self.ruling else self.check(world))
        if all(refusal.waivable for refusal in found) and (missing := self.shortfall(world)):
            found.append(CANNOT_PAY(missing=world.amounts(missing)))
        return turn + found

    def _check_with_ruling(self, world: W, ruling: Ruling) -> Iterable[Refusal]:
        if (ruling.price or ruling.gain) and self.by not in world.factions:
            return [NEEDS_A_FACTION]
        if unknown := list(check_resources(world, [*ruling.price, *ruling.gain])):
            return unknown
        if ruling.price:  # what it takes is no longer there for the order to trade or stake
            world = world.clone()
            self._pay(world, ruling.price)
        return self.check(world)

    def check_references(self, world: W) -> Refusal | None:
        """Refuses a wrong giver, or a faction or place that does not exist. It runs before any other
        check."""
        if self.giver == "orga" and self.by != ORGA:
            return ONLY_FOR_THE_ORGA
        if self.giver == "faction" and self.by not in world.factions:
            return NEEDS_A_FACTION if self.by == ORGA else UNKNOWN_FACTION(key=self.by)
        try:
            self.read({**self.arguments(), "by": self.by}, world.names)
        except Malformed as unknown:
            if unknown.code == UNKNOWN_KEY:
                return Refusal(UNKNOWN_KEY, unknown.problem)
            refusal = UNKNOWN_PLACE if unknown.code == UNKNOWN_PLACE.code else UNKNOWN_FACTION
            return refusal(**unknown.problem.values)
        return None

    def require_known_keys(self, world: W) -> None:
        """A key that the catalogue lacks is bad input when it arrives. It is a refusal only once queued."""
        names = Names(ANYTHING, ANYTHING, world.catalogue)
        self.read({**self.arguments(), "by": self.by}, names)

    def carry_out(self, world: W, context: OrderContext, force: bool = False) -> None:
        if standing := [refusal for refusal in self.refusals(world) if not (force and refusal.waivable)]:
            raise Refused(*standing)
        session = world.session
        self.apply_price_and_gain(world)
        price, gift = (self.ruling.price, self.ruling.gain) if self.ruling else ({}, {})
        self._pay(world, price)
        world.give(self.by, gift)
        self.apply(world, context)
        if price:
            context.tell(say("Paid: {goods}.", goods=world.amounts(price)), [self.by])
        if gift:
            context.tell(say("Received: {goods}.", goods=world.amounts(gift)), [self.by])
        world.follow_up(context)
        if session is not None and world.session != session:
            world.stage = Stage()

    def apply_price_and_gain(self, world: W) -> None:
        price, gain = self.price(world), self.gain(world)
        self._pay(world, price)
        world.give(self.by, gain)

    def _pay(self, world: W, price: Mapping[str, int]) -> None:
        for resource, count in price.items():
            world.adjust(self.by, resource, -count)

    def shortfall(self, world: W) -> dict[str, int]:
        """What the giver lacks to pay for it."""
        return {
            resource: count - world.stock(self.by, resource)
            for resource, count in self.full_price(world).items()
            if not world.is_prop(resource) and count > world.stock(self.by, resource)
        }


class OrgaOrder(Order[W], Generic[W]):
    giver = "orga"


AnyOrder = Order[Any]
