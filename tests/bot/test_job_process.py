"""Two jobs at once: one in the caller's process, and one in another."""

import os
import sys
from functools import partial
from random import Random

import pytest

from bot.job_process import JobProcess
from rules.errors import RefusalError
from rules.odds.forecast import Effort, forecast
from rules.odds.sampling import Sampler
from tests.rules.stage import Stage


@pytest.fixture
def process():
    process = JobProcess()
    yield process
    process.close()


def test_the_first_job_is_done_here_and_the_second_in_one_other_process(process):
    here, there = process.run_both(os.getpid, os.getpid)

    assert here == os.getpid() != there
    assert process.run_both(os.getpid, os.getpid) == (here, there)


def test_a_process_that_dies_gives_a_refusal_and_is_replaced(process):
    _, first = process.run_both(os.getpid, os.getpid)

    with pytest.raises(RefusalError, match="cut short"):
        process.run_both(os.getpid, partial(sys.exit, 1))

    assert process.run_both(os.getpid, os.getpid)[1] != first


def test_after_a_bug_here_the_other_result_never_goes_to_the_next_job(process):
    with pytest.raises(ZeroDivisionError):
        process.run_both(partial(divmod, 1, 0), partial(str, "an NPC's odds"))

    assert process.run_both(str, partial(str, "their own")) == ("", "their own")


@pytest.mark.parametrize(
    ("game", "water"),
    [
        ("aom", {"distance": 25, "water": 5}),
        ("dq", {"distance": 30}),
        ("5e", {"distance": 90, "water": "rough"}),
    ],
)
def test_a_seed_gives_the_same_odds_in_two_processes_as_in_one(process, game, water):
    stage = Stage(game, **water)
    stage.join("Victim")
    stage.join("Rescuer", ashore=True)
    stage.order("Rescuer", "rescue", "Victim")
    ask = partial(forecast, stage.game, stage.scene, 20, Effort(0, 0.1, 10**7))

    shared = ask(Sampler(Random(0), process.run_both))

    assert not shared.exact
    assert shared == ask(Sampler(Random(0)))
