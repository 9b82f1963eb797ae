//! Every write goes through one task, which commits all that are waiting in one transaction.
//! Waiting for the disk is most of a commit's cost, and this way a burst pays it once.

use std::slice;
use std::time::Duration;

use async_trait::async_trait;
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until};

use super::pool::{Engine, Pool, TIME_LIMIT, within};
use super::{Backend, Error, Output, Purge, Row, Statement, Write, privacy};
use crate::time::Moment;

const LARGEST_BATCH: usize = 256;
/// Once writes queue up, commits start this far apart. Larger batches cost less CPU for each click,
/// here and in the work that they release.
const BETWEEN_BUSY_COMMITS: Duration = Duration::from_millis(20);

/// A real database: a pool to read from, and the writer's queue.
pub(super) struct Connected {
    pool: Pool,
    /// Each table waits for its write before it sends another, which bounds the queue.
    queue: mpsc::UnboundedSender<Queued>,
}

struct Queued {
    write: Write,
    done: oneshot::Sender<Result<Output, Error>>,
}

impl Connected {
    pub fn new(pool: Pool) -> Self {
        let (queue, queued) = mpsc::unbounded_channel();
        tokio::spawn(keep_writing(pool.clone(), queued));
        Self { pool, queue }
    }
}

#[async_trait]
impl Backend for Connected {
    async fn fetch(&self, statement: Statement) -> Result<Vec<Row>, Error> {
        within(TIME_LIMIT, statement.fetch(&self.pool.current())).await
    }

    async fn commit(&self, write: Write) -> Result<Output, Error> {
        let (done, result) = oneshot::channel();
        self.queue.send(Queued { write, done }).ok();
        let closed = |_| Error::Failed("the database is closed".into());
        result.await.map_err(closed)?
    }

    async fn purge(&self, what: Purge, now: Moment) -> Result<(), Error> {
        match self.pool.engine {
            Engine::Sqlite => privacy::purge(self, &self.pool.current(), what, now).await,
            Engine::Postgres => Ok(()),
        }
    }

    async fn close(&self) {
        self.pool.current().close().await;
    }
}

async fn keep_writing(pool: Pool, mut queue: mpsc::UnboundedReceiver<Queued>) {
    let mut batch = Vec::new();
    while queue.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
        let next_at = Instant::now() + BETWEEN_BUSY_COMMITS;
        let is_busy = (2..LARGEST_BATCH).contains(&batch.len());
        let results = write_all(&pool, &mut batch).await;
        for (queued, result) in batch.drain(..).zip(results) {
            queued.done.send(result).ok();
        }
        if is_busy {
            sleep_until(next_at).await;
        }
    }
}

/// Why a transaction was rolled back.
enum Fault {
    OneWrite(Error),
    Database(Error),
}

async fn write_all(pool: &Pool, batch: &mut [Queued]) -> Vec<Result<Output, Error>> {
    let error = match transact(pool, batch).await {
        Ok(results) => return results,
        // One bad write must not take its neighbours with it.
        Err(Fault::OneWrite(_)) if batch.len() > 1 => {
            let mut results = Vec::new();
            for queued in batch {
                results.extend(Box::pin(write_all(pool, slice::from_mut(queued))).await);
            }
            return results;
        }
        Err(Fault::OneWrite(error) | Fault::Database(error)) => error,
    };
    // Heartbeats are writes, so dead connections are found here even while nobody plays.
    if matches!(error, Error::TimedOut) {
        pool.reconnect();
    }
    batch.iter().map(|_| Err(error.clone())).collect()
}

async fn transact(pool: &Pool, batch: &mut [Queued]) -> Result<Vec<Result<Output, Error>>, Fault> {
    let limit = pool.engine.write_time_limit();
    let begun = within(limit, pool.current().begin_with(pool.engine.begin())).await;
    let mut transaction = begun.map_err(Fault::Database)?;
    let mut results = Vec::with_capacity(batch.len());
    for Queued { write, .. } in batch {
        match write.apply(&mut transaction, limit).await {
            result @ (Ok(_) | Err(Error::Conflict)) => results.push(result),
            Err(Error::TimedOut) => return Err(Fault::Database(Error::TimedOut)),
            Err(error) => return Err(Fault::OneWrite(error)),
        }
    }
    let committed = within(limit, transaction.commit()).await;
    committed.map(|()| results).map_err(Fault::Database)
}
