"""Python's full collections stop a server for tens of milliseconds, and by default come every few orders."""

import gc

YOUNG_OBJECTS = 20_000


def tune_garbage_collector() -> None:
    """Call it once everything is imported: what exists by then is never looked at again."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS)
