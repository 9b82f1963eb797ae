//! Each shard's heartbeat. A table's clock runs only while its players can reach the bot and the
//! bot its database; the time in between is given back.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::Notify;
use tokio::time::sleep;

use super::{Hub, Job};
use crate::id::{Shard, Venue};
use crate::tables::store::{Error, Which};
use crate::time::Moment;

const INTERVAL: Duration = Duration::from_secs(3);
/// A heartbeat older than this means an outage.
const STALE_AFTER: Duration = Duration::from_secs(8);

/// The connected shards, each with its last stored heartbeat since it connected.
#[derive(Default)]
pub struct Pulse {
    beats: Mutex<BTreeMap<Shard, Option<Moment>>>,
    connection: Notify,
    failing: AtomicBool,
}

impl Pulse {
    pub fn set_connected(&self, shard: Shard, connected: bool) {
        if connected {
            self.beats().entry(shard).or_default();
            self.connection.notify_one();
        } else {
            self.beats().remove(&shard);
        }
    }

    pub fn connected(&self) -> usize {
        self.beats().len()
    }

    /// Whether the last heartbeat could not be stored.
    pub fn is_failing(&self) -> bool {
        self.failing.load(Ordering::Relaxed)
    }

    pub(super) fn is_beating(&self, venue: Venue, now: Moment) -> bool {
        self.beats()
            .iter()
            .any(|(shard, &beat)| shard.serves(venue) && is_fresh(beat, now))
    }

    fn beats(&self) -> MutexGuard<'_, BTreeMap<Shard, Option<Moment>>> {
        self.beats.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn is_fresh(beat: Option<Moment>, now: Moment) -> bool {
    beat.is_some_and(|beat| now - beat < STALE_AFTER)
}

/// Beats for every connected shard until the hub closes, and once more then.
pub(super) async fn keep(hub: Arc<Hub>) {
    while !hub.closing.is_cancelled() {
        tokio::select! {
            biased;
            () = hub.closing.cancelled() => {}
            () = hub.pulse.connection.notified() => {}
            () = sleep(INTERVAL) => {}
        }
        let shards = hub.pulse.beats().clone();
        for (shard, last) in shards {
            let now = hub.services.clock.now();
            let stored = beat(&hub, shard, now, !is_fresh(last, now)).await;
            hub.pulse.failing.store(stored.is_err(), Ordering::Relaxed);
            if let Err(error) = stored {
                tracing::error!(shard = shard.id, %error, "the database is failing, so the clocks are stopped");
                hub.pulse
                    .beats()
                    .entry(shard)
                    .and_modify(|beat| *beat = None);
            }
        }
    }
}

/// Stores a heartbeat, and brings into memory the tables that will be due before the next.
async fn beat(hub: &Arc<Hub>, shard: Shard, now: Moment, after_outage: bool) -> Result<(), Error> {
    let store = &hub.services.store;
    store.beat(shard, now, after_outage).await?;
    hub.pulse
        .beats()
        .entry(shard)
        .and_modify(|beat| *beat = Some(now));
    let mut needed = store.find(Which::DueBy(shard, now + INTERVAL * 2)).await?;
    if after_outage {
        needed.extend(store.find(Which::Behind(shard)).await?);
    }
    for venue in needed {
        hub.send(venue, Job::Rouse);
    }
    Ok(())
}
