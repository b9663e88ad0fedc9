"""Taking samples so that the machine's noise falls on everything that is compared."""

import asyncio
import statistics

WARM_UP = 30
LONGEST_WAIT = 60
# A bot is still reading Discord's response when its reply is in, which would slow the next sample.
PAUSE = 0.002


async def interleaved_medians(samplers, rounds, warm_up=WARM_UP):
    """The median of each sampler, in order. Each round starts with a different one."""
    samples = [[] for _ in samplers]
    for number in range(warm_up + rounds):
        for offset in range(len(samplers)):
            place = (number + offset) % len(samplers)
            samples[place].append(await _after_a_pause(samplers[place]))
    return [statistics.median(each[warm_up:]) for each in samples]


async def repeated(sampler, times):
    return [await _after_a_pause(sampler) for _ in range(times)]


async def while_waiting_for(reply, sampler):
    """Sample, once at least, until the reply is finished."""
    samples = [await sampler()]
    while not reply.is_finished:
        if reply.age > LONGEST_WAIT:
            raise TimeoutError(f"Still waiting after {LONGEST_WAIT} s: {reply!r}")
        samples.append(await _after_a_pause(sampler))
    return samples


async def _after_a_pause(sampler):
    await asyncio.sleep(PAUSE)
    return await sampler()
