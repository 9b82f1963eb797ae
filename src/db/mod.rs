//! SQLite or PostgreSQL: connections, migrations, the one writer, backup and copying. What the rows
//! mean is left to the modules that keep them.

mod backup;
mod error;
mod files;
mod gaps;
mod lock;
mod migrations;
mod open;
mod open_error;
mod pool;
mod privacy;
mod restore;
mod rows;
mod statement;
#[cfg(test)]
pub mod tests;
mod transaction;
mod transfer;
mod writer;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use async_trait::async_trait;

pub use self::backup::back_up;
pub use self::error::{Error, LATER_RELEASE};
pub use self::lock::Ownership;
#[cfg(any(fuzzing, test, feature = "standin"))]
pub use self::open::open;
pub use self::open::{Opened, Purpose, open_to};
pub use self::privacy::{COPIES_KEPT_FOR, Purge};
pub use self::restore::Restoration;
pub use self::rows::{Key, Row, require};
pub use self::statement::{Parameter, Statement};
use self::transaction::Work;
pub use self::transaction::{Output, Transaction, Write};
pub use self::transfer::transfer;
use crate::time::Moment;

/// The way to read and to write. Clones share the connections.
#[derive(Clone)]
pub struct Database {
    backend: Arc<dyn Backend>,
    has_dropped_a_name: Arc<AtomicBool>,
}

/// What runs the SQL. The simulation has its own, to add delays and faults on virtual time.
#[async_trait]
pub trait Backend: Send + Sync {
    async fn fetch(&self, statement: Statement) -> Result<Vec<Row>, Error>;

    async fn commit(&self, write: Write) -> Result<Output, Error>;

    async fn purge(&self, what: Purge, now: Moment) -> Result<(), Error>;

    async fn close(&self);
}

impl Database {
    pub fn new(backend: Arc<dyn Backend>) -> Self {
        Self {
            backend,
            has_dropped_a_name: Arc::default(),
        }
    }

    pub async fn rows(
        &self,
        sql: &'static str,
        with: &[&dyn Parameter],
    ) -> Result<Vec<Row>, Error> {
        self.backend.fetch(Statement::new(sql, with)).await
    }

    /// Reads rows of `N` whole numbers.
    pub async fn numbers<const N: usize>(
        &self,
        sql: &'static str,
        with: &[&dyn Parameter],
    ) -> Result<Vec<[u64; N]>, Error> {
        self.rows(sql, with)
            .await?
            .iter()
            .map(Row::numbers)
            .collect()
    }

    /// Reads the only number, if there is one.
    pub async fn number(
        &self,
        sql: &'static str,
        with: &[&dyn Parameter],
    ) -> Result<Option<u64>, Error> {
        Ok(self.numbers(sql, with).await?.pop().map(|[number]| number))
    }

    /// Runs `work` in a transaction, and gives its result once that is on the disk.
    ///
    /// The transaction is shared with other writes. So `work` runs again if one of those fails, may
    /// wait for nothing but its own statements, and may give [`Error::Conflict`] only if it has
    /// changed nothing.
    pub async fn write<T: Send + 'static>(
        &self,
        work: impl AsyncFnOnce(Transaction<'_>) -> Result<T, Error> + for<'c> Work<'c, T>,
    ) -> Result<T, Error> {
        let output = self.backend.commit(Write::new(work)).await?.downcast();
        let output = output.map_err(|_| Error::Failed("a write got another's result".into()))?;
        Ok(*output)
    }

    /// A write of one statement.
    pub async fn execute(&self, sql: &'static str, with: &[&dyn Parameter]) -> Result<(), Error> {
        let statement = Statement::new(sql, with);
        self.write(async move |mut transaction| transaction.run(statement).await.map(drop))
            .await
    }

    /// Takes what has been deleted out of SQLite's files, and deletes the copies that have been kept
    /// long enough. A long reader, such as a backup, leaves the first to a later call.
    pub async fn purge(&self, what: Purge, now: Moment) -> Result<(), Error> {
        self.backend.purge(what, now).await
    }

    /// Notes that a forgotten name has left the rows, which calls for a [`Purge::LogAndFile`].
    pub fn note_dropped_name(&self) {
        self.has_dropped_a_name.store(true, Ordering::Relaxed);
    }

    /// Whether that has been noted since this last asked.
    pub fn take_dropped_name(&self) -> bool {
        self.has_dropped_a_name.swap(false, Ordering::Relaxed)
    }

    pub async fn close(&self) {
        self.backend.close().await;
    }
}
