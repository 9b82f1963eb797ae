-- Whom each table and contest names, so that forgetting somebody needs no scan. `id` is the game or
-- the contest. These rows stay when a damaged one is set aside, and are how it is found again.
CREATE TABLE mentions (
    source  TEXT   NOT NULL,
    id      BIGINT NOT NULL,
    person  BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    PRIMARY KEY (source, id, person)
);
CREATE INDEX mentions_by_person ON mentions (person, source);
CREATE INDEX season_leaders_by_person ON season_leaders (person);
CREATE INDEX damaged_rows_by_id ON damaged_rows (id, source);
CREATE INDEX unreadable_tables_by_channel ON unreadable_tables (channel);

-- Who has lately asked to be forgotten, by a digest of their id, so that a restore can forget them
-- again. `person` is there only until the work is done, so that a kill cannot leave half of it.
CREATE TABLE forgotten (
    digest   BIGINT PRIMARY KEY,
    asked_at BIGINT NOT NULL,
    person   BIGINT
);
CREATE INDEX forgotten_unfinished ON forgotten (person) WHERE person IS NOT NULL;
CREATE INDEX forgotten_by_time ON forgotten (asked_at);

CREATE TABLE removed_servers (
    guild      BIGINT PRIMARY KEY,
    removed_at BIGINT NOT NULL
);

-- Null where an earlier release did not record it, and nothing else tells.
ALTER TABLE games ADD COLUMN guild BIGINT;
ALTER TABLE unreadable_tables ADD COLUMN guild BIGINT;
UPDATE games SET guild = (SELECT guild FROM tables WHERE tables.channel = games.channel)
    WHERE channel IN (SELECT channel FROM tables);
CREATE INDEX games_by_guild ON games (guild) WHERE guild IS NOT NULL;
CREATE INDEX players_by_game ON players (game);

-- For the engine's own file, which follows. A row's own id is cut from the start of its text.
CREATE VIEW naming_rows AS
    SELECT source, id, channel, replace(substr(CAST(state AS TEXT), 7), '"organiser":', '"id":') AS rest
    FROM (
        SELECT 'tables' AS source, game AS id, channel, state FROM tables
        UNION ALL SELECT 'tables', game, channel, state FROM unreadable_tables
        UNION ALL SELECT 'contests', contest, channel, state FROM contests
        UNION ALL SELECT source, id, 0, state FROM damaged_rows WHERE source IN ('contests', 'games')
    ) AS stored;
