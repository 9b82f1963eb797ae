-- Weekly contests. `starts_at` is the next date, or 0 once the schedule has ended, and `due_at` is
-- when it next has something to do.
CREATE TABLE schedules (
    channel   BIGINT PRIMARY KEY,
    guild     BIGINT NOT NULL,
    version   BIGINT NOT NULL,
    starts_at BIGINT NOT NULL,
    due_at    BIGINT NOT NULL,
    state     TEXT   NOT NULL
);
CREATE INDEX schedules_by_guild ON schedules (guild, starts_at);
CREATE INDEX schedules_by_due ON schedules (due_at);

-- Those to whom the bot gives a champion's role, and where they won it. See `Wearing` for the stages.
CREATE TABLE champion_roles (
    guild   BIGINT NOT NULL,
    role    BIGINT NOT NULL,
    person  BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    stage   BIGINT NOT NULL,
    PRIMARY KEY (guild, role, person)
);
CREATE INDEX champion_roles_by_person ON champion_roles (person);
