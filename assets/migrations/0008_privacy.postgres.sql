-- Rows are searched as text, since a damaged one may not be JSON.
INSERT INTO mentions SELECT source, id, found[1]::bigint, channel
FROM naming_rows, regexp_matches(rest, '"id": ?([1-8]?\d{1,18})\M', 'g') AS found
ON CONFLICT DO NOTHING;
DROP VIEW naming_rows;
