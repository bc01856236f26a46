from argparse import ArgumentParser
from typing import Any

from ...files import as_json, as_yaml
from ...rulesets import RULESETS
from ...storage.worlds import state_of
from ..base import TableCommand


class Command(TableCommand):
    help = "Prints the whole catalogue of a game, or that of a campaign with its house rules."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", metavar="GAME_OR_SLUG")
        parser.add_argument("--json", action="store_true", help="JSON instead of YAML")

    def handle(self, *args: Any, name: str, json: bool, **options: Any) -> None:
        if name in RULESETS:
            catalogue = RULESETS[name].world.house_rules_of({}).catalogue
        else:
            catalogue = state_of(self.campaign(name)).world.catalogue
        self.stdout.write(as_json(catalogue.document()) if json else as_yaml(catalogue.document()))
