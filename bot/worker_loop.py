"""The worker's own end: do each job that arrives, and exit when the bot's end closes."""

import os
import pickle
import signal
import sys
import traceback
from contextlib import suppress

from rules.errors import RefusalError

SIZE_BYTES = 4


def frame(message: object) -> bytes:
    packed = pickle.dumps(message)
    return len(packed).to_bytes(SIZE_BYTES) + packed


def _outcome(packed_job: bytes) -> object:
    try:
        return pickle.loads(packed_job)()
    except RefusalError as refusal:
        return refusal
    except Exception:  # noqa: BLE001
        return RuntimeError(f"in the worker:\n{traceback.format_exc()}")


def _serve() -> None:
    # Ctrl-C and systemd's stop reach this process too, and the bot wants its job finished first.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(10)
    jobs, results = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr  # so that a library's stray print cannot garble a result
    while size := int.from_bytes(jobs.read(SIZE_BYTES)):
        results.write(frame(_outcome(jobs.read(size))))
        results.flush()


if __name__ == "__main__":
    with suppress(BrokenPipeError):
        _serve()
