from argparse import ArgumentParser
from typing import Any

from django.core.management import CommandError

from akeras.engine.refusals import Malformed
from akeras.engine.text import say

from ...campaigns import discrepancies
from ...models import Campaign
from ..base import TableCommand

DISAGREEMENT = say("{path} is {stored}, and the journal gives {replayed}")


class Command(TableCommand):
    help = "Replays the journal and compares the result with the stored state."
    checks_database = True

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", nargs="?", help="by default, every campaign")

    def handle(self, *args: Any, slug: str | None, **options: Any) -> None:
        campaigns = list(Campaign.objects.all()) if slug is None else [self.campaign(slug)]
        agreed = [self._agrees(campaign) for campaign in campaigns]
        if not all(agreed):
            raise CommandError(say("The journal and the stored state disagree."))
        if not campaigns:
            self.stdout.write(str(say("There is no campaign yet.")))

    def _agrees(self, campaign: Campaign) -> bool:
        problems: list[object]
        try:
            problems = [
                DISAGREEMENT(path=change.path, stored=change.after, replayed=change.before)
                for change in discrepancies(campaign)
            ]
        except Malformed as unreadable:
            problems = [unreadable]
        for line in problems or [say("the journal and the stored state agree")]:
            self.stdout.write(f"{campaign.slug}: {line}")
        return not problems
