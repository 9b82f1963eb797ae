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
