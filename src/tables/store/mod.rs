//! Tables, finished games and the league, in SQLite or PostgreSQL.

mod archive;
mod backup;
mod connect;
mod defaults;
mod downtime;
mod forgetting;
mod languages;
#[cfg(test)]
pub mod memory;
mod open_error;
mod pool;
pub mod rows;
mod seasons;
mod servers;
mod standings;
mod tables;
#[cfg(test)]
pub mod tests;
mod writer;

use std::collections::HashMap;

use async_trait::async_trait;
use sqlx::any::AnyArguments;
use sqlx::query::Query;

pub use backup::{BackupError, back_up};
pub use connect::{SqlStore, in_time};
pub use open_error::OpenError;
pub use standings::count_title;
pub use tables::venue;
pub use writer::Write;

use crate::id::{ChannelId, GameId, GuildId, Shard, UserId, Venue};
use crate::language::Language;
use crate::tables::league::{Leaderboard, LeagueChange, Season, Standing};
use crate::tables::table::{Finished, Options, Placing, SeededTable, Table};
use crate::time::Moment;

/// What running a table needs from storage. The simulation has its own, held to the same tests.
#[async_trait]
pub trait Store: Send + Sync {
    /// A table that cannot be read is set aside, and reads as none.
    async fn load(&self, channel: ChannelId) -> Result<Option<SeededTable>, Error>;

    /// Durably replaces one table by the next, with the places and the game that this decides.
    /// A table that has just ended is stored with its rating changes added.
    /// Fails with [`Error::Conflict`] unless `before` is what is stored.
    async fn commit(
        &self,
        before: Option<&SeededTable>,
        after: Option<&SeededTable>,
    ) -> Result<(), Error>;

    /// Notes that a shard is being served. After an outage, first gives its tables that time back.
    async fn record_heartbeat(
        &self,
        shard: Shard,
        now: Moment,
        after_outage: bool,
    ) -> Result<(), Error>;

    async fn find(&self, which: Which) -> Result<Vec<Venue>, Error>;

    /// That finished game of the channel, or else its last.
    async fn finished(
        &self,
        channel: ChannelId,
        game: Option<GameId>,
    ) -> Result<Option<Finished>, Error>;

    async fn defaults(&self, guild: GuildId) -> Result<Options, Error>;
}

/// What is kept between games: each server's league and defaults, and each person's language.
#[async_trait]
pub trait ServerStore: Send + Sync {
    async fn standing(&self, guild: GuildId, user: UserId) -> Result<Option<Standing>, Error>;

    /// The server's best, and the viewer if they are further down.
    async fn leaderboard(&self, guild: GuildId, viewer: UserId) -> Result<Leaderboard, Error>;

    async fn save_defaults(&self, guild: GuildId, options: Options) -> Result<(), Error>;

    /// The number of the season in progress, from 1.
    async fn season_number(&self, guild: GuildId) -> Result<u64, Error>;

    /// The last season that ended with anybody on its podium.
    async fn last_season(&self, guild: GuildId) -> Result<Option<Season>, Error>;

    async fn change_league(&self, guild: GuildId, change: LeagueChange) -> Result<(), Error>;

    /// Deletes a person's language and figures, and takes them out of every finished game and
    /// every table. Gives the channels whose tables this may have changed.
    async fn forget(&self, user: UserId, now: Moment) -> Result<Vec<ChannelId>, Error>;

    /// Everybody who has chosen a language.
    async fn languages(&self) -> Result<HashMap<UserId, Language>, Error>;

    async fn save_language(&self, user: UserId, language: Language) -> Result<(), Error>;
}

/// A selection of tables.
#[derive(Clone, Copy, Debug)]
pub enum Which {
    DueBy(Shard, Moment),
    In(GuildId),
    /// Those whose `parent` is that channel.
    OpenedFrom(Venue),
}

/// A fault, for the operator. It never holds a stored value, since that could be a seed.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error("another process changed the table first")]
    Conflict,
    #[error("a stored value is damaged at character {0}")]
    Damaged(usize),
    #[error("a stored row contradicts itself or another")]
    Contradictory,
    #[error("the database did not answer in time")]
    TimedOut,
    #[error("the system has no randomness for a seed")]
    NoSeed,
    #[error("{0}")]
    Database(String),
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        match error {
            sqlx::Error::PoolTimedOut => Self::TimedOut,
            other => Self::Database(other.to_string()),
        }
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(error.column())
    }
}

/// What must be unchanged for a write to count. `since` is in it because giving back downtime
/// moves nothing else.
fn stamp(table: &SeededTable) -> (GameId, u64, Moment) {
    (table.id, table.version, table.since)
}

/// The places and the finished game that a change decides, and no earlier one did.
fn decided(before: Option<&SeededTable>, after: &Table) -> (Vec<Placing>, Option<Finished>) {
    let before = before.filter(|before| before.id == after.id);
    let counted: Vec<_> = before.iter().flat_map(|table| table.placings()).collect();
    let if_new = |placing: Placing| {
        let old = counted.iter().find(|it| it.person.id == placing.person.id);
        let replaces = old.map(|old| old.place);
        (replaces != Some(placing.place)).then_some(Placing {
            replaces,
            ..placing
        })
    };
    (
        after.placings().filter_map(if_new).collect(),
        after
            .finished()
            .filter(|_| !before.is_some_and(|before| before.is_over()))
            .cloned(),
    )
}

/// SQL has no unsigned integers. Ids and times fit in 63 bits.
pub const fn int(value: u64) -> i64 {
    value.cast_signed()
}

/// A statement whose first parameters are these numbers.
pub fn statement<const N: usize>(
    sql: &'static str,
    numbers: [u64; N],
) -> Query<'static, sqlx::Any, AnyArguments> {
    numbers
        .into_iter()
        .fold(sqlx::query(sql), |query, number| query.bind(int(number)))
}
