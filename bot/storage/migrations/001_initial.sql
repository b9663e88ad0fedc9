-- guild_id is NULL in a DM. AUTOINCREMENT keeps a posted button from ever meaning another row.

CREATE TABLE characters (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id   INTEGER,
    channel_id INTEGER NOT NULL,
    owner_id   INTEGER NOT NULL,
    name       TEXT NOT NULL,
    name_key   TEXT NOT NULL,
    game       TEXT NOT NULL,
    npc        INTEGER NOT NULL,
    typed      TEXT NOT NULL,  -- the options that were typed rather than assumed, with spaces between
    sheet      TEXT NOT NULL,  -- JSON
    harm       TEXT NOT NULL,  -- JSON
    UNIQUE (channel_id, name_key)
);
CREATE INDEX characters_by_owner ON characters (owner_id);
CREATE INDEX characters_by_guild ON characters (guild_id);

CREATE TABLE scenes (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id    INTEGER,
    channel_id  INTEGER NOT NULL,
    game        TEXT NOT NULL,
    title       TEXT NOT NULL,
    gm_id       INTEGER,           -- NULL once the GM has asked to be forgotten
    gm_acted_at INTEGER NOT NULL,  -- Unix time
    revision    INTEGER NOT NULL,
    running     INTEGER NOT NULL,
    play        BLOB NOT NULL      -- JSON: all that Undo restores
);
CREATE UNIQUE INDEX one_running_scene ON scenes (channel_id) WHERE running;
CREATE INDEX scenes_by_channel ON scenes (channel_id);
CREATE INDEX scenes_by_guild ON scenes (guild_id);
CREATE INDEX scenes_by_gm ON scenes (gm_id);

-- Everyone who ever joined, so that a character's or a member's scenes are found without a scan.
CREATE TABLE appearances (
    scene_id     INTEGER NOT NULL REFERENCES scenes ON DELETE CASCADE,
    character_id INTEGER NOT NULL,
    owner_id     INTEGER NOT NULL,
    PRIMARY KEY (scene_id, character_id)
) WITHOUT ROWID;
CREATE INDEX appearances_by_character ON appearances (character_id);
CREATE INDEX appearances_by_owner ON appearances (owner_id);

CREATE TABLE snapshots (
    id       INTEGER PRIMARY KEY,
    scene_id INTEGER NOT NULL REFERENCES scenes ON DELETE CASCADE,
    play     BLOB NOT NULL
);
CREATE INDEX snapshots_by_scene ON snapshots (scene_id);
CREATE TRIGGER keep_fifty_snapshots AFTER INSERT ON snapshots BEGIN
    DELETE FROM snapshots WHERE id IN (
        SELECT id FROM snapshots WHERE scene_id = NEW.scene_id ORDER BY id DESC LIMIT -1 OFFSET 50
    );
END;

CREATE TABLE log (
    id       INTEGER PRIMARY KEY,
    scene_id INTEGER NOT NULL REFERENCES scenes ON DELETE CASCADE,
    events   BLOB NOT NULL  -- JSON: what one command made happen
);
CREATE INDEX log_by_scene ON log (scene_id);

-- A step of play as one statement, since each statement is a trip to the database's thread.
CREATE VIEW steps (scene_id, gm_acted_at, revision, play, events) AS SELECT 0, 0, 0, 0, 0 WHERE 0;
CREATE TRIGGER take_step INSTEAD OF INSERT ON steps BEGIN
    INSERT INTO snapshots (scene_id, play) SELECT id, play FROM scenes WHERE id = NEW.scene_id;
    UPDATE scenes SET gm_acted_at = NEW.gm_acted_at, revision = NEW.revision, play = NEW.play
        WHERE id = NEW.scene_id;
    INSERT INTO log (scene_id, events) SELECT NEW.scene_id, NEW.events WHERE NEW.events IS NOT NULL;
END;

CREATE TABLE house_rules (
    guild_id   INTEGER,
    channel_id INTEGER NOT NULL,
    rule       TEXT NOT NULL,
    value      TEXT NOT NULL,
    PRIMARY KEY (channel_id, rule)
) WITHOUT ROWID;

CREATE TABLE secret_rolls (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id  INTEGER,
    scene_id  INTEGER REFERENCES scenes ON DELETE SET NULL,
    roller_id INTEGER NOT NULL,
    text      TEXT NOT NULL
);
CREATE INDEX secret_rolls_by_roller ON secret_rolls (roller_id);
CREATE INDEX secret_rolls_by_scene ON secret_rolls (scene_id);
