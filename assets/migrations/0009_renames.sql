
-- Threads that have yet to lose a name which somebody chose. `number` is 0 outside a contest.
CREATE TABLE thread_renames (
    guild    BIGINT NOT NULL,
    thread   BIGINT NOT NULL,
    number   BIGINT NOT NULL,
    language TEXT   NOT NULL,
    PRIMARY KEY (guild, thread)
);
