-- A channel's queue for pick-up games is kept as a contest, and can run beside another.
ALTER TABLE contests ADD COLUMN is_pickup BIGINT NOT NULL DEFAULT 0;
DROP INDEX contests_running;
CREATE UNIQUE INDEX contests_running ON contests (channel, is_pickup) WHERE ended = 0;
CREATE INDEX contests_by_guild ON contests (guild);

-- For a server's games of the last few weeks.
DROP INDEX games_by_guild;
CREATE INDEX games_by_guild ON games (guild, ended_at) WHERE guild IS NOT NULL;

-- The joining for which each server was last welcomed.
CREATE TABLE welcomes (
    guild     BIGINT PRIMARY KEY,
    joined_at BIGINT NOT NULL
);

-- Each server's standing panel. `version` counts the changes to `digest`, which is of what it shows.
CREATE TABLE panels (
    guild    BIGINT PRIMARY KEY,
    panel    BIGINT NOT NULL,
    channel  BIGINT NOT NULL,
    language TEXT   NOT NULL,
    version  BIGINT NOT NULL,
    digest   BIGINT NOT NULL
);
CREATE INDEX panels_by_id ON panels (panel);

-- Who wants a ping when somebody wants a game. One who has turned it off stays for the rest of
-- their hour.
CREATE TABLE subscribers (
    person      BIGINT NOT NULL,
    guild       BIGINT NOT NULL,
    is_on       BIGINT NOT NULL,
    pinged_at   BIGINT NOT NULL,
    ignored     BIGINT NOT NULL,
    quiet_until BIGINT NOT NULL,
    PRIMARY KEY (person, guild)
);
CREATE INDEX subscribers_by_guild ON subscribers (guild, is_on, quiet_until);

-- Who has lately caused such pings. `caller` is 0 once they have asked to be forgotten.
CREATE TABLE calls (
    guild     BIGINT NOT NULL,
    called_at BIGINT NOT NULL,
    caller    BIGINT NOT NULL,
    PRIMARY KEY (guild, called_at)
);
CREATE INDEX calls_by_caller ON calls (caller);
