"""Every rule topic, under the name by which /rules finds it."""

from rules.errors import RefusalError
from rules.games import GAMES
from rules.names import matches, name_key
from rules.scene import topics as scene
from rules.texts import Topic

SCENES = "Scenes"
CHAPTERS = {**{game.title: game.topics for game in GAMES.values()}, SCENES: scene.TOPICS}
TOPICS: dict[str, Topic] = {
    f"{chapter}: {topic.title}": topic for chapter, topics in CHAPTERS.items() for topic in topics
}
MARKS = {
    "Core": "stated in the swimming rules that the bot implements",
    "Game": "from the same game's wider published rules",
    "Ruling": "our own call, where the text is silent, ambiguous or contradicts itself",
}


def find_topic(text: str) -> str:
    """The topic by its name or, failing that, by a word in its rules."""
    wanted = name_key(text)
    found = list(matches(text, TOPICS)) or [
        name
        for name, topic in TOPICS.items()
        if wanted and any(wanted in name_key(rule.text) for rule in topic.rules)
    ]
    if len(found) == 1:
        return found[0]
    if found:
        raise RefusalError(f"That is in several topics. Choose one: {'; '.join(found[:12])}.")
    raise RefusalError("No rule mentions that. /rules with no topic lists them all.")
