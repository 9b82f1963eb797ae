//! What a write can do, and the form in which it waits for its turn.

use std::any::Any;
use std::pin::Pin;
use std::time::Duration;

use sqlx::AnyConnection;

use super::pool::{LONG_TIME_LIMIT, within};
use super::{Error, Parameter, Row, Statement};

/// One write's use of the open transaction.
pub struct Transaction<'c> {
    connection: &'c mut AnyConnection,
    /// For each statement.
    time_limit: Duration,
}

impl Transaction<'_> {
    /// Gives the statements from here on time to go through very many rows.
    pub const fn allow_long_statements(&mut self) {
        self.time_limit = LONG_TIME_LIMIT;
    }

    /// Says how many rows changed.
    pub async fn execute(
        &mut self,
        sql: &'static str,
        with: &[&dyn Parameter],
    ) -> Result<u64, Error> {
        self.run(Statement::new(sql, with)).await
    }

    /// Runs a statement that changes nothing only if another process wrote first.
    pub async fn execute_or_conflict(
        &mut self,
        sql: &'static str,
        with: &[&dyn Parameter],
    ) -> Result<(), Error> {
        match self.execute(sql, with).await? {
            0 => Err(Error::Conflict),
            _ => Ok(()),
        }
    }

    /// Reads rows of `N` whole numbers.
    pub async fn numbers<const N: usize>(
        &mut self,
        sql: &'static str,
        with: &[&dyn Parameter],
    ) -> Result<Vec<[u64; N]>, Error> {
        let rows = self.fetch(Statement::new(sql, with)).await?;
        rows.iter().map(Row::numbers).collect()
    }

    pub(super) async fn run(&mut self, statement: Statement) -> Result<u64, Error> {
        let done = statement.into_query().execute(&mut *self.connection);
        Ok(within(self.time_limit, done).await?.rows_affected())
    }

    pub(super) async fn fetch(&mut self, statement: Statement) -> Result<Vec<Row>, Error> {
        within(self.time_limit, statement.fetch(&mut *self.connection)).await
    }
}

/// An `async move |transaction| …` that can be sent to the writer, and run there more than once.
/// On stable Rust, naming its future like this is the only way to require that it be `Send`.
pub trait Work<'c, T>: FnOnce(Transaction<'c>) -> Self::Future + Clone + Send + 'static {
    type Future: Future<Output = Result<T, Error>> + Send + 'c;
}

impl<'c, T, F, R> Work<'c, T> for F
where
    F: FnOnce(Transaction<'c>) -> R + Clone + Send + 'static,
    R: Future<Output = Result<T, Error>> + Send + 'c,
{
    type Future = R;
}

/// [`Work`] without its types, so that writes of every kind can share a queue.
pub struct Write(Box<dyn FnMut(Transaction<'_>) -> Applying<'_> + Send>);

/// What a [`Write`]'s work returned.
pub type Output = Box<dyn Any + Send>;

type Applying<'c> = Pin<Box<dyn Future<Output = Result<Output, Error>> + Send + 'c>>;

impl Write {
    pub(super) fn new<T: Send + 'static>(work: impl for<'c> Work<'c, T>) -> Self {
        Self(Box::new(move |transaction| {
            let working = work.clone()(transaction);
            Box::pin(async move { Ok(Box::new(working.await?) as Output) })
        }))
    }

    /// Runs its statements. Beginning and committing are the caller's business.
    pub fn apply<'c>(
        &mut self,
        connection: &'c mut AnyConnection,
        time_limit: Duration,
    ) -> Applying<'c> {
        self.0(Transaction {
            connection,
            time_limit,
        })
    }
}
