"""Who is where: the bot's guilds, and their channels."""

from discord import Permissions

from . import payloads

EVERYONE = Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    use_application_commands=True,
).value

GUILD_CONTEXT, BOT_DM_CONTEXT = 0, 1
GUILD_INSTALL, USER_INSTALL = "0", "1"


class Guilds:
    """Members and channels need no setting up: any id exists from its first use."""

    def __init__(self, guild_ids, dispatch):
        self._channels_by_guild = {guild_id: {} for guild_id in guild_ids}
        self._dispatch = dispatch

    def has_bot(self, guild):
        return guild in self._channels_by_guild

    def add_bot(self, guild):
        """Call it before the bot starts."""
        self._channels_by_guild[guild] = {}

    def installs(self, member, guild):
        """Who installed the bot, by kind of install. A DM needs a shared guild, or an account."""
        if guild is None and self._channels_by_guild:
            return {GUILD_INSTALL: "0"}
        return {GUILD_INSTALL: str(guild)} if self.has_bot(guild) else {USER_INSTALL: str(member)}

    def remove_bot(self, guild=payloads.GUILD_ID):
        del self._channels_by_guild[guild]
        self._dispatch("GUILD_DELETE", {"id": str(guild)})

    def make_unavailable(self, guild=payloads.GUILD_ID):
        """Report an outage: the same event as a removal, but the bot is still a member."""
        self._dispatch("GUILD_DELETE", {"id": str(guild), "unavailable": True})

    def guild_payloads(self):
        return [
            payloads.guild(guild, list(channels.values()), EVERYONE)
            for guild, channels in self._channels_by_guild.items()
        ]

    def origin(self, member, channel, guild):
        """The fields of an interaction that say who sent it, from where, by which install."""
        owners = self.installs(member, guild)
        if guild is None:
            return {
                "context": BOT_DM_CONTEXT,
                "authorizing_integration_owners": owners,
                "app_permissions": str(EVERYONE),
                "user": payloads.user(member),
                "channel_id": str(channel),
                "channel": payloads.direct_channel(channel, member),
            }
        return {
            "context": GUILD_CONTEXT,
            "authorizing_integration_owners": owners,
            "app_permissions": str(EVERYONE),
            "member": payloads.member(payloads.user(member), EVERYONE),
            "channel_id": str(channel),
            "channel": self._text_channel(channel, guild),
            "guild_id": str(guild),
            "guild": {"id": str(guild), "locale": "en-US", "features": []},
            "guild_locale": "en-US",
        }

    def _text_channel(self, channel, guild):
        """Announce a channel on first use, so that the bot has it cached as it really would."""
        payload = payloads.text_channel(channel, guild)
        known = self._channels_by_guild.get(guild)
        if known is not None and channel not in known:
            known[channel] = payload
            self._dispatch("CHANNEL_CREATE", payload)
        return payload
