"""The first start: whoever sits at the laptop, or holds the link that it printed, becomes the admin."""

from http import HTTPStatus

from django.conf import settings
from django.contrib import admin
from django.contrib.auth import login
from django.contrib.auth.forms import UserCreationForm
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.shortcuts import redirect, render
from django.utils.crypto import constant_time_compare, salted_hmac

from akeras.engine.text import say

from ..addresses import is_loopback
from ..ledger import exclusively
from .access import SLOW_DOWN, problem
from .limits import WRONG_PASSWORDS, address_of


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
        return problem(request, 403, "forbidden", message)
    form: UserCreationForm[User] = UserCreationForm(request.POST or None)
    with exclusively():
        if form.is_valid() and not has_admin():
            form.instance.is_staff = form.instance.is_superuser = True
            login(request, form.save())
            return redirect("front")
    return render(request, "table/setup.html", {"form": form})


def admin_login(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("setup") if may_set_up(request) else admin.site.login(request)
    if not WRONG_PASSWORDS.take(address_of(request)):
        return problem(request, 429, "rate_limited", SLOW_DOWN)
    response = admin.site.login(request)
    if response.status_code == HTTPStatus.FOUND:  # signed in
        WRONG_PASSWORDS.give_back(address_of(request))
    return response
