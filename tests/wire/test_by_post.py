"""A game by post, with a restart before each step. Car Wars rolls nothing unasked."""

from tests.wire import running_bot, variants

GM, ANN, BOB, CAT, DAN = range(1, 6)
SHEETS = {
    ANN: {"name": "Ann", "load": "7"},  # sinks
    BOB: {"name": f"<@{DAN}>", "swimming": "none"},  # treads water for ever
    CAT: {"name": "Cat"},  # makes 3.75 ft a turn
    DAN: {"name": "Dan", "swimming": "none"},
}


async def test_exactly_those_with_something_to_decide_are_notified(discord, tmp_path):
    async def step(command, member=GM, *, card=None, **options):
        async with running_bot(discord, variants.PATIENT, cwd=tmp_path) as bot:
            if card:
                reply = await discord.click(card, label=command, member=member)
            else:
                reply = await discord.slash(command, member=member, **options)
            assert not reply.ephemeral, reply.text
            await bot.terminate()  # which waits for any follow-up
        notified, discord.messages.notified = discord.messages.notified, []
        return reply, notified

    async with running_bot(discord, variants.PATIENT, cwd=tmp_path):
        await discord.slash("scene start", game="carwars", pace="post", rolls="button")
        for member, sheet in SHEETS.items():
            await discord.slash("carwars sheet", member=member, **sheet)
            await discord.slash("scene join", member=member)
    assert discord.messages.notified == []

    card, notified = await step("scene next", say=f"@everyone <@{BOB}>")
    assert notified == [ANN]  # who goes under
    await step("scene order", ANN, order="drop")
    card, notified = await step("scene next", time="7")
    assert notified == [ANN, CAT]  # her load is off, and Cat is out
    assert "Waiting for **Ann and Cat** since <t:" in card.text
    assert (await step("scene order", ANN, order="swim"))[1] == []
    assert (await step("Carry on", CAT, card=card))[1] == [GM]

    await step("scene set", ANN, field="pings", value="off")
    await step("water snag", holds=SHEETS[BOB]["name"], work="100")
    card, notified = await step("scene next", time="720")
    assert notified == [BOB]  # who must roll, and whose name mentions nobody
    await step("scene join", count=15, ashore=True)
    await step("scene set", field="depth", value="5", character="Dan")
    await step("scene order", DAN, order="press_on")
    await step("water snag", name="weed", holds="Dan", work="100")
    card, notified = await step("scene set", DAN, field="rolls", value="bot")
    card, notified = await step("Roll the rest", BOB, card=card)
    assert card.deferred
    assert notified == [DAN]  # drowned; Ann is out, but has switched her pings off
