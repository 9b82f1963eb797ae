-- From here on a rating in `state` holds its points. One from before is converted as it is read,
-- since the two databases share no SQL for JSON. This step changes no row: it is here so that an
-- older release refuses the database, and does not set every new rating aside as damaged.
SELECT 1;
