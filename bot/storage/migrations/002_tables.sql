DROP VIEW steps;

-- Members' names as they were last seen, since a mention can show as a raw id. '' until then.
ALTER TABLE characters ADD COLUMN owner_name TEXT NOT NULL DEFAULT '';
ALTER TABLE scenes ADD COLUMN gm_name TEXT NOT NULL DEFAULT '';

-- A character as it was before its last change outside a scene. The rows of one command have
-- consecutive ids.
CREATE TABLE earlier_characters (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    character_id INTEGER NOT NULL UNIQUE REFERENCES characters ON DELETE CASCADE,
    member_id    INTEGER NOT NULL,  -- who made the change
    name         TEXT,              -- this and the rest are NULL if the change made the character
    game         TEXT,
    npc          INTEGER,
    typed        TEXT,
    sheet        TEXT,
    harm         TEXT
);
CREATE INDEX earlier_characters_by_member ON earlier_characters (member_id);

ALTER TABLE secret_rolls ADD COLUMN reader_id INTEGER;  -- a member who may open it besides the GM
CREATE INDEX secret_rolls_by_reader ON secret_rolls (reader_id) WHERE reader_id IS NOT NULL;

-- The owner joins the key, since a character can change hands. character_id is 0 for extras.
CREATE TABLE appearances_2 (
    scene_id     INTEGER NOT NULL REFERENCES scenes ON DELETE CASCADE,
    character_id INTEGER NOT NULL,
    owner_id     INTEGER NOT NULL,
    PRIMARY KEY (scene_id, character_id, owner_id)
) WITHOUT ROWID;
INSERT INTO appearances_2 SELECT * FROM appearances;
DROP TABLE appearances;
ALTER TABLE appearances_2 RENAME TO appearances;
CREATE INDEX appearances_by_character ON appearances (character_id);
CREATE INDEX appearances_by_owner ON appearances (owner_id);

-- A member's own encounters, which belong to no channel.
CREATE TABLE encounters (
    owner_id  INTEGER NOT NULL,
    name_key  TEXT NOT NULL,
    encounter BLOB NOT NULL,  -- JSON, as in a file of format 1
    PRIMARY KEY (owner_id, name_key)
);
