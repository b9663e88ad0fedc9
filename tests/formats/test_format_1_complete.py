"""Format 1 samples that hold every stored field and event. They never change, and must play on.

Release 1.0.0 wrote them all. complete.sql has three scenes of each game, each in its own channel:
one ended, one running and one example. complete.json is the export of the same characters,
complete-logs.json is what /scene log gave the GM, and names.json lists what that release declared.
"""

import json
import re
import sqlite3
from contextlib import closing
from decimal import Decimal
from pathlib import Path

import pytest

SAMPLES = Path(__file__).parent / "1"
DUMP = (SAMPLES / "complete.sql").read_text("utf-8")
EXPORT = (SAMPLES / "complete.json").read_bytes()
LOGS = json.loads((SAMPLES / "complete-logs.json").read_bytes())
NAMES = json.loads((SAMPLES / "names.json").read_bytes())

SCENES = LOGS["scenes"]
RUNNING = [name for name in SCENES if not name.endswith("-ended")]
PREFIXES = {"aom": "Aom", "dq": "Dq", "carwars": "Cw"}
TICK_SECONDS = {"aom": 5, "dq": 5, "carwars": 1}

# Which class a field holds. Swimmer, Sheet and Harm stand for each game's own.
HOLDS = {
    "Play": {"scene": "Scene", "roles": "Role", "story": "Event", "dropped": "Event"},
    "Scene": {"water": "Water", "swimmers": "Swimmer"},
    "Swimmer": {"sheet": "Sheet", "harm": "Harm", "order": "Order", "chore": "Order"},
    "Sheet": {"gear": "Item"},
    "Item": {"weight": "Weight"},
    "Event": {"roll": "Roll"},
}
SHARED_CLASSES = ("Play", "Role", "Scene", "Water", "Order", "Item", "Weight", "Event", "Roll")
OWN_CLASSES = ("Swimmer", "Sheet", "Harm")

# No command could store these. DragonQuest has no gear, only Age of Magic has waves and currents,
# and a roll that needs no character belongs to no scene.
_WAVES = {"Water.roughness", "Water.current"}
_GEAR = {f"{kind}.{field}" for kind in ("Item", "Weight") for field in NAMES["fields"][kind]}
NEVER_SET = {"aom": set(), "dq": {"Sheet.gear", "Order.item", *_GEAR, *_WAVES}, "carwars": _WAVES}
NEVER_LOGGED = {"PLAIN_ROLL", "PLAIN_CHECK", "REPULSE"}


def stored(sql, *values):
    """Rows of the sample as it was written, which no migration has touched."""
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.executescript(DUMP)
        return connection.execute(sql, values).fetchall()


def documents(sql, *values):
    return [json.loads(text) for (text,) in stored(sql, *values)]


def class_name(game, kind):
    return PREFIXES[game] + kind if kind in OWN_CLASSES else kind


def declared(game, *kinds):
    every = {f"{kind}.{name}" for kind in kinds for name in NAMES["fields"][class_name(game, kind)]}
    return every - NEVER_SET[game]


def plain(value):
    """A number as a number, since the database writes it as text and an export does not."""
    if isinstance(value, dict):
        return {key: plain(each) for key, each in value.items()}
    return Decimal(str(value)) if re.fullmatch(r"-?[0-9.]+", str(value)) else value


def fields_set(game, kind, objects):
    """Each field that is away from its default in one of these objects, or in what they hold."""
    defaults, found = NAMES["defaults"][class_name(game, kind)], set()
    for field, value in (pair for each in objects for pair in each.items()):
        if field in defaults and plain(value) == plain(defaults[field]):
            continue
        found.add(f"{kind}.{field}")
        if inner := HOLDS.get(kind, {}).get(field):
            held = list(value.values()) if field == "roles" else value
            found |= fields_set(game, inner, held if isinstance(held, list) else [held])
    return found


def snapshots(game):
    sql = "SELECT s.play FROM snapshots s JOIN scenes ON scenes.id = scene_id WHERE game = ?"
    return documents(sql, game)


def logged(game):
    sql = "SELECT events FROM log JOIN scenes ON scenes.id = scene_id WHERE game = ?"
    return [event for entry in documents(sql, game) for event in entry]


@pytest.mark.parametrize("game", PREFIXES)
def test_the_scenes_hold_every_field(game):
    plays = documents("SELECT play FROM scenes WHERE game = ?", game) + snapshots(game)
    found = fields_set(game, "Play", plays) | fields_set(game, "Event", logged(game))
    assert found == declared(game, *SHARED_CLASSES, *OWN_CLASSES)


@pytest.mark.parametrize("game", PREFIXES)
def test_running_scenes_and_undo_snapshots_each_hold_every_field_of_a_swimmer(game):
    running = documents("SELECT play FROM scenes WHERE running AND game = ?", game)
    for plays in (running, snapshots(game)):
        missing = declared(game, *OWN_CLASSES, "Order", "Item") - fields_set(game, "Play", plays)
        assert not missing


@pytest.mark.parametrize("game", PREFIXES)
@pytest.mark.parametrize("part", ["sheet", "harm"])
def test_the_characters_and_the_export_each_hold_every_field(game, part):
    kept = documents(f"SELECT {part} FROM characters WHERE game = ?", game)
    exported = [each[part] for each in json.loads(EXPORT)["characters"] if each["game"] == game]
    for objects in (kept, exported):
        assert not declared(game, part.title()) - fields_set(game, part.title(), objects)


def test_the_logs_hold_every_event():
    shared = set(NAMES["events"]["Shared"])
    kinds = {game: {event["kind"] for event in logged(game)} for game in PREFIXES}
    assert not shared.difference(*kinds.values())
    for game, prefix in PREFIXES.items():
        assert kinds[game] - shared == set(NAMES["events"][prefix]) - NEVER_LOGGED


