"""The short form of benchmarks/soak.py, on the database of this test run."""

from django.db import connection

from benchmarks.soak import soak

from ..servers import own_database


def test_orders_outlive_kills_restores_take_backs_and_cut_sockets(transactional_db, tmp_path):
    database = own_database() if connection.vendor == "postgresql" else {}
    tally, faults = soak(tmp_path, orders=60, clients=8, kills=2, restores=1, take_backs=3, **database)
    assert faults == []
    assert (tally.decided, tally.kills, tally.restores, tally.take_backs) == (60, 2, 1, 3) and tally.cuts
    assert len(tally.fates) == 52 and "undone" in tally.fates.values()
