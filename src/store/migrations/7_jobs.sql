-- Work that is to be done later. Its name is longer than the others', as a bot that shares the database may well
-- have a table of jobs already.
CREATE TABLE tictactoe_jobs (
    kind TEXT NOT NULL,
    -- The server's id. For a game outside the bot's servers, it is an id that belongs to the shard that ended it.
    server BIGINT NOT NULL,
    -- The job itself, as JSON, which holds no player id.
    key TEXT NOT NULL,
    -- The jobs of one kind, server and queue run one after another, by turn.
    queue TEXT NOT NULL,
    turn BIGINT NOT NULL,
    due BIGINT NOT NULL DEFAULT 0,
    attempts BIGINT NOT NULL DEFAULT 0,
    is_recurring BIGINT NOT NULL DEFAULT 0,
    -- Only a recurring job's row stays once it is done.
    is_done BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (kind, server, key)
);
CREATE INDEX tictactoe_jobs_by_turn ON tictactoe_jobs (kind, server, turn);
CREATE INDEX tictactoe_jobs_by_due ON tictactoe_jobs (due) WHERE is_done = 0;

-- The outbox becomes jobs. `jobs_upgrade.rs` carries over the work that was kept in JSON.
INSERT INTO tictactoe_jobs (kind, server, key, queue, turn)
SELECT reader, queue,
    CASE
        WHEN reader <> 'host' THEN CAST(game AS TEXT)
        WHEN game > 0 THEN '{"game":' || game || '}'
        ELSE '{"tournament":' || (-game) || '}'
    END,
    CASE WHEN reader = 'contests' THEN CAST(game AS TEXT) ELSE '' END,
    turn
FROM outbox WHERE reader <> 'tunes'
ON CONFLICT DO NOTHING;

-- A tune now follows from showing a game's end, so a board whose tune is still due counts as not shown.
UPDATE games SET stage = 1, shown_revision = -1 WHERE id IN (SELECT game FROM outbox WHERE reader = 'tunes');

DROP TABLE outbox;

-- Whether the game is left out of the history that others see. Only a game against the computer can be private.
ALTER TABLE history ADD COLUMN is_private BIGINT NOT NULL DEFAULT 0;
UPDATE history SET is_private = 1 WHERE opponent = 0 AND EXISTS (
    SELECT 1 FROM games WHERE games.id = history.game AND games.state LIKE '%"private":true%'
);
