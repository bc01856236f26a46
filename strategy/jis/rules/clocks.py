"""Keeps the clocks in step with the session and its turns."""

from akeras.engine.clock import deadline_in

from .state import Table


def update_clocks(table: Table) -> None:
    if not (clocks := table.clocks):
        return
    if table.phase == "closed":
        clocks.deadline = clocks.seconds_left = None
    minutes = clocks.turn_minutes if table.active else None
    turn = f"{table.turn}/{table.phase}/{table.active}" if minutes else None
    if turn != clocks.timed_turn:
        clocks.timed_turn, clocks.turn_deadline = turn, deadline_in(minutes * 60) if minutes else None
