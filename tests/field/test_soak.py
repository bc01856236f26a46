"""The short form of benchmarks/soak.py, on the database of this test run."""

from django.db import connection

from benchmarks.soak import soak

from ..servers import own_database


def test_orders_outlive_kills_and_cut_sockets(transactional_db, tmp_path):
    database = own_database() if connection.vendor == "postgresql" else {}
    tally, faults = soak(tmp_path, orders=60, clients=8, kills=2, **database)
    assert faults == []
    assert (len(tally.fates), tally.kills) == (60, 2) and tally.cuts
