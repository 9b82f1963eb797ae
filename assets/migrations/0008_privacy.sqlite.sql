-- Rows are searched as text, since a damaged one may not be JSON.
WITH RECURSIVE found (source, id, channel, rest, is_at_an_id) AS (
    SELECT source, id, channel, rest, 0 FROM naming_rows
    UNION ALL
    SELECT source, id, channel, substr(rest, instr(rest, '"id":') + 5), 1 FROM found
    WHERE instr(rest, '"id":') > 0
)
INSERT OR IGNORE INTO mentions SELECT source, id, CAST(rest AS INTEGER), channel FROM found
WHERE is_at_an_id AND CAST(rest AS INTEGER) > 0;
DROP VIEW naming_rows;
