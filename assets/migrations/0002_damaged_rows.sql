-- Rows that could not be read, from the table named by `source`. `id` is the game, the person or
-- the server. Live tables have `unreadable_tables`.
CREATE TABLE damaged_rows (
    source TEXT   NOT NULL,
    id     BIGINT NOT NULL,
    guild  BIGINT,
    state  TEXT   NOT NULL
);
