"""The panel of a nation's technologies."""

from dataclasses import dataclass

from akeras.engine.catalogue.entries import Entry
from akeras.table.ui.offers import Offer
from akeras.table.ui.queries import Query

from ..rules.entries import Technology, Unit
from ..rules.orders.research import Research
from .entry_cards import EntryCard, card_of
from .faction_context import FactionContext, HaradViewerContext, Proposal

# The order in which technologies are listed.
STAGES = ("waiting", "open", "locked", "held")


@dataclass(frozen=True)
class TechnologyRow:
    card: EntryCard
    stage: str
    needs: list[tuple[Technology, bool]]  # each with whether the nation has it
    opens: list[Entry]
    offer: Proposal


def technologies_panel(viewer_context: HaradViewerContext, query: Query) -> str | None:
    if not (faction_context := FactionContext.at(viewer_context, query.get("by"))):
        return None
    rows = [_row(faction_context, each) for each in viewer_context.world.catalogue.technologies.values()]
    return viewer_context.render(
        "harad/panels/technologies.html",
        faction_context=faction_context,
        rows=sorted(rows, key=lambda row: STAGES.index(row.stage)),
    )


def _row(faction_context: FactionContext, technology: Technology) -> TechnologyRow:
    world, by, key = faction_context.world, faction_context.key, technology.key
    catalogue, planned = world.catalogue, world.technologies_of(by)
    needs = [(catalogue.technologies[each], each in planned) for each in technology.requires]
    if key in planned:
        stage = "held" if key in faction_context.viewer_context.world.technologies_of(by) else "waiting"
    else:
        stage = "open" if all(held for _, held in needs) else "locked"
    lockable: list[Unit | Technology] = [*catalogue.units.values(), *catalogue.technologies.values()]
    opens: list[Entry] = [each for each in lockable if key in each.requires]
    offer = Offer.on(world, Research.make(by, technology=key))
    return TechnologyRow(card_of(catalogue, key), stage, needs, opens, offer)
