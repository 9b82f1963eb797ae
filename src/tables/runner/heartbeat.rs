//! Each shard's heartbeat. A table's clock runs only while its players can reach the bot and the
//! bot its database; the time in between is given back.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::time::sleep;

use super::{Notice, Tables};
use crate::id::{Shard, Venue};
use crate::tables::store::{Error, Which};
use crate::time::Moment;

const INTERVAL: Duration = Duration::from_secs(3);
/// A heartbeat older than this means an outage.
const STALE_AFTER: Duration = Duration::from_secs(8);

/// The last heartbeat stored for one connection. One that is stored late cannot count for the next.
type Latest = Arc<Mutex<Option<Moment>>>;

#[derive(Default)]
pub struct Heartbeats {
    /// The connected shards.
    latest: Mutex<BTreeMap<Shard, Latest>>,
    /// When each shard's connection last proved to be alive.
    heard: Mutex<BTreeMap<Shard, Moment>>,
    connection: Notify,
    failing: AtomicBool,
}

impl Heartbeats {
    pub fn set_connected(&self, shard: Shard, connected: bool) {
        if connected {
            self.latest.lock().entry(shard).or_default();
            self.connection.notify_one();
        } else {
            self.latest.lock().remove(&shard);
        }
    }

    /// Notes that every request made on a shard up to `now` has arrived. A connection can be dead
    /// for some seconds before it is known to be, and only the time up to this counts as served.
    pub fn note_heard(&self, shard: Shard, now: Moment) {
        self.heard.lock().insert(shard, now);
    }

    pub fn connected(&self) -> usize {
        self.latest.lock().len()
    }

    /// Whether the last heartbeat could not be stored.
    pub fn is_failing(&self) -> bool {
        self.failing.load(Ordering::Relaxed)
    }

    pub(super) fn is_serving(&self, venue: Venue, now: Moment) -> bool {
        self.latest
            .lock()
            .iter()
            .any(|(shard, latest)| shard.serves(venue) && is_fresh(*latest.lock(), now))
    }

    /// Whether a request made at that moment could still be on its way, or lost with its connection.
    pub(super) fn is_unheard_since(&self, venue: Venue, moment: Moment) -> bool {
        self.heard
            .lock()
            .iter()
            .any(|(shard, &heard)| shard.serves(venue) && heard < moment)
    }
}

fn is_fresh(heartbeat: Option<Moment>, now: Moment) -> bool {
    heartbeat.is_some_and(|heartbeat| now - heartbeat < STALE_AFTER)
}

/// Stores a heartbeat for every connected shard until the tables close, and once more then.
pub(super) async fn keep(tables: Arc<Tables>) {
    let heartbeats = &tables.heartbeats;
    while !tables.closing.is_cancelled() {
        tokio::select! {
            biased;
            () = tables.closing.cancelled() => {}
            () = heartbeats.connection.notified() => {}
            () = sleep(INTERVAL) => {}
        }
        let shards = heartbeats.latest.lock().clone();
        for (shard, latest) in shards {
            let stored = serve(&tables, shard, &latest).await;
            heartbeats.failing.store(stored.is_err(), Ordering::Relaxed);
            if let Err(error) = stored {
                tracing::error!(shard = shard.id, %error, "the database is failing, so the clocks are stopped");
                *latest.lock() = None;
            }
        }
    }
}

/// Stores a heartbeat, and brings into memory the tables that will be due before the next.
async fn serve(tables: &Arc<Tables>, shard: Shard, latest: &Latest) -> Result<(), Error> {
    let store = &tables.services.store;
    let now = tables.services.clock.now();
    let heard = tables.heartbeats.heard.lock().get(&shard).copied();
    let served_until = heard.unwrap_or(now);
    // The gap is between what is stored, or a jump of the clock could fall outside every outage.
    let after_outage = !is_fresh(*latest.lock(), served_until);
    store
        .record_heartbeat(shard, served_until, after_outage)
        .await?;
    *latest.lock() = Some(served_until);
    for venue in store.find(Which::DueBy(shard, now + INTERVAL * 2)).await? {
        tables.load(venue);
    }
    if after_outage {
        tables.tell(Notice::ServedAgain(shard));
    }
    Ok(())
}
