"""Setting a channel's house rules."""

from bot.services import permissions, scene_store
from bot.services.call import Call
from bot.storage import house_rules as stored
from bot.storage import scenes
from rules.house import House, HouseRule
from rules.scene.events import Shared


async def in_force(call: Call) -> House:
    """A running scene keeps its own copy, which a change in a thread's parent does not reach."""
    record = await scenes.running(call.tx, call.place.channel_id)
    return record.scene.house if record else await stored.in_force(call.tx, call.place)


async def change(call: Call, rule: HouseRule, typed: str) -> str:
    value = rule.parse(typed)
    if record := await scenes.running(call.tx, call.place.channel_id):
        permissions.require_gm(call, record, "change house rules while it runs")
        async with scene_store.changing(call, record, "silent") as step:
            step.house = frozenset((dict(step.house) | {rule.name: value}).items())
            step.tell(Shared.WATER_SET, text=f"house rule {rule.name} to {value}")
    await stored.save(call.tx, call.place, rule.name, value)
    return value
