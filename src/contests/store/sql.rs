//! Contests in SQL.

use async_trait::async_trait;
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Row as _, query_scalar};

use super::{ContestStore, Which};
use crate::contests::contest::Contest;
use crate::id::ContestId;
use crate::tables::store::rows::{self, Row};
use crate::tables::store::{Error, SqlStore, Write, count_title, in_time, int, statement};
use crate::tables::table::TurnLength;

#[async_trait]
impl ContestStore for SqlStore {
    async fn load_contest(&self, id: ContestId) -> Result<Option<Contest>, Error> {
        self.read(ContestRow(id)).await
    }

    async fn commit_contest(&self, before: Option<&Contest>, after: &Contest) -> Result<(), Error> {
        let commit = Commit {
            before: before.map(|before| before.version),
            was_over: before.is_some_and(Contest::is_over),
            state: serde_json::to_string(after)?,
            after: after.clone(),
        };
        self.writer.write(commit).await
    }

    async fn find_contests(&self, which: Which) -> Result<Vec<ContestId>, Error> {
        let select = match which {
            Which::RunningIn(channel) => {
                query_scalar("SELECT contest FROM contests WHERE channel = $1 AND ended = 0")
                    .bind(int(channel.0))
            }
            Which::On(shard) => {
                query_scalar("SELECT contest FROM contests WHERE (guild >> 22) % $1 = $2")
                    .bind(i64::from(shard.count))
                    .bind(i64::from(shard.id))
            }
            Which::Naming(user) => query_scalar("SELECT contest FROM contests WHERE state LIKE $1")
                .bind(format!("%{user}%")),
        };
        let ids: Vec<i64> = in_time(select.fetch_all(&self.pool())).await?;
        let ids = ids.into_iter().map(|id| ContestId(id.cast_unsigned()));
        Ok(ids.collect())
    }

    async fn delete_contest(&self, id: ContestId) -> Result<(), Error> {
        self.writer.write(Delete(id)).await
    }
}

#[derive(Clone, Copy, Debug)]
struct ContestRow(ContestId);

impl Row for ContestRow {
    type Value = Contest;

    const LOCATION: &str = "contests WHERE contest = $1";
    const COLUMNS: &str = "guild, channel, version, ended, state";
    const COPY: &str = "INSERT INTO damaged_rows SELECT 'contests', contest, guild, state";

    fn key(self) -> Vec<u64> {
        vec![self.0.0]
    }

    fn parse(self, row: &AnyRow) -> Result<Contest, Error> {
        let number = |column| row.try_get::<i64, _>(column);
        let contest: Contest = rows::state(row)?;
        let is_sound = contest.id == self.0
            && number("guild")? == int(contest.guild.0)
            && number("channel")? == int(contest.channel.0)
            && number("version")? == int(contest.version)
            && number("ended")? == i64::from(contest.is_over())
            && TurnLength::SECONDS.contains(&contest.settings.turn.seconds())
            && contest.is_within_limits();
        rows::require(is_sound, contest)
    }
}

struct Commit {
    before: Option<u64>,
    was_over: bool,
    after: Contest,
    state: String,
}

#[async_trait]
impl Write for Commit {
    async fn apply(&self, connection: &mut AnyConnection) -> Result<(), Error> {
        let after = &self.after;
        let row = |sql| {
            let numbers = [after.id.0, after.version, after.is_over().into()];
            statement(sql, numbers).bind(self.state.as_str())
        };
        let write = match self.before {
            Some(version) => row("UPDATE contests SET version = $2, ended = $3, state = $4
                 WHERE contest = $1 AND version = $5")
            .bind(int(version)),
            None => row(
                "INSERT INTO contests (contest, version, ended, state, guild, channel)
                 VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING",
            )
            .bind(int(after.guild.0))
            .bind(int(after.channel.0)),
        };
        if write.execute(&mut *connection).await?.rows_affected() == 0 {
            return Err(Error::Conflict);
        }
        match after.champion().filter(|_| !self.was_over) {
            Some(champion) => count_title(connection, after.guild, champion, after.kind()).await,
            None => Ok(()),
        }
    }
}

struct Delete(ContestId);

#[async_trait]
impl Write for Delete {
    async fn apply(&self, connection: &mut AnyConnection) -> Result<(), Error> {
        let delete = statement("DELETE FROM contests WHERE contest = $1", [self.0.0]);
        delete.execute(connection).await?;
        Ok(())
    }
}
