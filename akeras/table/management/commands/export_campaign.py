from argparse import ArgumentParser
from typing import Any

from akeras.engine.refusals import Malformed
from akeras.engine.schema import NO_FACTION
from akeras.engine.viewers import ORGA, PLAYER, Viewer

from ...campaigns import export_campaign
from ...files import as_json, as_yaml
from ..base import TableCommand


class Command(TableCommand):
    help = "Prints a campaign file, whole or as one faction knows it."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug")
        parser.add_argument("--as", dest="faction", help="the key of a faction")
        parser.add_argument("--json", action="store_true", help="JSON instead of YAML")

    def handle(self, *args: Any, slug: str, faction: str | None, json: bool, **options: Any) -> None:
        campaign = self.campaign(slug)
        if faction is not None and not campaign.faction_set.filter(key=faction).exists():
            raise Malformed(NO_FACTION(key=faction))
        document = export_campaign(campaign, Viewer(PLAYER, faction) if faction else Viewer(ORGA))
        self.stdout.write(as_json(document) if json else as_yaml(document))
