//! Every write goes through one task, which commits all that are waiting in one transaction.
//! Waiting for the disk is most of a commit's cost, and this way a burst pays it once.

use std::slice;
use std::time::Duration;

use async_trait::async_trait;
use sqlx::AnyConnection;
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until, timeout};

use super::Error;
use super::pool::{Engine, Pool, TIME_LIMIT};

const LARGEST_BATCH: usize = 256;
/// Once writes queue up, commits start this far apart. Larger batches cost less CPU for each click,
/// here and in the work that they release.
const BETWEEN_BUSY_COMMITS: Duration = Duration::from_millis(20);
/// Long enough to give a restart's downtime back to every table.
const LONG_TIME_LIMIT: Duration = Duration::from_secs(30);

/// Statements to run in a transaction, perhaps twice if the first is rolled back. One that finds
/// an [`Error::Conflict`] must not have changed anything.
#[async_trait]
pub trait Write: Send + Sync + 'static {
    async fn apply(&self, connection: &mut AnyConnection) -> Result<(), Error>;

    /// Whether it has a statement for each of very many rows.
    fn is_long(&self) -> bool {
        false
    }
}

struct Order {
    write: Box<dyn Write>,
    done: oneshot::Sender<Result<(), Error>>,
}

#[derive(Clone)]
pub struct Writer(mpsc::UnboundedSender<Order>);

impl Writer {
    pub(super) fn spawn(pool: Pool) -> Self {
        // Each table waits for its write before it sends another, which bounds the queue.
        let (sender, mut orders) = mpsc::unbounded_channel();
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while orders.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
                let next_at = Instant::now() + BETWEEN_BUSY_COMMITS;
                let is_busy = (2..LARGEST_BATCH).contains(&batch.len());
                let results = write_all(&pool, &batch).await;
                for (order, result) in batch.drain(..).zip(results) {
                    order.done.send(result).ok();
                }
                if is_busy {
                    sleep_until(next_at).await;
                }
            }
        });
        Self(sender)
    }

    pub async fn write(&self, write: impl Write) -> Result<(), Error> {
        let (done, result) = oneshot::channel();
        self.0
            .send(Order {
                write: Box::new(write),
                done,
            })
            .ok();
        result
            .await
            .unwrap_or_else(|_| Err(Error::Database("the database is closed".into())))
    }
}

enum Failed {
    /// One write was at fault, and everything was rolled back.
    Write(Error),
    Database(Error),
}

async fn write_all(pool: &Pool, batch: &[Order]) -> Vec<Result<(), Error>> {
    match transact(pool, batch).await {
        Ok(results) => results,
        // One bad write must not take its neighbours with it.
        Err(Failed::Write(error)) if batch.len() > 1 && !matches!(error, Error::TimedOut) => {
            let mut results = Vec::new();
            for order in batch {
                results.extend(Box::pin(write_all(pool, slice::from_ref(order))).await);
            }
            results
        }
        // Heartbeats are writes, so dead connections are found here even while nobody plays.
        Err(Failed::Write(Error::TimedOut) | Failed::Database(Error::TimedOut)) => {
            pool.reconnect();
            vec![Err(Error::TimedOut); batch.len()]
        }
        Err(Failed::Write(error) | Failed::Database(error)) => vec![Err(error); batch.len()],
    }
}

async fn transact(pool: &Pool, batch: &[Order]) -> Result<Vec<Result<(), Error>>, Failed> {
    // A slow disk is worth waiting for, and a silent connection is not.
    let limit = match pool.engine {
        Engine::Sqlite => LONG_TIME_LIMIT,
        Engine::Postgres => TIME_LIMIT,
    };
    let mut transaction = within(limit, pool.current().begin_with(pool.engine.begin()))
        .await
        .map_err(Failed::Database)?;
    let mut results = Vec::with_capacity(batch.len());
    for Order { write, .. } in batch {
        let limit = if write.is_long() {
            LONG_TIME_LIMIT
        } else {
            limit
        };
        match within(limit, write.apply(&mut transaction)).await {
            result @ (Ok(()) | Err(Error::Conflict)) => results.push(result),
            Err(error) => return Err(Failed::Write(error)),
        }
    }
    within(limit, transaction.commit())
        .await
        .map_err(Failed::Database)?;
    Ok(results)
}

async fn within<T, E: Into<Error>>(
    limit: Duration,
    step: impl Future<Output = Result<T, E>>,
) -> Result<T, Error> {
    let answered = timeout(limit, step).await;
    answered.map_err(|_| Error::TimedOut)?.map_err(Into::into)
}
