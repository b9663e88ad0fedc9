import asyncio
import os
import time

import pytest

from bot.worker import Worker
from rules.errors import RefusalError

MEMBER = 1
AGES = 600


@pytest.fixture
async def worker():
    worker = Worker()
    worker.seconds_allowed = 60
    yield worker
    await worker.stop()


async def test_a_job_that_overruns_is_refused_and_the_next_gets_a_new_process(worker):
    first_process = await worker.run(MEMBER, os.getpid)

    worker.seconds_allowed = 0.05
    with pytest.raises(RefusalError, match="took too long"):
        await worker.run(MEMBER, time.sleep, AGES)

    worker.seconds_allowed = 60
    assert await worker.run(MEMBER, os.getpid) != first_process


async def test_a_bug_in_a_job_comes_back_with_its_traceback_and_the_process_goes_on(worker):
    process = await worker.run(MEMBER, os.getpid)

    with pytest.raises(RuntimeError, match="ZeroDivisionError"):
        await worker.run(MEMBER, divmod, 1, 0)

    assert await worker.run(MEMBER, os.getpid) == process


async def test_a_cancelled_jobs_result_never_goes_to_the_next_member(worker):
    await worker.run(MEMBER, os.getpid)
    secret = asyncio.create_task(worker.run(MEMBER, str, "an NPC's odds"))
    await asyncio.sleep(0)
    secret.cancel()

    assert await worker.run(MEMBER + 1, str, "their own") == "their own"


async def test_stopping_cuts_a_running_job_short(worker):
    await worker.run(MEMBER, os.getpid)
    job = asyncio.create_task(worker.run(MEMBER, time.sleep, AGES))
    await asyncio.sleep(0)

    await worker.stop()

    with pytest.raises(RefusalError, match="cut short"):
        await job
