-- The name by which a player was last seen in a scope, and when Discord was last asked whether they are still there.
CREATE TABLE members (
    scope BIGINT NOT NULL,
    player BIGINT NOT NULL,
    name TEXT NOT NULL,
    looked_up_at BIGINT NOT NULL,
    PRIMARY KEY (scope, player)
);
CREATE INDEX members_by_player ON members (player);

-- Whether the game's starter was chosen, so that it says nothing of who must start the next.
ALTER TABLE history ADD COLUMN is_chosen BIGINT NOT NULL DEFAULT 0;

-- What the limits on a pair need of a game, for a day after one of its players was erased.
CREATE TABLE traces (
    pair BIGINT NOT NULL,
    ended_at BIGINT NOT NULL,
    rated BIGINT NOT NULL,
    -- Who must start the next game: 0 for the lower id, 1 for the higher, -1 for neither.
    starter BIGINT NOT NULL,
    erased_at BIGINT NOT NULL
);
CREATE INDEX traces_by_pair ON traces (pair, ended_at);

-- Whom each player has met in rated games.
CREATE TABLE rivals (
    scope BIGINT NOT NULL,
    player BIGINT NOT NULL,
    variant TEXT NOT NULL,
    rival BIGINT NOT NULL,
    PRIMARY KEY (scope, player, variant, rival)
);
CREATE INDEX rivals_by_player ON rivals (player);
CREATE INDEX rivals_by_rival ON rivals (rival);

-- When the rating last moved. From here on, `listed` has 2 added to it while its player has left the server.
ALTER TABLE ratings ADD COLUMN rated_at BIGINT NOT NULL DEFAULT 0;

CREATE TEMPORARY TABLE met AS
SELECT h.scope, h.player, r.variant, h.opponent AS rival, MAX(h.ended_at) AS ended_at
FROM history AS h
JOIN games AS g ON g.id = h.game
JOIN ratings AS r ON r.scope = h.scope AND r.player = h.player
WHERE h.rated = 1 AND g.state LIKE '%"variant":"' || r.variant || '"%'
GROUP BY h.scope, h.player, r.variant, h.opponent;

INSERT INTO rivals SELECT scope, player, variant, rival FROM met WHERE rival > 0;

UPDATE ratings SET ranked = 0;
UPDATE ratings SET rated_at = total.ended_at, ranked = CASE WHEN total.rivals >= 3 THEN 1 ELSE 0 END
FROM (
    SELECT scope, player, variant, MAX(ended_at) AS ended_at, COUNT(NULLIF(rival, 0)) AS rivals
    FROM met GROUP BY scope, player, variant
) AS total
WHERE ratings.scope = total.scope AND ratings.player = total.player AND ratings.variant = total.variant;

DROP TABLE met;
CREATE INDEX ranks_by_age ON ratings (rated_at) WHERE ranked = 1;
