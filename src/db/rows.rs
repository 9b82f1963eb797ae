//! Reading rows. One that holds JSON and is damaged is set aside, named in the log, and reads as
//! none, so that it blocks nothing else.

use std::fmt::Debug;

use serde::de::DeserializeOwned;
use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, ColumnIndex, Row as _};

use super::{Database, Error, Parameter, Statement, Transaction};

pub struct Row(pub(super) AnyRow);

impl Row {
    pub fn number(&self, column: impl ColumnIndex<AnyRow>) -> Result<u64, Error> {
        Ok(self.0.try_get::<i64, _>(column)?.cast_unsigned())
    }

    pub fn text(&self, column: &str) -> Result<&str, Error> {
        Ok(self.0.try_get(column)?)
    }

    pub(super) fn bytes(&self, column: &str) -> Result<Vec<u8>, Error> {
        Ok(self.0.try_get(column)?)
    }

    /// The JSON in the `state` column.
    pub fn state<T: DeserializeOwned>(&self) -> Result<T, Error> {
        Ok(serde_json::from_str(self.text("state")?)?)
    }

    pub(super) fn numbers<const N: usize>(&self) -> Result<[u64; N], Error> {
        let mut numbers = [0; N];
        for (column, number) in numbers.iter_mut().enumerate() {
            *number = self.number(column)?;
        }
        Ok(numbers)
    }
}

/// The key of one row that holds JSON, and how to read that row.
pub trait Key: Copy + Debug + Send + Sync + 'static {
    type Value: Send;

    /// A table, and a condition on the key's parts.
    const LOCATION: &str;
    const COLUMNS: &str = "state";
    /// An `INSERT … SELECT`, without its `FROM`, that keeps a copy for the operator.
    const COPY: &str;

    fn parts(&self) -> Vec<&dyn Parameter>;

    fn parse(self, row: &Row) -> Result<Self::Value, Error>;
}

/// The value of a row, if what must hold of it does.
pub fn require<T>(holds: bool, value: T) -> Result<T, Error> {
    holds.then_some(value).ok_or(Error::Contradictory)
}

impl Database {
    pub async fn get<K: Key>(&self, key: K) -> Result<Option<K::Value>, Error> {
        match parse(key, self.backend.fetch(select(key)).await) {
            // It is read again, since it may be replaced before the writer gets to it.
            Err(error) if error.is_damage() => {
                self.write(async move |mut transaction| transaction.get(key).await)
                    .await
            }
            read => read,
        }
    }
}

impl Transaction<'_> {
    pub async fn get<K: Key>(&mut self, key: K) -> Result<Option<K::Value>, Error> {
        match parse(key, self.fetch(select(key)).await) {
            Err(error) if error.is_damage() => self.set_aside(key, &error).await.map(|()| None),
            read => read,
        }
    }

    pub async fn set_aside<K: Key>(&mut self, key: K, damage: &Error) -> Result<(), Error> {
        tracing::error!(row = ?key, %damage, "setting a damaged row aside");
        for verb in [K::COPY, "DELETE"] {
            self.run(on_row(verb, key)).await?;
        }
        Ok(())
    }
}

fn parse<K: Key>(key: K, found: Result<Vec<Row>, Error>) -> Result<Option<K::Value>, Error> {
    found?.first().map(|row| key.parse(row)).transpose()
}

fn select<K: Key>(key: K) -> Statement {
    on_row(&format!("SELECT {}", K::COLUMNS), key)
}

fn on_row<K: Key>(verb: &str, key: K) -> Statement {
    let sql = format!("{verb} FROM {}", K::LOCATION);
    Statement::new(AssertSqlSafe(sql), &key.parts())
}
