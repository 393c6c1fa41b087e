-- A share is now kept for as long as its attempt, so that it is reported only once. The job that reports it knows it by
-- this id. Outside a server, its scope is 0.
ALTER TABLE shares ADD COLUMN id BIGINT NOT NULL DEFAULT 0;
ALTER TABLE shares ADD COLUMN shared_at BIGINT NOT NULL DEFAULT 0;
CREATE INDEX tictactoe_shares_by_id ON shares (id);
CREATE INDEX tictactoe_shares_by_player ON shares (player);
