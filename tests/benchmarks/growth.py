"""Whether a step slows down as the database fills, or as a scene goes on."""

import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from .bots import UNDERTOW, started
from .long_swim import LongSwim
from .report import ratio_at_most
from .sampling import WARM_UP, interleaved_medians

GAME = "aom"  # Its swimmers roll every turn, so its log grows fastest.
FEW_SCENES, MANY_SCENES = 10_000, 100_000
EARLY_STEP, LATE_STEP = 100, 1000
STEPS = 100

# Each copy has a channel of its own and a log. One in ten is running, and so has a step to undo.
_COPY_THE_FIRST_SCENE = """
    BEGIN;
    WITH RECURSIVE copies(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM copies WHERE n < {count})
    INSERT INTO scenes
        (guild_id, channel_id, game, title, gm_id, gm_acted_at, revision, running, play)
    SELECT guild_id, 1000 + n, game, title, n, gm_acted_at, revision, n % 10 = 0, play
    FROM copies, scenes WHERE id = 1;
    INSERT INTO log (scene_id, events)
    SELECT scenes.id, events FROM scenes, log WHERE scenes.id > 1 AND scene_id = 1;
    INSERT INTO snapshots (scene_id, play) SELECT id, play FROM scenes WHERE id > 1 AND running;
    COMMIT;
"""


async def measure():
    with tempfile.TemporaryDirectory() as directory:
        by_scenes = await _by_stored_scenes(Path(directory))
    return [by_scenes, await _by_length_of_scene()]


async def _by_stored_scenes(directory):
    seed = directory / "seed.db"
    async with started(UNDERTOW, seed) as bot:
        await bot.set_up("scene example", game=GAME)
        await bot.set_up("scene next")
    full, sparse = _filled(seed, MANY_SCENES), _filled(seed, FEW_SCENES)
    async with started(UNDERTOW, full) as full_bot, started(UNDERTOW, sparse) as sparse_bot:
        swims = [await LongSwim.begin(bot, GAME, channel=100) for bot in (full_bot, sparse_bot)]
        many, few = await interleaved_medians([swim.time_step for swim in swims], 2 * STEPS)
    what = f"A step with {MANY_SCENES:,} stored scenes against {FEW_SCENES:,}"
    return ratio_at_most(1.2, what, many, few)


def _filled(seed, count):
    path = shutil.copy(seed, seed.with_stem(str(count)))
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA journal_mode = OFF")
        connection.executescript(_COPY_THE_FIRST_SCENE.format(count=count))
        [(stored,)] = connection.execute("SELECT count(*) FROM scenes")
    if stored != count:
        raise RuntimeError(f"{stored} scenes are stored, and not {count}")
    return path


async def _by_length_of_scene():
    async with started(UNDERTOW) as bot:
        old = await _swim_nearing(LATE_STEP, bot, channel=100)
        young = await _swim_nearing(EARLY_STEP, bot, channel=101)
        late, early = await interleaved_medians([old.time_step, young.time_step], STEPS)
    what = f"Step {LATE_STEP:,} of a scene against step {EARLY_STEP}"
    return ratio_at_most(1.2, what, late, early)


async def _swim_nearing(step, bot, channel):
    """Played so far that this step will be in the middle of those measured."""
    swim = await LongSwim.begin(bot, GAME, channel)
    for _ in range(step - STEPS // 2 - WARM_UP):
        await swim.time_step()
    return swim
