-- Where each player stands on the ladder of the `adaptive` level, in each variant that they have played there.
CREATE TABLE tictactoe_rungs (
    player BIGINT NOT NULL,
    variant TEXT NOT NULL,
    rung BIGINT NOT NULL,
    has_lost BIGINT NOT NULL,
    draws BIGINT NOT NULL,
    -- Whether the player starts their next game.
    starts BIGINT NOT NULL,
    -- This game changed the row last, which tells an erasure whether to spare it.
    game BIGINT NOT NULL,
    PRIMARY KEY (player, variant)
);
