-- Each `forget-me` of the last day, and any that is still under way.
CREATE TABLE tictactoe_erasures (
    -- It is made like a session's id, and so tells which sessions began later.
    id BIGINT PRIMARY KEY,
    -- The player's id until the erasure is done, and then 0.
    player BIGINT NOT NULL,
    -- A keyed hash of that id.
    mark BIGINT NOT NULL,
    asked_at BIGINT NOT NULL
);
CREATE INDEX tictactoe_erasures_by_player ON tictactoe_erasures (player);
CREATE INDEX tictactoe_erasures_by_mark ON tictactoe_erasures (mark);

-- The marks take the place of the traces, which lasted for a day.
DROP TABLE traces;

-- Each `reset` that is under way.
CREATE TABLE tictactoe_resets (
    scope BIGINT PRIMARY KEY,
    asked_at BIGINT NOT NULL
);

-- The players who have finished a game during a reset. Their totals are new, and the reset leaves them alone.
CREATE TABLE tictactoe_spared (
    scope BIGINT NOT NULL,
    player BIGINT NOT NULL,
    PRIMARY KEY (scope, player)
);

-- From here on, the rival 0 stands for all of a player's opponents who have been erased. They used to count for nothing.
INSERT INTO rivals
SELECT DISTINCT h.scope, h.player, r.variant, 0
FROM history AS h
JOIN games AS g ON g.id = h.game
JOIN ratings AS r ON r.scope = h.scope AND r.player = h.player
WHERE h.opponent = 0 AND h.rated = 1 AND g.state LIKE '%"variant":"' || r.variant || '"%';

UPDATE months SET rivals = 1 WHERE rivals = 0;
