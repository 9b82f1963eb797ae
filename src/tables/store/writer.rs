//! Every write goes through one task, which commits all that are waiting in one transaction.
//! Waiting for the disk is most of a commit's cost, and this way a burst pays it once.

use std::slice;
use std::time::Duration;

use async_trait::async_trait;
use sqlx::{AnyConnection, AnyPool};
use tokio::sync::{mpsc, oneshot};

use super::Error;

const LARGEST_BATCH: usize = 256;
/// Long enough to give a restart's downtime back to every table.
const PATIENCE: Duration = Duration::from_secs(30);

/// Statements to run in a transaction, perhaps twice if the first is rolled back. One that finds
/// an [`Error::Conflict`] must not have changed anything.
#[async_trait]
pub trait Write: Send + Sync + 'static {
    async fn apply(&self, connection: &mut AnyConnection) -> Result<(), Error>;
}

struct Order {
    write: Box<dyn Write>,
    done: oneshot::Sender<Result<(), Error>>,
}

#[derive(Clone)]
pub struct Writer(mpsc::UnboundedSender<Order>);

impl Writer {
    pub fn spawn(pool: AnyPool, begin: &'static str) -> Self {
        // Each table waits for its write before it sends another, which bounds the queue.
        let (sender, mut orders) = mpsc::unbounded_channel();
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while orders.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
                let results = write_all(&pool, begin, &batch).await;
                for (order, result) in batch.drain(..).zip(results) {
                    order.done.send(result).ok();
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

async fn write_all(pool: &AnyPool, begin: &'static str, batch: &[Order]) -> Vec<Result<(), Error>> {
    match transact(pool, begin, batch).await {
        Ok(results) => results,
        // One bad write must not take its neighbours with it.
        Err(Failed::Write(_)) if batch.len() > 1 => {
            let mut results = Vec::new();
            for order in batch {
                results.extend(Box::pin(write_all(pool, begin, slice::from_ref(order))).await);
            }
            results
        }
        Err(Failed::Write(error) | Failed::Database(error)) => vec![Err(error); batch.len()],
    }
}

async fn transact(
    pool: &AnyPool,
    begin: &'static str,
    batch: &[Order],
) -> Result<Vec<Result<(), Error>>, Failed> {
    let attempt = async {
        let mut transaction = pool
            .begin_with(begin)
            .await
            .map_err(|error| Failed::Database(error.into()))?;
        let mut results = Vec::with_capacity(batch.len());
        for order in batch {
            match order.write.apply(&mut transaction).await {
                result @ (Ok(()) | Err(Error::Conflict)) => results.push(result),
                Err(error) => return Err(Failed::Write(error)),
            }
        }
        transaction
            .commit()
            .await
            .map_err(|error| Failed::Database(error.into()))?;
        Ok(results)
    };
    let timed_out = |_| Err(Failed::Database(Error::TimedOut));
    tokio::time::timeout(PATIENCE, attempt)
        .await
        .unwrap_or_else(timed_out)
}
