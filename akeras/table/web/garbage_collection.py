"""Makes full garbage collections rare, since each stops the server for tens of milliseconds."""

import gc

YOUNG_OBJECTS = 20_000


def tune_garbage_collector() -> None:
    """Call it once everything is imported: what exists by then is never looked at again."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS)
