"""Seeded fuzzing of the readers that the project owns. AKERAS_FUZZ=40 does forty times as much."""

import os

ROUNDS = int(os.environ.get("AKERAS_FUZZ", "1"))
