"""Settings, from the environment or from .env in the working directory."""

import logging
import os
from dataclasses import dataclass, field
from pathlib import Path

from dotenv import dotenv_values


class SettingsError(Exception):
    """The message is one line for whoever hosts the bot."""


@dataclass(frozen=True)
class Settings:
    token: str = field(repr=False)
    database: Path
    guild_id: int | None
    log_level: str


def load_settings() -> Settings:
    try:
        from_file = dotenv_values(Path(".env"), encoding="utf-8-sig")
    except (OSError, UnicodeDecodeError) as error:
        raise SettingsError(f"Cannot read .env, which must be saved as UTF-8: {error}") from error

    def setting(name: str, default: str = "") -> str:
        return (os.environ.get(name) or from_file.get(name) or "").strip() or default

    guild_id = setting("DISCORD_GUILD_ID")
    if guild_id and not guild_id.isdecimal():
        raise SettingsError(f"DISCORD_GUILD_ID must be a server's id, in digits, not {guild_id!r}.")
    log_level = setting("LOG_LEVEL", "INFO").upper()
    if log_level not in logging.getLevelNamesMapping():
        raise SettingsError(f"LOG_LEVEL must be DEBUG, INFO, WARNING or ERROR, not {log_level!r}.")
    return Settings(
        token=setting("DISCORD_TOKEN"),
        database=Path(setting("UNDERTOW_DATABASE", "data/undertow.db")).expanduser(),
        guild_id=int(guild_id) if guild_id else None,
        log_level=log_level,
    )
