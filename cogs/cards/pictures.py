"""Replies whose figures and chart are made in the worker."""

from collections.abc import Callable, Mapping
from io import BytesIO
from typing import ParamSpec

import discord

from bot.markup import shorten
from bot.replies import Later, Reply
from bot.services import odds
from bot.services.call import Call
from bot.services.lookup import Subject
from bot.storage.scenes import SceneRecord
from bot.worker import Asker
from cogs.cards.panel import MOST_IN_A_BODY, fit, panel
from cogs.charts import jobs
from cogs.charts.data import Marker, SceneMap
from cogs.charts.jobs import Picture
from rules.scene import cast, outlook
from rules.scene.story import clock

P = ParamSpec("P")

_LONGEST_ALT_TEXT = 1024


def from_worker(
    call: Call, private: bool, job: Callable[P, Picture], /, *args: P.args, **kwargs: P.kwargs
) -> Later:
    asker = Asker(call.place.guild_id, call.member_id)
    call.worker.check_room(asker)

    async def make() -> Reply:
        picture = await call.worker.run(asker, job, *args, **kwargs)
        embed = panel(picture.heading, fit(picture.lines, MOST_IN_A_BODY), picture.footer)
        if not picture.png:
            return Reply(embeds=[embed])
        alt_text = shorten(picture.alt_text, _LONGEST_ALT_TEXT)
        file = discord.File(BytesIO(picture.png), "chart.png", description=alt_text)
        return Reply(embeds=[embed.set_image(url="attachment://chart.png")], file=file)

    return Later(make, private)


async def swim_odds(
    call: Call,
    me: Subject,
    asked: odds.Asked = odds.AS_USUAL,
    options: Mapping[str, str] = {},
    verb: str | None = None,
) -> Later:
    question = await odds.swim(call, me, asked, options, verb)
    return from_worker(call, me.npc or not asked.share, jobs.swim_odds, question)


async def rescue_odds(
    call: Call,
    rescuer: Subject,
    victim: Subject,
    asked: odds.Asked = odds.AS_USUAL,
    options: Mapping[str, str] = {},
) -> Later:
    question = await odds.rescue(call, rescuer, victim, asked, options)
    private = rescuer.npc or victim.npc or not asked.share
    return from_worker(call, private, jobs.rescue_odds, question)


def scene_odds(call: Call, record: SceneRecord, time: str | None = None) -> Later:
    return from_worker(call, True, jobs.scene_odds, odds.scene(call, record, time))


def scene_map(call: Call, record: SceneRecord, *, private: bool) -> Later:
    game, scene = record.game, record.scene
    step = record.view()
    order = [swimmer.id for swimmer in scene.swimmers]
    markers = tuple(
        Marker(
            name=me.name,
            state=step.state(me),
            place=None if me.ashore else (float(me.distance), float(me.depth)),
            trail=() if me.ashore else record.snapshot.trails.get(me.id, ()),
            held_by=order.index(me.held_by) if me.held_by in order else None,
            on_rope=cast.on_rope(step, me),
        )
        for me in scene.swimmers
    )
    drawing = SceneMap(
        title=f"{record.title} · {clock(game, scene.tick)}",
        unit=game.unit,
        bottom=float(scene.water.depth),
        has_safety=scene.water.distance is not None,
        markers=markers,
    )
    positions = [outlook.position(step, me) for me in scene.swimmers]
    return from_worker(call, private, jobs.scene_map, drawing, positions, outlook.water(step))
