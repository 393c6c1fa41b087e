CREATE TABLE tournaments (
    id BIGINT PRIMARY KEY,
    scope BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    -- 0: open or running. 1: over, with something left to do. 2: done with.
    stage BIGINT NOT NULL,
    version BIGINT NOT NULL,
    -- JSON, which holds no player id.
    state TEXT NOT NULL
);
CREATE UNIQUE INDEX one_in_a_channel ON tournaments (channel) WHERE stage = 0;
CREATE INDEX tournaments_open ON tournaments (stage) WHERE stage < 2;
CREATE INDEX tournaments_by_scope ON tournaments (scope);

CREATE TABLE entrants (
    tournament BIGINT NOT NULL,
    number BIGINT NOT NULL,
    scope BIGINT NOT NULL,
    player BIGINT NOT NULL,
    has_won BIGINT NOT NULL,
    PRIMARY KEY (tournament, number)
);
CREATE INDEX entrants_by_player ON entrants (player);

-- The member whom the bot last gave a role.
CREATE TABLE holders (
    scope BIGINT NOT NULL,
    role BIGINT NOT NULL,
    player BIGINT NOT NULL,
    PRIMARY KEY (scope, role)
);

-- Those whom an admin has taken off the leaderboards. From here on, their ratings' `listed` has 4 added to it.
CREATE TABLE unlisted (
    scope BIGINT NOT NULL,
    player BIGINT NOT NULL,
    PRIMARY KEY (scope, player)
);
CREATE INDEX hidden_ratings ON ratings (scope, player) WHERE listed <> 1;

-- For reading a server's games in order.
DROP INDEX games_by_scope;
CREATE INDEX games_by_scope ON games (scope, id);

CREATE TABLE months (
    scope BIGINT NOT NULL,
    -- Twelve for each year, and January is 0.
    month BIGINT NOT NULL,
    -- Empty for all of them together.
    variant TEXT NOT NULL,
    player BIGINT NOT NULL,
    points BIGINT NOT NULL,
    wins BIGINT NOT NULL,
    -- Minus the time at which the player got to these points, so that every column sorts the same way.
    earliness BIGINT NOT NULL,
    rivals BIGINT NOT NULL,
    PRIMARY KEY (scope, month, variant, player)
);

-- Each player's side of each rated game. A leap cycle has 1,461 days, and day 11,017 is 1 March 2000, from which
-- five months have 153 days.
CREATE TEMPORARY TABLE sides AS
SELECT scope, player, opponent, ended_at, game, variant, points,
    24002 + 12 * (quarters / 1461) + (5 * (quarters % 1461 / 4) + 2) / 153 AS month
FROM (
    SELECT h.scope, h.player, h.opponent, h.ended_at, h.game, r.variant,
        4 * (h.ended_at / 86400000 - 11017) + 3 AS quarters,
        CASE
            WHEN g.state LIKE '%"ending":"drawn"%' THEN 1
            WHEN (g.host = h.player) = (
                g.state LIKE '%{"won":"host"}%'
                OR g.state LIKE '%{"resigned":"guest"}%'
                OR g.state LIKE '%{"timed-out":"guest"}%'
            ) THEN 2
            ELSE 0
        END AS points
    FROM history AS h
    JOIN games AS g ON g.id = h.game
    JOIN ratings AS r ON r.scope = h.scope AND r.player = h.player
    WHERE h.rated = 1 AND g.state LIKE '%"variant":"' || r.variant || '"%'
) AS dated;

INSERT INTO months
SELECT scope, month, variant, player, SUM(points), SUM(points / 2),
    -COALESCE(MAX(CASE WHEN points > 0 THEN ended_at END), MIN(ended_at)), COUNT(DISTINCT opponent)
FROM (
    SELECT both_tables.*,
        ROW_NUMBER() OVER (PARTITION BY scope, month, variant, player, opponent ORDER BY ended_at, game) AS nth
    FROM (
        SELECT scope, month, variant, player, opponent, ended_at, game, points FROM sides
        UNION ALL
        SELECT scope, month, '', player, opponent, ended_at, game, points FROM sides
    ) AS both_tables
) AS numbered
WHERE nth <= 6
GROUP BY scope, month, variant, player;

DROP TABLE sides;
CREATE INDEX months_by_player ON months (player);
CREATE INDEX month_table ON months (scope, month, variant, points, wins, earliness, player, rivals);
