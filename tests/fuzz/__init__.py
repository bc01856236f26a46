"""Seeded fuzzing of the readers that the project owns. AKERAS_FUZZ=40 does forty times as much."""
