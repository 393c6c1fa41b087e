-- Counts every write of a game, for compare-and-set. `revision` counts only the changes that show.
ALTER TABLE games ADD COLUMN version BIGINT NOT NULL DEFAULT 0;

-- A standby of format 1 does not look at the format again when it takes over. Without the old name it cannot load the
-- games, and so ends before it has written any.
ALTER TABLE games RENAME COLUMN shown TO shown_revision;

-- The ended games that each reader has yet to read. A reader's cursor is its first row: a number alone would skip a
-- game whose transaction commits after that of a later one.
CREATE TABLE outbox (
    reader TEXT NOT NULL,
    -- The server's id, or for a game outside the bot's servers an id that belongs to the shard that ended it.
    queue BIGINT NOT NULL,
    turn BIGINT NOT NULL,
    game BIGINT NOT NULL,
    PRIMARY KEY (reader, queue, turn, game)
);
