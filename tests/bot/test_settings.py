from pathlib import Path

import pytest

from bot.settings import Settings, SettingsError, load_settings


@pytest.fixture
def env_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in "DISCORD_TOKEN", "DISCORD_GUILD_ID", "UNDERTOW_DATABASE", "LOG_LEVEL":
        monkeypatch.delenv(name, raising=False)
    return tmp_path / ".env"


def test_the_example_file_gives_the_defaults(env_file):
    env_file.write_bytes((Path(__file__).parents[2] / ".env.example").read_bytes())

    assert load_settings() == Settings("", Path("data/undertow.db"), None, "INFO")


def test_a_file_from_notepad_is_read_with_its_windows_path(env_file):
    text = "DISCORD_TOKEN=abc \r\nUNDERTOW_DATABASE=C:\\new\\table.db\r\nLOG_LEVEL=debug"
    env_file.write_bytes(text.encode("utf-8-sig"))

    assert load_settings() == Settings("abc", Path(r"C:\new\table.db"), None, "DEBUG")


@pytest.mark.parametrize(
    ("typed", "path"),
    [
        (r'"C:\bots\new\table.db"', r"C:\bots\new\table.db"),
        (r' "D:\all my files\table.db"  # a comment', r"D:\all my files\table.db"),
        (r"'C:\new\table.db'", r"C:\new\table.db"),
        (r'"\\nas\bots\table.db"', r"\\nas\bots\table.db"),
        (r'"\table.db"', r"\table.db"),
        (r'"C:\\new\\table.db"', r"C:\new\table.db"),
    ],
)
def test_a_quoted_windows_path_keeps_its_backslashes(env_file, typed, path):
    env_file.write_text(f"UNDERTOW_DATABASE={typed}\nDISCORD_TOKEN='abc'")

    assert load_settings() == Settings("abc", Path(path), None, "INFO")


def test_a_folder_called_env_is_not_read(env_file):
    env_file.mkdir()

    assert load_settings() == Settings("", Path("data/undertow.db"), None, "INFO")


def test_the_environment_overrules_the_file_and_the_token_is_never_shown(env_file, monkeypatch):
    env_file.write_text("DISCORD_TOKEN=from-the-file")
    monkeypatch.setenv("DISCORD_TOKEN", "from-the-environment")

    settings = load_settings()

    assert settings.token == "from-the-environment"
    assert settings.token not in repr(settings)


@pytest.mark.parametrize(
    ("contents", "explanation"),
    [
        ("DISCORD_TOKEN=abc".encode("utf-16"), "saved as UTF-8"),
        (b"DISCORD_GUILD_ID=-5", "DISCORD_GUILD_ID must be"),
        (b"LOG_LEVEL=loud", "LOG_LEVEL must be"),
    ],
)
def test_a_bad_file_is_explained(env_file, contents, explanation):
    env_file.write_bytes(contents)

    with pytest.raises(SettingsError, match=explanation):
        load_settings()
