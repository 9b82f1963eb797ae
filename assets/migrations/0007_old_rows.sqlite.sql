-- Brings rows of schemas 1 to 5 into today's form. Damaged ones stay as they are, to be set aside
-- when they are read. The file for PostgreSQL does the same.

UPDATE tables SET parent = state ->> '$.parent' WHERE json_valid(state);

-- A rating keeps the points that it showed, but not its certainty, which mistook luck for skill.
UPDATE standings SET state = json_set(state, '$.rating', json_object(
    'points', 1000 + round(40 * ((state ->> '$.rating.mean') - 3 * (state ->> '$.rating.uncertainty'))),
    'uncertainty', 100,
    'games', state ->> '$.rating.games'
)) WHERE CASE WHEN json_valid(state) THEN state ->> '$.rating.mean' END IS NOT NULL;

UPDATE season_leaders SET state = json_set(state, '$.rating', json_object(
    'points', 1000 + round(40 * ((state ->> '$.rating.mean') - 3 * (state ->> '$.rating.uncertainty'))),
    'uncertainty', 100,
    'games', state ->> '$.rating.games'
)) WHERE CASE WHEN json_valid(state) THEN state ->> '$.rating.mean' END IS NOT NULL;

-- An entrant who has had a table is taken to have competed. The space keeps those who have not
-- from the outer replacement.
UPDATE contests SET state = replace(
    replace(state, '"opponents":[]', '"has_competed":false,"opponents": []'),
    '"opponents":[', '"has_competed":true,"opponents":['
);

-- Whoever asked in mid-game to be forgotten is now marked in their seat.
UPDATE tables SET state = json_set(state, '$.seats', json((
    SELECT json_group_array(json(CASE
        WHEN (tables.game, seat.value ->> '$.player.person.id') IN (SELECT game, person FROM to_forget)
        THEN json_set(seat.value, '$.forgotten', json('true'))
        ELSE seat.value
    END))
    FROM json_each(tables.state, '$.seats') AS seat WHERE seat.type = 'object'
))) WHERE game IN (SELECT game FROM to_forget) AND json_valid(state);
DROP TABLE to_forget;

-- A contest's row no longer says where its message is.
INSERT INTO live_messages SELECT channel, contest, contest, state ->> '$.posted.message', 0, 1
FROM contests WHERE CASE WHEN json_valid(state) THEN json_type(state, '$.posted.message') END = 'integer';
