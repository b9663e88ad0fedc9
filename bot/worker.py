"""A second process for odds, charts and long files, so that they never hold up the event loop."""

import asyncio
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import NamedTuple, ParamSpec, TypeVar
from weakref import WeakValueDictionary

from bot.job_process import JobProcess
from rules.errors import RefusalError

P = ParamSpec("P")
T = TypeVar("T")

MOST_JOBS_EACH = 3
MOST_JOBS_AHEAD = 30  # a minute's wait if all are heavy, and usually a few seconds


class Asker(NamedTuple):
    server_id: int | None  # DMs count as one server
    member_id: int


class Worker:
    """Starts on first use, does one job at a time, and is replaced if it dies or overruns.

    Servers take turns, and so do the members of each server.
    """

    seconds_allowed = 120.0  # thorough odds of a crowd, on a slow host

    def __init__(self) -> None:
        self._process = JobProcess()
        self._lock = asyncio.Lock()
        self._locks: WeakValueDictionary[object, asyncio.Lock] = WeakValueDictionary()
        self._jobs: list[Asker] = []  # running or waiting
        self._stopped = False

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    def check_room(self, asker: Asker) -> None:
        if sum(job.member_id == asker.member_id for job in self._jobs) >= MOST_JOBS_EACH:
            raise RefusalError(
                f"Your last {MOST_JOBS_EACH} requests are still being worked out. "
                "Wait for them first."
            )
        if self._jobs_ahead_of(asker) >= MOST_JOBS_AHEAD:
            raise RefusalError("The bot has a long queue of odds and maps. Try again in a minute.")

    def _jobs_ahead_of(self, asker: Asker) -> int:
        """How many jobs would be done before a new one, given the taking of turns."""
        here = Counter(job for job in self._jobs if job.server_id == asker.server_id)
        elsewhere = Counter(job.server_id for job in self._jobs if job not in here)
        ahead_here = sum(min(count, here[asker] + 1) for count in here.values())
        return ahead_here + sum(min(count, ahead_here + 1) for count in elsewhere.values())

    async def run(
        self, asker: Asker, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Call a module's function in the worker."""
        self.check_room(asker)
        member_lock = self._locks.setdefault(asker, asyncio.Lock())
        server_lock = self._locks.setdefault(asker.server_id, asyncio.Lock())
        self._jobs.append(asker)
        try:
            # Each lock is first come, first served. Only one job from each member waits for the
            # server's lock, and only one from each server for the last, so they take turns.
            async with member_lock, server_lock, self._lock:
                if self._stopped:
                    raise RefusalError("The bot is restarting. Try again shortly.")
                return await self._process.run(partial(job, *args, **kwargs), self.seconds_allowed)
        finally:
            self._jobs.remove(asker)

    async def stop(self) -> None:
        """End the process for good. The job that it has, and those that wait, are refused."""
        self._stopped = True
        self._process.kill()
        async with self._lock:
            self._process.close()
