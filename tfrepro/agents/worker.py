"""Runs the tools' blocking work, with progress and cancelling."""

import asyncio
import itertools
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any

from mcp.server.mcpserver import Context

HEARTBEAT = 10  # seconds after which a stage is told again, since a client may give up on a silent call
GLANCE = 0.25


class Cancelled(Exception):
    """Raised inside the work, which then closes its sandbox."""


@dataclass
class _Progress:
    stage: str = "Waiting for an earlier call to end"
    is_cancelled: threading.Event = field(default_factory=threading.Event)

    def __call__(self, stage: str, done: int = 0, total: int = 0) -> None:
        if self.is_cancelled.is_set():
            raise Cancelled
        self.stage = f"{stage} ({100 * done // total}%)" if total else stage


class Worker:
    """Does the tools' work in one lasting thread, since a sandbox dies with the thread that started it."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "tfrepro-worker")

    async def do(self, work: Callable[[_Progress], str], context: Context[Any, Any]) -> str:
        def begin() -> str:
            progress("Starting")
            return work(progress)

        progress, told, quiet, count = _Progress(), "", 0.0, itertools.count(1)
        future = asyncio.wrap_future(self._thread.submit(begin))
        try:
            while True:
                if (await asyncio.wait([future], timeout=GLANCE))[0]:
                    return future.result()
                if progress.stage != told or (quiet := quiet + GLANCE) >= HEARTBEAT:
                    told, quiet = progress.stage, 0
                    await context.report_progress(next(count), message=told)
        finally:
            progress.is_cancelled.set()
            future.cancel()
