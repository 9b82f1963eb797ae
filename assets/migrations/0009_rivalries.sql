
-- How often each of two people has finished ahead of the other. `person` has the lower id.
CREATE TABLE rivalries (
    guild  BIGINT NOT NULL,
    person BIGINT NOT NULL,
    rival  BIGINT NOT NULL,
    ahead  BIGINT NOT NULL,
    behind BIGINT NOT NULL,
    PRIMARY KEY (guild, person, rival)
);
CREATE INDEX rivalries_by_person ON rivalries (person);
CREATE INDEX rivalries_by_rival ON rivalries (rival);
