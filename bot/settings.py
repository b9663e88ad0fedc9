"""Settings, from the environment or from .env in the working directory."""

import logging
import os
import re
from dataclasses import dataclass, field
from io import StringIO
from pathlib import Path

from dotenv import dotenv_values

# A quoted path with a backslash that is not doubled, as Windows' "Copy as path" gives it.
_QUOTED_WINDOWS_PATH = re.compile(r"""UNDERTOW_DATABASE *= *(["']).*?(?<!\\)\\(?!\\).*?\1""")


class SettingsError(Exception):
    """A setting is missing or wrong. The message is one line for whoever hosts the bot."""


@dataclass(frozen=True)
class Settings:
    token: str = field(repr=False)
    database: Path
    guild_id: int | None
    log_level: str


def load_settings() -> Settings:
    from_file = _read_env_file(Path(".env"))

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


def _read_env_file(path: Path) -> dict[str, str | None]:
    try:
        if path.is_dir() or not path.exists():  # some people call their virtual environment .env
            return {}
        text = path.read_text("utf-8-sig")  # Notepad may begin the file with a byte-order mark
    except (OSError, UnicodeDecodeError) as error:
        raise SettingsError(f"Cannot read .env, which must be saved as UTF-8: {error}") from error
    # Within quotes dotenv reads a backslash as an escape, so C:\new would gain a line break.
    text = _QUOTED_WINDOWS_PATH.sub(lambda found: found[0].replace("\\", "\\\\"), text)
    return dotenv_values(stream=StringIO(text))
