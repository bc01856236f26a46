"""Keeps what each audience was last shown, and draws it again only when what it knows has changed."""

from collections.abc import Container
from dataclasses import dataclass, field

from django.db import DatabaseError
from django.utils import translation

from akeras.engine.viewers import Viewer

from ..backups.databases import RESTORE_GAP
from ..backups.scheduler import BACKUP_SCHEDULER
from ..models import Campaign
from ..queue.rights import Rights
from ..ui.recent_history import RecentHistory
from ..ui.rendering import Rendering
from ..ui.slots import CANNOT_DRAW, PrivateSlots, public_board, report_failure
from ..ui.viewer_context import AnyViewerContext, MemoCache, Snapshot, ViewerContext


@dataclass
class ViewerPages:
    """The pages of one faction, or of the ORGA or the screen, in every language."""

    viewer_context: AnyViewerContext
    inputs: object
    checked: int  # the count of changes at which this was last found current
    changed: int  # and the one at which the viewer's view or orders last changed
    languages: dict[str, PrivateSlots] = field(default_factory=dict)


class RenderCache:
    """One campaign's. Call `read`, then ask for the board and the pages as they stood at that moment."""

    def __init__(self, campaign_id: int) -> None:
        self.campaign_id = campaign_id
        self.changes = 0  # how many times `read` has found the campaign changed
        self.seats: dict[str, Rights] = {}
        self._written = 0  # the campaign's count of writes, which leaps at a restore
        self.forget()

    def forget(self) -> None:
        self._revision: object = None
        self._history: RecentHistory | None = None
        self._history_read = 0
        self._boards: dict[str, tuple[object, Rendering]] = {}
        self._public_memo: MemoCache = {}
        self._memos: dict[Viewer, MemoCache] = {}
        self._pages: dict[Viewer, ViewerPages] = {}

    def read(self) -> None:
        campaign = Campaign.objects.filter(pk=self.campaign_id).first()
        if not campaign:
            self.seats = {}
            return
        if abs(campaign.revision - self._written) >= RESTORE_GAP:
            self.forget()
        self._written, self.seats = campaign.revision, Rights.of_open_seats(campaign)
        warnings = bool(BACKUP_SCHEDULER.trouble), BACKUP_SCHEDULER.write_failure
        revision = campaign.stamp, campaign.revision, warnings
        if revision != self._revision:
            self._snapshot = Snapshot(campaign, before=self._history, public_memo=self._public_memo)
            self._revision, self.changes = revision, self.changes + 1

    def board(self, language: str) -> Rendering:
        """The slots that every seat is shown alike."""
        public = self._snapshot.public
        known, board = self._boards.get(language, (None, None))
        if not board or known != vars(public.world):
            with translation.override(language):
                board = public_board(public)
        self._boards[language] = vars(public.world), board
        return board

    def page(self, rights: Rights, language: str, closed: Container[str] = ()) -> Rendering:
        """Every slot of a seat but the `closed` ones. A failure does not affect the other viewers."""
        with translation.override(language):
            try:
                pages = self._pages_of(rights.of_the_team)
            except DatabaseError:
                raise
            except Exception as error:
                report_failure(error)
                return Rendering({}, str(CANNOT_DRAW))
            if language not in pages.languages:
                pages.languages[language] = PrivateSlots(pages.viewer_context)
            return self.board(language) | pages.languages[language].draw(closed)

    def last_change_for(self, rights: Rights) -> int:
        pages = self._pages.get(rights.of_the_team.viewer)
        return pages.changed if pages else 0

    def _pages_of(self, rights: Rights) -> ViewerPages:
        """Whether to draw again is decided from what the viewer knows, never from who acted."""
        self._follow_history()
        old = self._pages.get(rights.viewer)
        if old and old.checked == self.changes:
            return old
        memo = self._memos.setdefault(rights.viewer, {})
        now: AnyViewerContext = ViewerContext(self._snapshot, rights, memo)
        inputs, changed = now.surroundings, self.changes
        if old and old.viewer_context.everything == now.everything:
            if old.inputs == inputs and not any(slots.failed for slots in old.languages.values()):
                old.checked = self.changes
                return old
            changed = old.changed
        self._pages[rights.viewer] = ViewerPages(now, inputs, self.changes, changed)
        return self._pages[rights.viewer]

    def _follow_history(self) -> None:
        """After an undo or an edit, a line of the log or an order's fate may read differently."""
        if self._history_read == self.changes:
            return
        self._history, self._history_read = self._snapshot.history, self.changes
        if not self._history.follows:
            self._memos.clear()
            for pages in self._pages.values():
                pages.inputs = None
