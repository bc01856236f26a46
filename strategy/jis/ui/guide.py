"""What the JIS tells a new player."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from akeras.engine.catalogue.entries import Entry
from akeras.engine.text import Text, listed, say
from akeras.table.ui.arrows import Point
from akeras.table.ui.guide import BATTLE_SIGN, MISSION_SIGN, SECURED_SIGN, Guide, Step, Term, Topic, button_of
from akeras.table.ui.tokens import DISC, FORT, Token

from ..rules.constants import INFLUENCE, PATROL
from ..rules.entries import JisBearer
from ..rules.labels import LABELS, patrols
from ..rules.orders.fortify import Fortify
from ..rules.orders.founding import FoundCamp, free_sites
from ..rules.orders.move import Move
from ..rules.orders.tax import Tax
from ..rules.orders.train import Train
from ..rules.orders.turn import EndTurn
from ..rules.orders.use import Use
from ..rules.world import JisWorld
from .entries import entry_sentences
from .ground import centre, ground_of, legend

WALLS = "fortification"
CAMP_STEPS = (
    (Train, say("Patrols are your only troops.")),
    (Tax, say("The higher your camp, the more it brings.")),
    (Use, say("Your camp’s speciality pays.")),
    (Fortify, say("A higher camp holds better and yields more.")),
)


class JisGuide(Guide[JisWorld]):
    stylesheet = "jis/board.css"
    mark_radius = 42  # clear of the counts on the pieces

    def introduction(self) -> Text:
        if camp := self.world.factions[self.by].camp:
            return say("You hold the camp at {place}.", place=self.world.place_name(camp.at))
        return say("You have no camp yet.")

    def figures(self) -> Iterator[tuple[str, object]]:
        faction = self.world.factions[self.by]
        yield INFLUENCE, self.world.amount(INFLUENCE, faction.influence)
        yield PATROL, patrols(faction.patrol_count)
        yield "notoriety", say("Notoriety {count}", count=faction.notoriety)

    def goal(self) -> Text:
        return say("Make your camp rich and strong, and carry out the ORGA’s missions.")

    def situation(self) -> Text:
        table = self.world.table
        if table.phase == "closed":
            return say("Your orders will wait for the next session.")
        if self.world.is_up(self.by):
            return say("Your turn!")
        if self.by not in table.order and self.world.factions[self.by].camp:
            return say("You are not seated. See the ORGA.")
        return say("You can already plan your orders.")

    def game_steps(self) -> Iterator[Step]:
        if self.world.battle_of(self.by):
            note = say("Your choices are on the battle’s card, over the map.")
            yield Step("swords", say("Fight your battle"), note, button="#slot-battle button")
            return
        yield from self._founding()
        # Outside the movement phase, the move comes after the first action of the camp.
        camp, first = list(self._camp_actions()), self.world.table.phase != "movement"
        yield from [*camp[:first], *self._move(), *camp[first:]]
        if self.world.is_up(self.by) and self.allowed(EndTurn):
            note = say("The next participant then plays.")
            yield Step("check", say("End turn"), note, button=button_of(EndTurn.kind))

    def _founding(self) -> Iterator[Step]:
        world = self.world_for(FoundCamp)
        sites = [] if world.factions[self.by].camp else free_sites(world)
        for at in sites[len(sites) // 2 :][:1]:
            offered = world.catalogue.offered_specialisations
            if self.allowed(
                FoundCamp, (FoundCamp.make(self.by, at=at, specialisation=key) for key in offered)
            ):
                note = say("On any free square that allows it, such as {square}.", square=at)
                yield Step("camp", FoundCamp.title, note, place=at)

    def _move(self) -> Iterator[Step]:
        if offer := self.allowed(Move):
            at = offer.order.places()[0]
            note = say("From {square}: tap a lit square, then confirm.", square=self.world.place_name(at))
            yield Step("map", say("Move your patrols"), note, place=at)

    def _camp_actions(self) -> Iterator[Step]:
        for kind, note in CAMP_STEPS:
            if offer := self.allowed(kind):
                entry = self.world.catalogue.orders[kind.kind]
                button = button_of(kind.kind)
                yield Step(entry.shown_icon, entry.title, note, offer.price, offer.gain, button=button)

    def topics(self) -> Iterable[Topic]:
        return [
            Topic(
                "clock",
                say("A session"),
                say(
                    "You receive PI at each session, and spend them in three phases: upkeep, movement and "
                    "rebuilding. Everyone plays a phase in turn. Tap “End turn” when you have done."
                ),
            ),
            Topic(
                "camp",
                say("Your camp"),
                say(
                    "Under Camp you train patrols, levy taxes, use your specialisations and fortify. "
                    "Each button shows its price. With no camp yet, tap a free square to found one."
                ),
            ),
            Topic(
                "map",
                say("Move in three taps"),
                say(
                    "Tap your patrols, tap a lit square, confirm. Some terrains can cost you patrols. "
                    "When movement ends, they all go back to their camp."
                ),
            ),
            Topic(
                "swords",
                say("Battles"),
                say(
                    "Enter a hostile square to attack it, or probe it first to learn what is there. "
                    "The battle’s card offers your choices at each round. A victorious attacker may pillage."
                ),
            ),
        ]

    def words(self) -> dict[str, Term]:
        influence = [
            say("Influence points pay for your actions and your moves."),
            say(
                "Each session gives you as many PI as your notoriety and bonus. "
                "Those left are lost at its close."
            ),
        ]
        notoriety = say("Your renown. It gives your PI at each session, and the highest plays first.")
        patrol = [
            say("Your troops: they move, probe, attack and defend."),
            say("Train patrols up to the level of your camp or your faction's defence, whichever is higher."),
        ]
        walls = say("A level of a camp. It takes a loss in place of a patrol, and raises the taxes.")
        return {
            INFLUENCE: Term(say("PI"), influence, INFLUENCE),
            "notoriety": Term(LABELS["notoriety"], [notoriety], "star"),
            PATROL: Term(say("Patrols"), patrol, PATROL),
            WALLS: Term(say("Fortification"), [walls], WALLS),
        }

    def explain(self, entry: Entry) -> Iterator[object]:
        world, numbers = self.world, self.world.catalogue.numbers
        yield from entry_sentences(world, entry) if isinstance(entry, JisBearer) else super().explain(entry)
        makers = [
            each.title
            for each in world.catalogue.specialisations.values()
            if entry.key in (*each.produce, *each.per_pip)
        ]
        makers += [Tax.title] if entry.key == numbers.tax_good.value else []
        if makers:
            yield say("It comes from: {sources}.", sources=listed(makers))
        if entry.key in numbers.materials.value:
            yield say("It is needed to fortify a camp.")

    def legend(self) -> Mapping[str, Sequence[Term]]:
        colour, sign = self.colours
        camp, patrol = Token(FORT, colour, sign, 3), Token(DISC, colour, sign, 2)
        return {
            "pieces": [
                Term(say("Camp"), [say("The number is its level.")], token=camp),
                Term(say("Patrols"), [say("The number is how many they are.")], token=patrol),
                Term(
                    say("Dotted"),
                    [say("Where your waiting orders lead, or what a report said.")],
                    token=patrol._replace(classes="planned", secret=True),
                ),
            ],
            "signs": [
                Term(MISSION_SIGN, icon="star"),
                Term(SECURED_SIGN, icon="shield"),
                Term(say("A passing effect: tap the square to read it"), icon="hourglass"),
                Term(BATTLE_SIGN, icon="swords"),
            ],
            "terrains": [
                Term(
                    each.title, entry_sentences(self.world, each), swatch=swatch, description=each.description
                )
                for swatch, each in legend(self.world)
            ],
        }

    def glossary(self) -> list[Term]:
        return [*super().glossary(), *map(self.entry_term, self.world.catalogue.specialisations.values())]

    @property
    def view_box(self) -> str:
        return ground_of(self.world).view_box

    def centre(self, place: str) -> Point:
        return centre(place)

    def holdings(self, world: JisWorld) -> dict[str, int]:
        camp = world.factions[self.by].camp
        return {**super().holdings(world), WALLS: camp.level if camp else 0}

    def presence(self, world: JisWorld) -> set[tuple[str, str, object]]:
        camps = {(each.camp.at, key, each.camp.level) for key, each in world.factions.items() if each.camp}
        return super().presence(world) | camps
