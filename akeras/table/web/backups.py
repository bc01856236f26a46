"""The admin's page for backups."""

from contextlib import suppress
from functools import wraps
from pathlib import Path
from typing import Any

from django.contrib import messages
from django.contrib.admin.views.decorators import staff_member_required
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_POST, require_safe

from akeras.engine.refusals import Malformed
from akeras.engine.text import say

from ..backups import folders
from ..backups.restoring import restore
from ..backups.scheduler import BACKUP_SCHEDULER
from .access import View
from .errors import error_response
from .limits import LARGEST_UPLOAD, MB

NOT_AN_OWNER = say("A backup holds every secret, so only an admin with full rights can use this page.")


def superuser_required(view: View) -> View:
    @staff_member_required
    @wraps(view)
    def guarded(request: HttpRequest, **route: Any) -> HttpResponseBase:
        if not request.user.is_superuser:
            return error_response(request, 403, "forbidden", NOT_AN_OWNER)
        try:
            return view(request, **route)
        except Malformed as obstacle:
            messages.error(request, str(obstacle))
            return redirect("backups")

    return guarded


@superuser_required
@require_safe
def page(request: HttpRequest) -> HttpResponse:
    second, rows = folders.second_folder(), []
    copied = {backup.file.name for backup in folders.backups_in(second)} if second else set()
    for backup in folders.backups_in(folders.main_folder()):
        with suppress(FileNotFoundError):  # thinned meanwhile
            rows.append((backup, backup.file.stat().st_size, backup.file.name in copied))
    context = {
        "rows": rows,
        "folder": folders.main_folder(),
        "second": second,
        "trouble": BACKUP_SCHEDULER.trouble,
    }
    sticks = [disk for disk in folders.removable_drives() if disk != second]
    context |= {"largest": LARGEST_UPLOAD // MB, "sticks": sticks}
    return render(request, "table/backups.html", context)


@superuser_required
@require_POST
def make(request: HttpRequest) -> HttpResponse:
    folders.back_up("asked")
    messages.success(request, str(say("The backup is made.")))
    return redirect("backups")


@superuser_required
@require_POST
def name_second_folder(request: HttpRequest) -> HttpResponse:
    # Windows copies a path with its quotes.
    typed = request.POST.get("folder", "").strip().strip('"')
    folders.name_second_folder(typed)
    done = say("Each backup is now also copied there.") if typed else say("There is no second folder now.")
    messages.success(request, str(done))
    return redirect("backups")


@superuser_required
@require_safe
def download(request: HttpRequest, name: str) -> HttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(_kept(name).read_bytes(), "application/zip", headers=headers)


@superuser_required
@require_POST
def restore_backup(request: HttpRequest) -> HttpResponse:
    upload: Any = request.FILES.get("file")
    aside = restore(upload or _kept(request.POST.get("name", "")))
    # Not a redirect: the accounts are now the backup's, so this admin may be signed out.
    return render(request, "table/restored.html", {"aside": aside.name})


def _kept(name: str) -> Path:
    for backup in folders.backups_in(folders.main_folder()):
        if backup.file.name == name:
            return backup.file
    raise Http404
