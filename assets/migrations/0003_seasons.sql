-- A server's seasons that have ended, numbered from 1.
CREATE TABLE seasons (
    guild  BIGINT NOT NULL,
    season BIGINT NOT NULL,
    PRIMARY KEY (guild, season)
);

-- The top three of each, with their standings as they then were.
CREATE TABLE season_leaders (
    guild  BIGINT NOT NULL,
    season BIGINT NOT NULL,
    person BIGINT NOT NULL,
    place  BIGINT NOT NULL,
    state  TEXT   NOT NULL,
    PRIMARY KEY (guild, season, person)
);
