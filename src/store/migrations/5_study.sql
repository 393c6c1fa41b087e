CREATE TABLE stars (
    player BIGINT NOT NULL,
    lesson TEXT NOT NULL,
    PRIMARY KEY (player, lesson)
);

-- Each player's tries at each day's puzzle. A streak is counted from these, so nothing can add to it twice.
CREATE TABLE attempts (
    player BIGINT NOT NULL,
    -- From 1 January 1970, in UTC.
    day BIGINT NOT NULL,
    misses BIGINT NOT NULL,
    last_miss BIGINT NOT NULL,
    solved BIGINT NOT NULL,
    PRIMARY KEY (player, day)
);

-- Who has shared a day's puzzle in a server.
CREATE TABLE shares (
    scope BIGINT NOT NULL,
    day BIGINT NOT NULL,
    player BIGINT NOT NULL,
    PRIMARY KEY (scope, day, player)
);
