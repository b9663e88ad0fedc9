"""A second process for odds and charts, so that they never hold up the event loop."""

import asyncio
import logging
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from subprocess import PIPE, Popen
from typing import ParamSpec, TypeVar

from bot import worker_loop
from rules.errors import RefusalError

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

MOST_JOBS = 4


class Worker:
    """Starts on first use, does one job at a time, and is replaced if it dies or overruns."""

    seconds_allowed = 15.0  # ample for a slow host

    def __init__(self) -> None:
        self._process: Popen[bytes] | None = None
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
        if self._process:
            self._process.kill()
        async with self._lock:
            self._discard()

    async def _exchange(self, job: Callable[[], T]) -> T | Exception:
        if self._stopped:
            raise RefusalError("The bot is restarting. Try again shortly.")
        try:
            async with asyncio.timeout(self.seconds_allowed):
                return await asyncio.to_thread(_ask, self._running_process(), job)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            what = "took too long" if isinstance(error, TimeoutError) else "was cut short"
            log.warning("The worker is replaced, since its job %s", what)
            self._discard()
            raise RefusalError(f"Working that out {what}. Try again, or ask for less.") from error
        except asyncio.CancelledError:
            self._discard()  # or the next member would be given this job's result
            raise

    def _running_process(self) -> Popen[bytes]:
        if self._process is None or self._process.poll() is not None:
            self._discard()
            command = [sys.executable, "-P", "-m", worker_loop.__name__]
            self._process = Popen(command, stdin=PIPE, stdout=PIPE)
        return self._process

    def _discard(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(OSError), process:  # leaving the block closes its pipes and reaps it
                process.kill()


def _ask(process: Popen[bytes], job: Callable[[], T]) -> T | Exception:
    assert process.stdin
    assert process.stdout
    process.stdin.write(pickle.dumps(job))
    process.stdin.flush()
    result: T | Exception = pickle.load(process.stdout)
    return result
