"""The importers, with the legends and columns that the commands use by default."""

from functools import partial

from akeras.workshop.importers import maps, roster
from strategy.harad.workshop import importing as harad
from strategy.jis.workshop import importing as jis

read_map = partial(maps.read_map, grid=jis.LEGEND, regions=harad.LEGEND)


def read_roster(raw, job, form=jis.ROSTER):
    return roster.read_roster(raw, job, form)
