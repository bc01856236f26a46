from argparse import ArgumentParser
from typing import Any

from ...addresses import DEFAULT_PORT, base_url
from ...files import as_json
from ..base import TableCommand


class Command(TableCommand):
    help = "Lists a campaign's seats with their secret links."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug")
        parser.add_argument("--json", action="store_true")
        parser.add_argument(
            "--port", type=int, default=DEFAULT_PORT, help="the port that the server listens on"
        )

    def handle(self, *args: Any, slug: str, json: bool, port: int, **options: Any) -> None:
        base = base_url(port=port)
        seats = self.campaign(slug).seat_set.filter(revoked=False).select_related("faction")
        lines = (
            f"{seat.role:9}{seat.viewer.faction:20} {seat.code}  {base}{seat.link}  {seat.name}".rstrip()
            for seat in seats
        )
        self.stdout.write(as_json([seat.listing(base) for seat in seats]) if json else "\n".join(lines))
