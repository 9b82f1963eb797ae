//! Reading the rows that hold JSON. One that is damaged is set aside, named in the log, and reads
//! as none, so that it blocks nothing else.

use std::fmt::Debug;

use async_trait::async_trait;
use serde::de::DeserializeOwned;
use sqlx::any::{AnyArguments, AnyRow};
use sqlx::query::Query;
use sqlx::{Any, AnyConnection, AssertSqlSafe, Executor, Row as _};

use super::connect::in_time;
use super::writer::Write;
use super::{Error, SqlStore, int};

/// The key of one row, and how to read that row.
pub trait Row: Copy + Debug + Send + Sync + 'static {
    type Value: Send;

    /// A table, and a condition whose parameters are the key.
    const LOCATION: &str;
    const COLUMNS: &str = "state";
    /// An `INSERT … SELECT`, without its `FROM`, that keeps a copy for the operator.
    const COPY: &str;

    fn key(self) -> Vec<u64>;

    /// Any error means that the row is damaged.
    fn parse(self, row: &AnyRow) -> Result<Self::Value, Error>;
}

/// A row's `state` column.
pub fn state<T: DeserializeOwned>(row: &AnyRow) -> Result<T, Error> {
    Ok(serde_json::from_str(&row.try_get::<String, _>("state")?)?)
}

pub fn require<T>(holds: bool, value: T) -> Result<T, Error> {
    holds.then_some(value).ok_or(Error::Contradictory)
}

impl SqlStore {
    pub async fn read<R: Row>(&self, row: R) -> Result<Option<R::Value>, Error> {
        match in_time(select(&self.pool(), row)).await?.transpose() {
            Ok(value) => Ok(value),
            Err(_) => self.writer.write(ReadAgain(row)).await.map(|()| None),
        }
    }
}

/// Reads a row within a write.
pub(super) async fn read<R: Row>(
    connection: &mut AnyConnection,
    row: R,
) -> Result<Option<R::Value>, Error> {
    match select(&mut *connection, row).await?.transpose() {
        Ok(value) => Ok(value),
        Err(damage) => set_aside(connection, row, &damage).await.map(|()| None),
    }
}

pub(super) async fn set_aside<R: Row>(
    connection: &mut AnyConnection,
    row: R,
    damage: &Error,
) -> Result<(), Error> {
    tracing::error!(?row, %damage, "setting a damaged row aside");
    for verb in [R::COPY, "DELETE"] {
        on_row(verb, row).execute(&mut *connection).await?;
    }
    Ok(())
}

/// The outer error is the database's, and the inner one the row's.
async fn select<R: Row>(
    database: impl Executor<'_, Database = Any>,
    row: R,
) -> sqlx::Result<Option<Result<R::Value, Error>>> {
    let select = on_row(&format!("SELECT {}", R::COLUMNS), row);
    match select.fetch_optional(database).await {
        Ok(found) => Ok(found.map(|found| row.parse(&found))),
        // SQLite holds text that is not UTF-8.
        Err(error @ (sqlx::Error::ColumnDecode { .. } | sqlx::Error::Decode(_))) => {
            Ok(Some(Err(error.into())))
        }
        Err(error) => Err(error),
    }
}

fn on_row<R: Row>(verb: &str, row: R) -> Query<'static, Any, AnyArguments> {
    let query = sqlx::query(AssertSqlSafe(format!("{verb} FROM {}", R::LOCATION)));
    row.key().into_iter().map(int).fold(query, Query::bind)
}

/// Sets a row aside unless it has been replaced since it was found damaged.
struct ReadAgain<R>(R);

#[async_trait]
impl<R: Row> Write for ReadAgain<R> {
    async fn apply(&self, connection: &mut AnyConnection) -> Result<(), Error> {
        read(connection, self.0).await.map(drop)
    }
}
