-- The same SQL serves SQLite and PostgreSQL. Times are milliseconds since 1970, and flags are 0 or 1.
-- A scope is a server's id, 0 for games outside a server, or -1 for the terminal.
-- A player id of 0 is no one: the computer, an empty seat or a forgotten player.

CREATE TABLE games (
    id BIGINT PRIMARY KEY,
    scope BIGINT NOT NULL,
    host BIGINT NOT NULL,
    guest BIGINT NOT NULL,
    -- 0: going on. 1: ended, but its board may not say so yet. 2: done with.
    stage BIGINT NOT NULL,
    revision BIGINT NOT NULL,
    -- The newest revision known to have reached the board.
    shown BIGINT NOT NULL,
    ended_at BIGINT NOT NULL DEFAULT 0,
    -- Whether the game is in its players' history.
    recorded BIGINT NOT NULL DEFAULT 0,
    -- The session as JSON, which holds no player id.
    state TEXT NOT NULL
);
CREATE INDEX games_open ON games (stage) WHERE stage < 2;
CREATE INDEX games_unrecorded ON games (ended_at) WHERE recorded = 0;
CREATE INDEX games_by_scope ON games (scope);
CREATE INDEX games_by_host ON games (host);
CREATE INDEX games_by_guest ON games (guest);

-- One row for each person in each recorded game.
CREATE TABLE history (
    scope BIGINT NOT NULL,
    player BIGINT NOT NULL,
    ended_at BIGINT NOT NULL,
    game BIGINT NOT NULL,
    opponent BIGINT NOT NULL,
    rated BIGINT NOT NULL,
    PRIMARY KEY (scope, player, ended_at, game)
);
CREATE INDEX history_by_player ON history (player);
CREATE INDEX history_by_pair ON history (opponent, player, scope, ended_at);

-- Running totals, so that a profile costs the same however much has been played.
CREATE TABLE tallies (
    scope BIGINT NOT NULL,
    player BIGINT NOT NULL,
    -- One opponent, or 0 for all of them.
    rival BIGINT NOT NULL,
    -- 'people', a computer level such as 'easy', or 'easy helped'.
    against TEXT NOT NULL,
    wins BIGINT NOT NULL,
    draws BIGINT NOT NULL,
    losses BIGINT NOT NULL,
    streak BIGINT NOT NULL,
    best_streak BIGINT NOT NULL,
    PRIMARY KEY (scope, player, rival, against)
);
CREATE INDEX tallies_by_player ON tallies (player);
CREATE INDEX tallies_by_rival ON tallies (rival) WHERE rival > 0;

CREATE TABLE ratings (
    scope BIGINT NOT NULL,
    player BIGINT NOT NULL,
    variant TEXT NOT NULL,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    games BIGINT NOT NULL,
    -- The latest ratings as a JSON array, oldest first.
    trail TEXT NOT NULL,
    -- Copied here so that one index gives the leaderboard.
    listed BIGINT NOT NULL,
    ranked BIGINT NOT NULL,
    PRIMARY KEY (scope, player, variant)
);
CREATE INDEX ratings_by_player ON ratings (player);
CREATE INDEX leaderboard ON ratings (scope, variant, listed, ranked, rating, player);

CREATE TABLE preferences (
    player BIGINT PRIMARY KEY,
    preferences TEXT NOT NULL
);

CREATE TABLE servers (
    id BIGINT PRIMARY KEY,
    settings TEXT NOT NULL,
    -- When the bot was removed, or 0.
    left_at BIGINT NOT NULL
);

-- The terminal's players.
CREATE TABLE names (
    folded TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    player BIGINT NOT NULL UNIQUE
);
