"""The control worker's tries at a delivery, a reading or an assessment."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from django.db.models import QuerySet

from reproductions.engine.model.host_paths import without_host_paths
from reproductions.outages import is_outage, patiently

logger = logging.getLogger(__name__)
MOST = 3
DIED = "Its worker died in each try."


@contextmanager
def counted(row: QuerySet[Any], field: str, so_far: int, on_fault: Callable[[str], object]) -> Iterator[None]:
    """Counts a try before it is made, so that what kills its worker is given up in the end. An outage costs none."""
    row.update(**{field: so_far + 1})
    try:
        yield
    except Exception as error:
        if is_outage(error):
            patiently(row.update, **{field: so_far})
            raise
        logger.exception("A try failed")
        on_fault(without_host_paths(f"Internal error: {error!r}")[:500])
