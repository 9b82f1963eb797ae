-- The language that a person has chosen for their private replies, as its tag.
CREATE TABLE languages (
    person   BIGINT PRIMARY KEY,
    language TEXT NOT NULL
);
