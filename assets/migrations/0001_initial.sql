-- The same SQL runs on SQLite and PostgreSQL. Times are Unix milliseconds; guild 0 is a direct message.

-- One row for each channel with a lobby or a game. `state` holds the table and all its events.
CREATE TABLE tables (
    channel BIGINT PRIMARY KEY,
    guild   BIGINT NOT NULL,
    game    BIGINT NOT NULL,
    version BIGINT NOT NULL,
    since   BIGINT NOT NULL,
    wake_at BIGINT NOT NULL,
    ended   BIGINT NOT NULL,
    state   TEXT   NOT NULL
);
CREATE INDEX tables_by_wake_at ON tables (wake_at);

-- Each table's live message (0 if it has none), and a version that it is known to have shown.
CREATE TABLE boards (
    channel  BIGINT PRIMARY KEY,
    game     BIGINT NOT NULL,
    message  BIGINT NOT NULL,
    shown    BIGINT NOT NULL,
    in_doubt BIGINT NOT NULL
);

CREATE TABLE unreadable_tables (
    channel BIGINT NOT NULL,
    game    BIGINT NOT NULL,
    state   TEXT   NOT NULL
);

CREATE TABLE heartbeats (
    shard_count BIGINT NOT NULL,
    shard_id    BIGINT NOT NULL,
    beat_at     BIGINT NOT NULL,
    PRIMARY KEY (shard_count, shard_id)
);

CREATE TABLE games (
    game     BIGINT PRIMARY KEY,
    channel  BIGINT NOT NULL,
    ended_at BIGINT NOT NULL,
    state    TEXT   NOT NULL
);
CREATE INDEX games_by_channel ON games (channel, ended_at, game);

-- Who played in which finished game, so that forgetting somebody needs no scan.
CREATE TABLE players (
    person BIGINT NOT NULL,
    game   BIGINT NOT NULL,
    PRIMARY KEY (person, game)
);

-- People to leave out of a game in play when it ends: they used /ludo forget during it.
CREATE TABLE to_forget (
    game   BIGINT NOT NULL,
    person BIGINT NOT NULL,
    PRIMARY KEY (game, person)
);

-- Running totals, so that the league never reads `games`. `points` is null until a rated game.
CREATE TABLE standings (
    person BIGINT NOT NULL,
    guild  BIGINT NOT NULL,
    points BIGINT,
    state  TEXT   NOT NULL,
    PRIMARY KEY (person, guild)
);
CREATE INDEX standings_by_points ON standings (guild, points, person);

CREATE TABLE server_defaults (
    guild BIGINT PRIMARY KEY,
    state TEXT NOT NULL
);
