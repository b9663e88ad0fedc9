"""Ids, and the JSON that Discord sends for users, channels, guilds and the application."""

import itertools
import time

DISCORD_EPOCH_MS = 1_420_070_400_000
APPLICATION_ID = 900_000_000_000_000_001
OWNER_ID = 900_000_000_000_000_002
GUILD_ID = 900_000_000_000_000_003
LONG_AGO = "2020-01-01T00:00:00+00:00"

_increments = itertools.count()


def snowflake(seconds_ago=0):
    """A new id. It holds the time, from which the bot reads an interaction's age."""
    milliseconds = int((time.time() - seconds_ago) * 1000) - DISCORD_EPOCH_MS
    return milliseconds << 22 | next(_increments) % (1 << 22)


def user(user_id):
    return {
        "id": str(user_id),
        "username": f"member{user_id}",
        "global_name": f"Member {user_id}",
        "discriminator": "0",
        "avatar": None,
    }


BOT_USER = user(APPLICATION_ID) | {"username": "Undertow", "global_name": None, "bot": True}

APPLICATION = {
    "id": str(APPLICATION_ID),
    "name": "Undertow",
    "description": "",
    "icon": None,
    "bot_public": True,
    "bot_require_code_grant": False,
    "owner": user(OWNER_ID),
    "verify_key": "",
    "flags": 0,
}


def member(user_payload, permissions):
    return {
        "user": user_payload,
        "permissions": str(permissions),
        "roles": [],
        "joined_at": LONG_AGO,
        "flags": 0,
    }


def text_channel(channel_id, guild_id):
    return {
        "id": str(channel_id),
        "type": 0,
        "guild_id": str(guild_id),
        "name": f"channel-{channel_id}",
        "position": 0,
        "parent_id": None,
    }


def direct_channel(channel_id, user_id):
    return {"id": str(channel_id), "type": 1, "recipients": [user(user_id)]}


def guild(guild_id, channels, everyone_permissions):
    everyone = {"id": str(guild_id), "name": "@everyone", "permissions": str(everyone_permissions)}
    return {
        "id": str(guild_id),
        "name": f"Guild {guild_id}",
        "unavailable": False,
        "owner_id": str(OWNER_ID),
        "member_count": 1,
        "members": [member(BOT_USER, everyone_permissions)],
        "roles": [everyone],
        "channels": channels,
    }
