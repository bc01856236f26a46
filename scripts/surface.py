"""The names that scripts may rely on, one to a line. Django must be set up before this is imported."""

import pkgutil
import re
from collections.abc import Iterable, Iterator
from importlib import import_module

from django.core.management import BaseCommand, get_commands, load_command_class
from django.urls import URLResolver, get_resolver

from akeras.engine.refusals import Refusal
from akeras.table.rulesets import RULESETS, Ruleset
from akeras.table.web.urls import shared


def offered() -> set[str]:
    routes = (f"route {route.pattern}" for route in shared)
    return {*routes, *_commands(), *(line for game in RULESETS.values() for line in _rules(game))}


def addresses() -> set[str]:
    """Those of every page, which people bookmark and print. A `*` stands for each part that varies."""
    return {re.sub(r"<[^>]*>", "*", route) for route in _routes(get_resolver(), "/")}


def _routes(resolver: URLResolver, prefix: str) -> Iterator[str]:
    for each in resolver.url_patterns:
        route = f"{prefix}{each.pattern}"
        yield from _routes(each, route) if isinstance(each, URLResolver) else [route]


def engine_codes() -> set[str]:
    return _codes_in(_modules_of("akeras.engine"))


def codes_of(game: Ruleset) -> set[str]:
    package = game.world.__module__.rpartition(".")[0]
    return _codes_in([*_modules_of(package), *(order.__module__ for order in game.orders)]) - engine_codes()


def _commands() -> Iterator[str]:
    djangos = _flags(BaseCommand())
    for name, app in get_commands().items():
        if not app.startswith("django."):
            yield f"command {name}"
            yield from (f"command {name} {flag}" for flag in _flags(load_command_class(app, name)) - djangos)


def _flags(command: BaseCommand) -> set[str]:
    return {flag for action in command.create_parser("", "")._actions for flag in action.option_strings}


def _rules(game: Ruleset) -> Iterator[str]:
    for kind, order in game.kinds.items():
        yield f"{game.key} order {kind}"
        yield from (
            f"{game.key} order {kind} {name}" for name in order.annotations().keys() - {"by", "ruling"}
        )
    yield from (f"{game.key} refusal {code}" for code in codes_of(game) | engine_codes())


def _modules_of(package: str) -> list[str]:
    inner = pkgutil.walk_packages(import_module(package).__path__, f"{package}.")
    return [package, *(module.name for module in inner)]


def _codes_in(modules: Iterable[str]) -> set[str]:
    values = [value for module in modules for value in vars(import_module(module)).values()]
    return {value.code for value in values if isinstance(value, Refusal)}
