-- The username tells apart two members who show the same name. It is empty until the player is next seen.
ALTER TABLE members ADD COLUMN username TEXT NOT NULL DEFAULT '';

-- 1: an admin has unlisted the player. 2: the player is banned. 3: both.
ALTER TABLE unlisted ADD COLUMN reasons BIGINT NOT NULL DEFAULT 1;

-- Those who share a first place all get its role, so a role can have several holders.
CREATE TEMPORARY TABLE held AS SELECT * FROM holders;
DROP TABLE holders;
CREATE TABLE holders (
    scope BIGINT NOT NULL,
    role BIGINT NOT NULL,
    player BIGINT NOT NULL,
    PRIMARY KEY (scope, role, player)
);
INSERT INTO holders SELECT * FROM held;
DROP TABLE held;