@pytest.fixture
async def channels(club, tmp_path):
    """Restart the bot on the sample, with the club's ids in place of the sample's."""
    channels = {name: await club.another_channel() for name in SCENES}
    ids = {old: getattr(club, name).id for name, old in LOGS["members"].items()}
    ids |= {SCENES[name]["channel"]: channel.id for name, channel in channels.items()}
    ids |= {old: club.guild.id for (old,) in stored("SELECT DISTINCT guild_id FROM scenes")}
    swaps = {str(old): str(new) for old, new in ids.items()}
    swaps |= {old.encode().hex(): new.encode().hex() for old, new in swaps.items()}  # inside blobs
    club.path = tmp_path / "complete.db"
    with closing(sqlite3.connect(club.path)) as connection:
        connection.executescript(re.sub("|".join(swaps), lambda old: swaps[old[0]], DUMP))
    await club.restart()
    return channels


def scene_in(name):
    """Its game, its state, and the states that Undo goes back to, the latest first."""
    sql = "SELECT id, game, play FROM scenes WHERE channel_id = ?"
    [(key, game, play)] = stored(sql, SCENES[name]["channel"])
    earlier = documents("SELECT play FROM snapshots WHERE scene_id = ? ORDER BY id DESC", key)
    return game, json.loads(play)["scene"], [each["scene"] for each in earlier]


def numbers(text):
    return {Decimal(each) for each in re.findall(r"[0-9]+(?:\.[0-9]+)?", text)}


def assert_clock(card, game, tick):
    minutes, seconds = divmod(tick * TICK_SECONDS[game], 60)
    assert card.embeds, card
    assert f"{minutes}:{seconds:02}" in card


def assert_shows(card, game, scene):
    assert_clock(card, game, scene.get("tick", 0))
    for swimmer in scene["swimmers"]:
        assert swimmer["name"] in card
        place = {plain(swimmer.get(axis, 0)) for axis in ("distance", "depth")}
        assert place - {0} <= numbers(card.text)


@pytest.mark.parametrize("name", RUNNING)
async def test_a_scene_opens_plays_on_and_is_undone_through_every_snapshot(club, channels, name):
    gm = club.gm.at(channels[name])
    game, scene, earlier = scene_in(name)
    assert earlier
    assert_shows(await gm("scene status"), game, scene)
    assert_clock(await gm("scene next", time="20"), game, scene.get("tick", 0) + 20)
    for state in (scene, *earlier):
        assert_shows(await gm("scene undo"), game, state)
    assert (await gm("scene undo")).refuses("")
    assert_clock(await gm("scene next"), game, earlier[-1].get("tick", 0) + 1)


async def test_a_divers_tank_is_as_empty_as_it_was(club, channels):
    _, scene, _ = scene_in("carwars-running")
    [diver] = [each for each in scene["swimmers"] if each["name"] == "Zoë"]
    minutes, seconds = divmod(diver["sheet"]["air"] * 60 - diver["air_used"], 60)
    card = await club.gm.at(channels["carwars-running"])("scene status")
    assert re.search(rf"\b{minutes}\D+{seconds}\b", card.text)


async def test_every_log_has_as_many_lines_as_before(club, channels):
    for name, channel in channels.items():
        lines = (await club.gm.at(channel)("scene log")).file.decode().splitlines()
        assert len(lines) == SCENES[name]["line_count"], name


async def exported(member, **options):
    entries = json.loads((await member("character export", **options)).file)["characters"]
    return {entry["name"]: entry for entry in entries}


def assert_keeps_figures(entry, before):
    """Armour and gear are left to the games' own tests, since a later format may rearrange them."""
    assert (entry["game"], entry["npc"]) == (before["game"], before["npc"])
    assert entry["harm"] == before["harm"]
    figures = {k: v for k, v in plain(before["sheet"]).items() if isinstance(v, Decimal)}
    assert figures.items() <= plain(entry["sheet"]).items()


async def test_every_character_shows_and_exports_as_their_old_export_imports(club, channels):
    before = {entry["name"]: entry for entry in json.loads(EXPORT)["characters"]}
    await club.mod("character import", file=("complete.json", EXPORT))
    imported = await exported(club.mod)
    owners = {old: getattr(club, name) for name, old in LOGS["members"].items()}
    homes = {SCENES[name]["channel"]: channel for name, channel in channels.items()}
    characters = stored("SELECT name, owner_id, channel_id FROM characters")
    assert sorted(name for name, _, _ in characters) == sorted(before)
    for name, owner_id, channel_id in characters:
        owner = owners[owner_id].at(homes[channel_id])
        sheet = await owner("character show", character=name)
        assert name in json.dumps([each.to_dict() for each in sheet.embeds], ensure_ascii=False)
        entry = (await exported(owner, character=name))[name]
        assert_keeps_figures(entry, before[name])
        assert entry == imported[name]


async def test_the_export_imports_whole(club):
    before = {entry["name"]: entry for entry in json.loads(EXPORT)["characters"]}
    assert len(before) in numbers((await club.ann("character import", file=("a", EXPORT))).text)
    after = await exported(club.ann)
    assert after.keys() == before.keys() >= {"Éowyn", "Eowyn"}
    for name, entry in after.items():
        assert_keeps_figures(entry, before[name])


async def test_house_rules_and_secret_rolls_are_kept(club, channels):
    for table, columns in (("house_rules", "rule, value"), ("secret_rolls", "id, text")):
        sql = f"SELECT {columns} FROM {table} ORDER BY {columns}"
        assert club.rows(sql) == stored(sql) != []
