"""A worker process: do each job from standard input, and exit when its parent closes that."""

import os
import pickle
import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress

from rules.errors import RefusalError

_NICENESS = 10


def _outcome(job: Callable[[], object]) -> object:
    try:
        return job()
    except RefusalError as refusal:
        return refusal
    except Exception:  # noqa: BLE001
        return RuntimeError(f"in the worker:\n{traceback.format_exc()}")


def _serve() -> None:
    # Ctrl-C and systemd's stop reach this process too, and the bot wants its job finished first.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(max(0, _NICENESS - os.nice(0)))  # a worker's own worker has inherited it
    jobs, results = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr  # so that a library's stray print cannot garble a result
    while True:
        pickle.dump(_outcome(pickle.load(jobs)), results)
        results.flush()


if __name__ == "__main__":
    with suppress(EOFError, OSError, pickle.UnpicklingError):  # the parent has gone
        _serve()
