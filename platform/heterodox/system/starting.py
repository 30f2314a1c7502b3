"""A start keeps nearly all that it makes, and would spend a tenth of its time seeking garbage."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def starting() -> Iterator[None]:
    """Collect no garbage inside the block, and leave the collector as it was found."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if not gc.get_freeze_count():
            # This files what was made as old, which spares it the next collection.
            gc.freeze()
            gc.unfreeze()
        if collecting:
            gc.enable()
