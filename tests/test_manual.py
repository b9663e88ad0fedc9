"""The manual cannot drift from the bot."""

import re

from discord import app_commands

from tests import manual

PAGES = [manual.DOCS.parent / "README.md", *manual.DOCS.glob("*.md")]


async def test_the_generated_pages_are_up_to_date():
    for name, text in (await manual.pages()).items():
        assert (manual.DOCS / name).read_text("utf-8") == text, "run: python -m tests.manual"


async def test_every_command_and_option_that_a_page_shows_is_registered(club):
    options = {
        command.qualified_name: {each.name for each in getattr(command, "parameters", ())}
        for command in club.bot.tree.walk_commands()
    }
    groups = {
        each.name for each in club.bot.tree.get_commands() if isinstance(each, app_commands.Group)
    }
    examples = [
        example
        for page in PAGES
        for example in re.findall(
            r"(?:`|^    )/([a-z-]+(?: [^`\n]*)?)(?:`|$)", page.read_text("utf-8"), re.MULTILINE
        )
    ]
    assert len(examples) > 100
    for example in examples:
        words = example.split()
        name = " ".join(words[: 2 if words[0] in groups else 1])
        assert name in options, example
        assert set(re.findall(r" ([a-z_]+):", example)) <= options[name], example


def test_every_link_between_pages_leads_somewhere():
    links = [
        page.parent / link
        for page in PAGES
        for link in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    ]
    assert links
    assert [link for link in links if not link.exists()] == []
