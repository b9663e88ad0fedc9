"""A second process for odds and charts, so that they never hold up the event loop."""

import asyncio
import logging
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import ParamSpec, TypeVar

from bot import worker_loop
from rules.errors import RefusalError

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

MOST_JOBS = 4


class Worker:
    """Starts on first use, does one job at a time, and is replaced if it dies or overruns."""

    seconds_allowed = 15.0  # a slow host's first job also builds the font cache

    def __init__(self) -> None:
        self._process: asyncio.subprocess.Process | None = None
        self._lock = asyncio.Lock()
        self._members: set[int] = set()
        self._stopped = False

    @property
    def busy(self) -> bool:
        return bool(self._members)

    def check_room(self, member_id: int) -> None:
        if member_id in self._members:
            raise RefusalError(
                "Your last odds or map is still being worked out. Wait for it first."
            )
        if len(self._members) >= MOST_JOBS:
            raise RefusalError("The bot is busy with other odds. Try again in a few seconds.")

    async def run(
        self, member_id: int, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Call a module's function in the worker."""
        self.check_room(member_id)
        self._members.add(member_id)
        try:
            async with self._lock:
                result: T | Exception = await self._exchange(partial(job, *args, **kwargs))
        finally:
            self._members.discard(member_id)
        if isinstance(result, Exception):
            raise result
        return result

    async def stop(self) -> None:
        """End the process for good. The job that it has, and those that wait, are refused."""
        self._stopped = True
        self._kill()
        async with self._lock:
            await self._discard()

    def _kill(self) -> None:
        if self._process:
            with suppress(ProcessLookupError):
                self._process.kill()

    async def _discard(self) -> None:
        self._kill()
        process, self._process = self._process, None
        if process:
            await process.communicate()

    async def _exchange(self, job: Callable[[], T]) -> T | Exception:
        if self._stopped:
            raise RefusalError("The bot is restarting. Try again shortly.")
        request = worker_loop.frame(job)
        try:
            async with asyncio.timeout(self.seconds_allowed):
                to_worker, from_worker = await self._pipes()
                to_worker.write(request)
                await to_worker.drain()
                size = int.from_bytes(await from_worker.readexactly(worker_loop.SIZE_BYTES))
                result: T | Exception = pickle.loads(await from_worker.readexactly(size))
        except (OSError, EOFError) as error:
            what = "took too long" if isinstance(error, TimeoutError) else "was cut short"
            log.warning("The worker is replaced, since its job %s", what)
            await self._discard()
            raise RefusalError(f"Working that out {what}. Try again, or ask for less.") from error
        except asyncio.CancelledError:
            await self._discard()  # or the next member would be given this job's result
            raise
        return result

    async def _pipes(self) -> tuple[asyncio.StreamWriter, asyncio.StreamReader]:
        if self._process is None or self._process.returncode is not None:
            await self._discard()
            self._process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-m", worker_loop.__name__),
                stdin=asyncio.subprocess.PIPE,
                stdout=asyncio.subprocess.PIPE,
            )
        assert self._process.stdin
        assert self._process.stdout
        return self._process.stdin, self._process.stdout
