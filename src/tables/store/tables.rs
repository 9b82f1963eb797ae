//! Live tables in SQL.

use async_trait::async_trait;
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Row as _, query_as, query_scalar};

use super::connect::in_time;
use super::downtime::Heartbeat;
use super::rows::{self, Row};
use super::writer::Write;
use super::{
    Error, SqlStore, Store, Which, archive, decided, defaults, int, stamp, standings, statement,
};
use crate::id::{ChannelId, GameId, GuildId, Shard, Venue};
use crate::tables::table::{Finished, Options, Placing, SeededTable};
use crate::time::Moment;

#[async_trait]
impl Store for SqlStore {
    async fn load(&self, channel: ChannelId) -> Result<Option<SeededTable>, Error> {
        self.read(TableRow(channel)).await
    }

    async fn commit(
        &self,
        before: Option<&SeededTable>,
        after: Option<&SeededTable>,
    ) -> Result<(), Error> {
        match (before, after) {
            (_, Some(after)) => self.writer.write(Commit::new(before, after)?).await,
            (Some(before), None) => {
                self.writer
                    .write(Remove {
                        channel: before.venue.channel,
                        before: stamp(before),
                    })
                    .await
            }
            (None, None) => Ok(()),
        }
    }

    async fn record_heartbeat(
        &self,
        shard: Shard,
        now: Moment,
        after_outage: bool,
    ) -> Result<(), Error> {
        self.writer
            .write(Heartbeat {
                shard,
                now,
                after_outage,
            })
            .await
    }

    async fn find(&self, which: Which) -> Result<Vec<Venue>, Error> {
        let select = match which {
            Which::DueBy(shard, moment) => query_as(
                "SELECT CAST(guild AS BIGINT), CAST(channel AS BIGINT) FROM tables WHERE (guild >> 22) % $1 = $2 AND wake_at <= $3",
            )
            .bind(i64::from(shard.count))
            .bind(i64::from(shard.id))
            .bind(int(moment.0)),
            Which::In(guild) => {
                query_as("SELECT CAST(guild AS BIGINT), CAST(channel AS BIGINT) FROM tables WHERE guild = $1").bind(int(guild.0))
            }
            // A column would have to be written at every click, for a question that is seldom asked.
            Which::OpenedFrom(Venue { guild, channel }) => query_as(
                "SELECT CAST(guild AS BIGINT), CAST(channel AS BIGINT) FROM tables WHERE guild = $1 AND state LIKE $2",
            )
            .bind(int(guild.map_or(0, |guild| guild.0)))
            .bind(format!("%\"parent\":{channel},%")),
        };
        let rows = in_time(select.fetch_all(&self.pool())).await?;
        Ok(rows
            .into_iter()
            .map(|(guild, channel)| venue(guild, channel))
            .collect())
    }

    async fn finished(
        &self,
        channel: ChannelId,
        game: Option<GameId>,
    ) -> Result<Option<Finished>, Error> {
        archive::read(self, channel, game).await
    }

    async fn defaults(&self, guild: GuildId) -> Result<Options, Error> {
        Ok(self
            .read(defaults::DefaultsRow(guild))
            .await?
            .unwrap_or_default())
    }
}

impl SqlStore {
    /// The lobbies and the games in play or paused, on every shard.
    pub async fn live_tables(&self) -> Result<i64, Error> {
        in_time(query_scalar("SELECT COUNT(*) FROM tables WHERE ended = 0").fetch_one(&self.pool()))
            .await
    }
}

