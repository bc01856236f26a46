"""Creates practice games against the computer, and limits how many a server keeps."""

from datetime import timedelta

from django.db.models import Max, QuerySet
from django.utils import timezone

from akeras.engine.documents import Document
from akeras.engine.refusals import Refusal, Refused
from akeras.engine.text import say
from akeras.table.campaigns import create_campaign
from akeras.table.models import Campaign, Seat
from battles.models import Practice, Turn

MAX_GAMES = 40
# So that neither one team nor the demo's visitors take every place.
MAX_GAMES_PER_SEAT, MAX_VISITOR_GAMES = 8, 20
IDLE_MINUTES = 30
PRACTICE_FULL = Refusal(
    "practice_full",
    say("Too many practice games are under way. Try again when one is over, or idle for {minutes} minutes."),
)


def start_practice(document: Document, learner: str, seat: Seat | None) -> Campaign:
    """Creates a game that replaces this learner's last. Call it in a transaction: it may raise `Refused`."""
    neighbours = Practice.objects.filter(seat=seat)
    Campaign.objects.filter(pk__in=neighbours.filter(learner=learner).values("board")).delete()
    _make_room(neighbours, MAX_GAMES_PER_SEAT if seat else MAX_VISITOR_GAMES)
    _make_room(Practice.objects.all(), MAX_GAMES)
    board = create_campaign(document)
    Campaign.objects.filter(pk=board.pk).update(practice=True)
    Practice.objects.create(board=board, learner=learner, seat=seat)
    return board


def _make_room(games: QuerySet[Practice], most: int) -> None:
    """At the limit, deletes the oldest finished or idle game. Raises `Refused` if there is none."""
    boards = Campaign.objects.filter(pk__in=games.values("board"))
    if boards.count() < most:
        return
    idle_since = timezone.now() - timedelta(minutes=IDLE_MINUTES)
    over = set(Turn.objects.filter(campaign__in=boards, phase="over").values_list("campaign", flat=True))
    for board in boards.annotate(played=Max("entry__created")).order_by("played"):
        if board.pk in over or board.played < idle_since:
            board.delete()
            return
    raise Refused(PRACTICE_FULL(minutes=IDLE_MINUTES))
