-- The busy channel from which a table was opened in a thread, so that finding it needs no scan.
ALTER TABLE tables ADD COLUMN parent BIGINT;
CREATE INDEX tables_by_guild ON tables (guild, parent);

-- Changes to `languages` are numbered, so that a process reads only those that it has not seen.
-- A deletion leaves no row behind, so the number of the latest one is kept here, in the only row.
CREATE TABLE language_revisions (
    id              BIGINT PRIMARY KEY,
    latest          BIGINT NOT NULL,
    latest_deletion BIGINT NOT NULL
);
INSERT INTO language_revisions VALUES (0, 1, 1);
ALTER TABLE languages ADD COLUMN revision BIGINT NOT NULL DEFAULT 1;
CREATE INDEX languages_by_revision ON languages (revision);

-- Tables, contests and signposts keep their messages alike. See `Place` for the slots.
CREATE TABLE live_messages (
    channel  BIGINT NOT NULL,
    slot     BIGINT NOT NULL,
    subject  BIGINT NOT NULL,
    message  BIGINT NOT NULL,
    shown    BIGINT NOT NULL,
    in_doubt BIGINT NOT NULL,
    PRIMARY KEY (channel, slot)
);
INSERT INTO live_messages SELECT channel, 0, game, message, shown, in_doubt FROM boards;
DROP TABLE boards;

-- A champion who was announced is not announced again. The numbers are the champion's slot, and a
-- subject's final version.
INSERT INTO live_messages
    SELECT channel, 9223372036854775807, MAX(contest), 0, 4611686018427387904, 0 FROM contests
    WHERE state LIKE '%"has_announced":true,"omits_words":%' GROUP BY channel;
