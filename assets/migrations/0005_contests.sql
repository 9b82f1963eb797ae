-- Game nights and tournaments. One that has ended is deleted once its end has been shown.
CREATE TABLE contests (
    contest BIGINT PRIMARY KEY,
    guild   BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    version BIGINT NOT NULL,
    ended   BIGINT NOT NULL,
    state   TEXT   NOT NULL
);
CREATE UNIQUE INDEX contests_running ON contests (channel) WHERE ended = 0;
