"""Every rule topic, under the name by which /rules finds it."""

from rules.games import GAMES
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
