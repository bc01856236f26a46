from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from akeras.engine.refusals import Malformed

from ...campaigns import create_campaign
from ...files import read_file
from ..base import TableCommand


class Command(TableCommand):
    help = "Stores a campaign file as a new campaign, and prints its slug."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="YAML or JSON")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            campaign = create_campaign(read_file(file))
        except Malformed as problem:
            raise CommandError(f"{file}: {problem}") from None
        self.stdout.write(campaign.slug)
