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


async def change(call: Call, rule: HouseRule, typed: str) -> tuple[str, bool]:
    """Returns the value, and whether the running scene keeps its own, as it does its edition."""
    value = rule.parse(typed)
    record = await scenes.running(call.tx, call.place.channel_id)
    kept = record is not None and rule is record.game.edition
    if record:
        permissions.require_gm(call, record, "change house rules while it runs")
    if record and not kept:
        async with scene_store.changing(call, record, "silent") as step:
            step.house = frozenset((dict(step.house) | {rule.name: value}).items())
            step.tell(Shared.WATER_SET, text=f"house rule {rule.name} to {value}")
    await stored.save(call.tx, call.place, rule.name, value)
    return value, kept