/// The venue of a row's `guild` and `channel`.
pub fn venue(guild: i64, channel: i64) -> Venue {
    Venue {
        guild: (guild != 0).then_some(GuildId(guild.cast_unsigned())),
        channel: ChannelId(channel.cast_unsigned()),
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct TableRow(pub ChannelId);

impl Row for TableRow {
    type Value = SeededTable;

    const LOCATION: &str = "tables WHERE channel = $1";
    const COLUMNS: &str = "guild, game, version, since, state";
    const COPY: &str = "INSERT INTO unreadable_tables SELECT channel, game, state";

    fn key(self) -> Vec<u64> {
        vec![self.0.0]
    }

    fn parse(self, row: &AnyRow) -> Result<SeededTable, Error> {
        let number = |column| row.try_get::<i64, _>(column);
        let table = SeededTable::from_json(&row.try_get::<String, _>("state")?)?;
        // Otherwise every commit would be a conflict.
        let columns_agree = number("game")? == int(table.id.0)
            && number("version")? == int(table.version)
            && venue(number("guild")?, int(self.0.0)) == table.venue;
        // Giving back downtime changes only the column.
        let since = Moment(number("since")?.cast_unsigned());
        rows::require(columns_agree, table.waiting_since(since))
    }
}

type Stamp = (GameId, u64, Moment);

pub(super) struct Commit {
    before: Option<Stamp>,
    after: SeededTable,
    state: String,
    placings: Vec<Placing>,
    finished: Option<Finished>,
}

#[async_trait]
impl Write for Commit {
    async fn apply(&self, connection: &mut AnyConnection) -> Result<(), Error> {
        let (game, version, since) = stamp(&self.after);
        let row = |sql| {
            statement(
                sql,
                [
                    self.after.venue.channel.0,
                    game.0,
                    version,
                    since.0,
                    self.after.wake_at().0,
                    self.after.is_over().into(),
                ],
            )
            .bind(self.state.as_str())
        };
        let write = match self.before {
            Some((game, version, since)) => row("UPDATE tables SET game = $2, version = $3, since = $4, wake_at = $5, ended = $6, state = $7
                 WHERE channel = $1 AND game = $8 AND version = $9 AND since = $10")
            .bind(int(game.0))
            .bind(int(version))
            .bind(int(since.0)),
            None => row("INSERT INTO tables (channel, game, version, since, wake_at, ended, state, guild)
                 VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING")
            .bind(int(self.after.venue.guild.map_or(0, |guild| guild.0))),
        };
        if write.execute(&mut *connection).await?.rows_affected() == 0 {
            return Err(Error::Conflict);
        }
        if self.placings.is_empty() && self.finished.is_none() {
            Ok(())
        } else {
            self.count_results(connection).await
        }
    }
}

impl Commit {
    pub fn new(before: Option<&SeededTable>, after: &SeededTable) -> Result<Self, Error> {
        let (placings, finished) = decided(before, after);
        Ok(Self {
            before: before.map(stamp),
            after: after.clone(),
            state: after.to_json()?,
            placings,
            finished,
        })
    }

    async fn count_results(&self, connection: &mut AnyConnection) -> Result<(), Error> {
        let Venue { guild, channel } = self.after.venue;
        let finished = self.finished.as_ref();
        if let Some(finished) = finished {
            archive::add(connection, channel, self.after.since, finished).await?;
        }
        let Some(guild) = guild else {
            return Ok(());
        };
        let changes = standings::update(connection, guild, &self.placings, finished).await?;
        if !changes.is_empty() {
            statement(
                "UPDATE tables SET state = $2 WHERE channel = $1",
                [channel.0],
            )
            .bind(self.after.clone().rated(&changes).to_json()?)
            .execute(connection)
            .await?;
        }
        Ok(())
    }
}

struct Remove {
    channel: ChannelId,
    before: Stamp,
}

#[async_trait]
impl Write for Remove {
    async fn apply(&self, connection: &mut AnyConnection) -> Result<(), Error> {
        let (game, version, since) = self.before;
        let delete = statement(
            "DELETE FROM tables WHERE channel = $1 AND game = $2 AND version = $3 AND since = $4",
            [self.channel.0, game.0, version, since.0],
        );
        if delete.execute(&mut *connection).await?.rows_affected() == 0 {
            return Err(Error::Conflict);
        }
        Ok(())
    }
}
