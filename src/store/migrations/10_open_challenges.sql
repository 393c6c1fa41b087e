-- The `notify` role was last mentioned for an open challenge at this time.
ALTER TABLE servers ADD COLUMN notified_at BIGINT NOT NULL DEFAULT 0;
