"""Play an example scene against the Undertow that is installed for another Python.

    python -m tests.wire.play_installed PATH_TO_ANOTHER_PYTHON

The bot runs in an empty temporary folder and cannot see the checkout, so whatever a wheel lacks
shows up here. Any failure gives a non-zero exit.
"""

import argparse
import asyncio
from pathlib import Path

from . import StandInDiscord, running_bot
from .replies import DEFAULT_WAIT
from .table import has_chart

CAST = ("Charles", "Roger")
MOST_SKIPS = 30


def require(condition, complaint):
    if not condition:
        raise AssertionError(complaint)


async def play(discord):
    card = await discord.slash("scene example")
    require(card.controls, f"The example did not start: {card.text}")
    card = await discord.click(card, label="Rescue")
    odds = await discord.click(card, label="Odds")
    require(has_chart(odds), f"The odds came without a chart: {odds.text}")

    for _ in range(MOST_SKIPS):
        card = await discord.click(card, label="Skip")
        require(not card.ephemeral, f"Skip was refused: {card.text}")
        if any(control.get("label") == "End scene" for control in card.controls):
            break
    else:  # The dice are real, and can keep someone in the water for a long time.
        for name in CAST:
            await discord.slash("scene haul", character=name)

    recap = await discord.slash("scene end")
    require("ended at" in recap.text, f"The scene ended without a recap: {recap.text}")
    return recap


async def run(python):
    async with (
        StandInDiscord(deadline=DEFAULT_WAIT) as discord,
        running_bot(discord, python=python) as bot,
    ):
        recap = await play(discord)
        require(await bot.terminate() == 0, "The bot did not exit cleanly")
        require("Traceback" not in bot.output, "The bot logged an error")
    print(recap.text)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("python", type=Path, help="the Python of an environment with Undertow")
    # Not resolve(): following the link would lead out of a virtual environment.
    asyncio.run(run(parser.parse_args().python.absolute()))


if __name__ == "__main__":
    main()
