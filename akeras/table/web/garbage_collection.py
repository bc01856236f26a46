"""Makes full garbage collections rare, since each stops the server for tens of milliseconds."""

import gc

YOUNG_OBJECTS = 20_000


def collect_garbage_rarely() -> None:
    """Worth calling first of all, since imports and migrations make objects by the million."""
    gc.set_threshold(YOUNG_OBJECTS)


def tune_garbage_collector() -> None:
    """Call it once everything is imported: what exists by then is never looked at again."""
    gc.collect()
    gc.freeze()
    collect_garbage_rarely()
