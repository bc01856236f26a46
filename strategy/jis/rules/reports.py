"""The reports that a faction keeps on the squares that it has probed or fought on."""

from collections.abc import Collection, Iterable

from akeras.engine.text import Series, Text, listed, say

from .labels import amount
from .state import Force, Report
from .world_state import JisState


def make_report(world: JisState, square: str, ignored: Collection[str] = ()) -> Report:
    forces = {
        key: Force(
            patrols=world.factions[key].patrols_at(square),
            fortifications=world.factions[key].walls_at(square),
        )
        for key in sorted(world.occupants(square))
        if key not in ignored
    }
    return Report(
        patrols=sum(force.patrols for force in forces.values()),
        fortifications=sum(force.fortifications for force in forces.values()),
        turn=world.turn,
        forces=forces,
    )


def update_reports_on(world: JisState, witnesses: Iterable[str], square: str) -> None:
    """Updates these factions' and their allies' reports on the square."""
    for key in {friend for witness in witnesses for friend in world.side_of(witness)}:
        _update(world, key, square)


def report_hidden_forces(world: JisState, witnesses: Iterable[str], square: str) -> None:
    """Gives each participant a report on the square, if a force there will leave its map once it is gone."""
    for key in witnesses:
        report = make_report(world, square, ignored=world.side_of(key))
        if not world.factions[key].npc and unseen_forces(world, key, report):
            world.factions[key].reports[square] = report


def update_reports(world: JisState) -> None:
    for key, faction in world.factions.items():
        if faction.reports:
            for square in faction.reports.keys() & world.squares_in_sight(key):
                _update(world, key, square)


def _update(world: JisState, key: str, square: str) -> None:
    """Updates one report, omitting the faction's side, which will have left when the square is hidden."""
    reports = world.factions[key].reports
    if square in reports and reports[square] != make_report(world, square):
        reports[square] = make_report(world, square, ignored=world.side_of(key))


def latest_report(world: JisState, faction: str, square: str) -> Report | None:
    """The latest report of the faction or an ally. None when the square is in sight."""
    side = sorted(world.side_of(faction))
    reports = [world.factions[key].reports[square] for key in side if square in world.factions[key].reports]
    if not reports or not world.partial or square in world.squares_in_sight(faction):
        return None
    return max(reports, key=lambda report: report.turn)


def reports_known_to(world: JisState, faction: str) -> list[tuple[str, Report]]:
    """Its side's last report on each square."""
    found = [pair for key in sorted(world.side_of(faction)) for pair in world.factions[key].reports.items()]
    return list(reversed(dict(sorted(found, key=lambda pair: pair[1].turn)).items()))


def unseen_forces(world: JisState, faction: str, report: Report | None) -> dict[str, Force]:
    """The reported forces that the faction cannot see on its map."""
    return {
        key: force
        for key, force in (report.forces.items() if report else ())
        if key not in world.factions or not (key in world.side_of(faction) or world.in_plain_sight(key))
    }


def describe_report(world: JisState, report: Report) -> Text | Series:
    pieces = {"patrol": report.patrols, "fortification": report.fortifications}
    counts = [amount(kind, count) for kind, count in pieces.items() if count]
    if not counts:
        return say("nobody there")
    if not report.forces:
        return listed(counts)
    return say("{pieces} ({who})", pieces=listed(counts), who=world.who_all(report.forces))
