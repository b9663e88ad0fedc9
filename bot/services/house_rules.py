"""Setting a channel's house rules."""

from bot.services import tables
from bot.services.call import Call
from bot.storage import house_rules as stored
from bot.storage import scenes
from rules.house import House, HouseRule
from rules.scene.events import Event, Shared
from rules.stored import replace


async def in_force(call: Call) -> House:
    """A running scene keeps its own copy, which a change in a thread's parent does not reach."""
    table = await scenes.running(call.tx, call.place.channel_id)
    return table.play.scene.house if table else await stored.in_force(call.tx, call.place)


async def change(call: Call, rule: HouseRule, typed: str) -> str:
    value = rule.parse(typed)
    if table := await scenes.running(call.tx, call.place.channel_id):
        tables.require_gm(call, table, "change house rules while it runs")
        scene = table.play.scene
        house = frozenset((dict(scene.house) | {rule.name: value}).items())
        table.play = replace(table.play, scene=replace(scene, house=house))
        told = Event(scene.tick, Shared.WATER_SET.name, text=f"house rule {rule.name} to {value}")
        await tables.save_revision(call, table, [told])
    await stored.save(call.tx, call.place, rule.name, value)
    return value
