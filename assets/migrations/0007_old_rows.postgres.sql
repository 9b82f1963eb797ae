-- Brings rows of schemas 1 to 5 into today's form. Damaged ones stay as they are, to be set aside
-- when they are read. The file for SQLite does the same.

CREATE FUNCTION pg_temp.json_or_null(state TEXT) RETURNS jsonb LANGUAGE plpgsql AS $$
BEGIN
    RETURN state::jsonb;
EXCEPTION WHEN data_exception THEN
    RETURN NULL;
END $$;

-- A rating keeps the points that it showed, but not its certainty, which mistook luck for skill.
CREATE FUNCTION pg_temp.with_points(state TEXT) RETURNS TEXT LANGUAGE plpgsql AS $$
DECLARE
    rating jsonb := pg_temp.json_or_null(state) -> 'rating';
BEGIN
    IF rating -> 'mean' IS NULL THEN
        RETURN state;
    END IF;
    RETURN jsonb_set(state::jsonb, '{rating}', jsonb_build_object(
        'points', 1000 + round(40 * ((rating ->> 'mean')::numeric - 3 * (rating ->> 'uncertainty')::numeric)),
        'uncertainty', 100,
        'games', rating -> 'games'
    ))::text;
EXCEPTION WHEN data_exception THEN
    RETURN state;
END $$;

UPDATE tables SET parent = substring(state FROM '"parent":([1-8]?\d{1,18}),')::bigint;
UPDATE standings SET state = pg_temp.with_points(state);
UPDATE season_leaders SET state = pg_temp.with_points(state);

-- An entrant who has had a table is taken to have competed. The space keeps those who have not
-- from the outer replacement.
UPDATE contests SET state = replace(
    replace(state, '"opponents":[]', '"has_competed":false,"opponents": []'),
    '"opponents":[', '"has_competed":true,"opponents":['
);

-- Whoever asked in mid-game to be forgotten is now marked in their seat.
UPDATE tables SET state = jsonb_set(state::jsonb, '{seats}', (
    SELECT COALESCE(jsonb_agg(CASE
        WHEN (tables.game, seat #>> '{player,person,id}') IN (SELECT game, person::text FROM to_forget)
        THEN seat || '{"forgotten": true}'
        ELSE seat
    END ORDER BY place), '[]')
    FROM jsonb_array_elements(state::jsonb -> 'seats') WITH ORDINALITY AS seats (seat, place)
))::text
WHERE game IN (SELECT game FROM to_forget)
    AND jsonb_typeof(pg_temp.json_or_null(state) -> 'seats') = 'array';
DROP TABLE to_forget;

-- A contest's row no longer says where its message is.
INSERT INTO live_messages SELECT channel, contest, contest, message::bigint, 0, 1
FROM contests, substring(state FROM '"posted":\{"message":([1-8]?\d{1,18}),') AS message
WHERE message IS NOT NULL;
