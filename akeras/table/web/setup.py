"""Creates the first admin account, from the laptop itself or through the link that it printed."""

from http import HTTPStatus
from http.cookies import SimpleCookie

from django.conf import settings
from django.contrib import admin
from django.contrib.admin.views.decorators import staff_member_required
from django.contrib.auth import login, logout
from django.contrib.auth.forms import UserCreationForm
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.shortcuts import redirect, render
from django.utils.crypto import constant_time_compare, salted_hmac
from django.views.decorators.http import require_POST

from akeras.engine.text import say
from akeras.engine.viewers import ORGA

from ..addresses import is_loopback
from ..models import Seat
from ..writer import write_transaction
from .access import COOKIE
from .errors import error_response, too_many_tries
from .limits import WRONG_PASSWORDS, address_of

SIGNED_OUT = "signed_out"


def has_admin() -> bool:
    return User.objects.filter(is_superuser=True).exists()


def setup_key() -> str:
    return salted_hmac("akeras.setup", "", algorithm="sha256").hexdigest()[:24]


def may_set_up(request: HttpRequest) -> bool:
    # A proxy also comes from this machine, and so does a strange page whose name was pointed at it.
    relayed = any(header in request.headers for header in ("Forwarded", "X-Forwarded-For", "X-Real-IP"))
    local = is_loopback(request.META.get("REMOTE_ADDR", "")) and is_loopback(
        split_domain_port(request.get_host())[0]
    )
    invited = constant_time_compare(request.GET.get("key", ""), setup_key())
    return (invited or (local and not relayed and not settings.BEHIND_PROXY)) and not has_admin()


def setup(request: HttpRequest) -> HttpResponse:
    if has_admin():
        return redirect("front")
    if not may_set_up(request):
        message = say(
            "The admin account is created on the laptop itself, with the link that Akeras printed there."
        )
        return error_response(request, 403, "forbidden", message)
    form: UserCreationForm[User] = UserCreationForm(request.POST or None)
    with write_transaction():
        if form.is_valid() and not has_admin():
            form.instance.is_staff = form.instance.is_superuser = True
            login(request, form.save())
            return redirect("front")
    return render(request, "table/setup.html", {"form": form})


def admin_login(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("setup") if may_set_up(request) else admin.site.login(request)
    if not WRONG_PASSWORDS.take(address_of(request)):
        return too_many_tries(request)
    response = admin.site.login(request)
    if response.status_code == HTTPStatus.FOUND:  # signed in
        WRONG_PASSWORDS.give_back(address_of(request))
    return response


@require_POST
@staff_member_required
def admin_logout(request: HttpRequest) -> HttpResponse:
    """Signs out, and closes the consoles open in this browser. Other devices keep theirs."""
    logout(request)
    response = redirect("front")
    for seat in Seat.objects.filter(role=ORGA, revoked=False):
        # A response keeps one cookie under each name, and these differ only by their path.
        expired = SimpleCookie({COOKIE: ""})[COOKIE]
        expired.update({"path": seat.home, "max-age": "0", "samesite": "Lax"})
        response.cookies[f"{COOKIE}-{seat.public_id}"] = expired
    # For `page.js`, which tells the other tabs.
    response.set_cookie(SIGNED_OUT, "1", max_age=30, samesite="Lax")
    return response
