"""The reports in a nation's dossier: its last statement, and its latest battles."""

from collections.abc import Iterator, Mapping

from akeras.engine.text import Series, listed, say
from akeras.workshop.reports import Block

from ..rules.state import Outcome
from ..rules.world import HaradWorld
from ..ui.accounts import statement_of


def reports_of(world: HaradWorld, key: str) -> Iterator[Block]:
    if book := statement_of(world, key):
        rows = [
            (say("Treasury before"), world.amounts(book.opening)),
            *(
                (world.label(each.cause), _changes(world, each.counts))
                for each in book.headings()
                if each.counts
            ),
            (say("Treasury after"), world.amounts(book.closing)),
        ]
        yield Block(say("Statement of turn {turn}", turn=book.turn), rows)
    fought = (each for each in world.outcomes if key in (*each.winners, *each.losers))
    yield Block(say("Battles"), [_battle_row(world, key, each) for each in fought])


def _changes(world: HaradWorld, counts: Mapping[str, int]) -> Series:
    return listed(
        listed(["+" if count > 0 else "−", world.amount(item, abs(count))], "")
        for item, count in counts.items()
    )


def _battle_row(world: HaradWorld, key: str, outcome: Outcome) -> list[object]:
    won = key in outcome.winners
    enemies = world.who_all(outcome.losers if won else outcome.winners)
    result = say("Victory over {who}", who=enemies) if won else say("Defeat by {who}", who=enemies)
    losses = {unit: -count for unit, count in outcome.losses.get(key, {}).items()}
    return [world.place_name(outcome.at), result, _changes(world, losses)]
