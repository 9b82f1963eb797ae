//! The process's heartbeat. A table's clock runs only while its players can reach the bot and the
//! bot its database; the time in between is given back.
//!
//! A connection can be dead for a while before it is known to be, so a shard counts as served only
//! up to when it was last heard. A quiet one is no outage, unless its connection turns out to be lost.

use std::collections::BTreeMap;
use std::mem;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::time::{Instant, sleep_until};

use super::{Notice, Tables};
use crate::db::Error;
use crate::id::{Shard, Venue};
use crate::tables::store::Heartbeat;
use crate::time::Moment;

const INTERVAL: Duration = Duration::from_secs(3);
/// A heartbeat older than this means an outage.
const STALE_AFTER: Duration = Duration::from_secs(8);

#[derive(Default)]
pub struct Heartbeats {
    state: Mutex<State>,
    new_connection: Notify,
}

#[derive(Default)]
struct State {
    connected: BTreeMap<Shard, Link>,
    /// When each connection that has ended since the last heartbeat was last heard.
    ended: BTreeMap<Shard, Moment>,
    /// The time of the last heartbeat that was stored.
    stored_at: Moment,
    is_failing: bool,
}

/// A shard's connection.
struct Link {
    clocks: Clocks,
    /// Every request made before this has arrived, or its time has been given back.
    heard: Moment,
    probe: Arc<Notify>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Clocks {
    Stopped,
    /// The heartbeat that is being stored gives their downtime back.
    Resuming,
    Running,
}

impl Heartbeats {
    /// Notifying `probe` asks the connection for a sign of life.
    pub fn note_connected(&self, shard: Shard, probe: Arc<Notify>) {
        let link = Link {
            clocks: Clocks::Stopped,
            heard: Moment::default(),
            probe,
        };
        self.state.lock().connected.insert(shard, link);
        self.new_connection.notify_one();
    }

    pub fn note_disconnected(&self, shard: Shard) {
        let mut state = self.state.lock();
        let link = state.connected.remove(&shard);
        if let Some(link) = link.filter(|link| link.clocks == Clocks::Running) {
            state.ended.insert(shard, link.heard);
        }
    }

    /// Notes that every request made on a shard up to `now` has arrived.
    pub fn note_heard(&self, shard: Shard, now: Moment) {
        if let Some(link) = self.state.lock().connected.get_mut(&shard) {
            link.heard = link.heard.max(now);
        }
    }

    pub fn connected(&self) -> usize {
        self.state.lock().connected.len()
    }

    /// Whether the last heartbeat could not be stored.
    pub fn is_failing(&self) -> bool {
        self.state.lock().is_failing
    }

    /// Whether presses there can reach this process, and this process its database.
    pub fn is_serving(&self, venue: Venue, now: Moment) -> bool {
        let state = self.state.lock();
        state.is_fresh(now) && state.running_link(venue).is_some()
    }

    /// Whether every request made by that moment has arrived. If not, it asks for a sign of life.
    pub(super) fn confirm_heard(&self, venue: Venue, moment: Moment) -> bool {
        let state = self.state.lock();
        state.running_link(venue).is_some_and(|link| {
            if link.heard < moment {
                link.probe.notify_one();
            }
            link.heard >= moment
        })
    }
}

impl State {
    fn is_fresh(&self, now: Moment) -> bool {
        now - self.stored_at < STALE_AFTER
    }

    fn running_link(&self, venue: Venue) -> Option<&Link> {
        let (_, link) = self
            .connected
            .iter()
            .find(|(shard, _)| shard.serves(venue))?;
        (link.clocks == Clocks::Running).then_some(link)
    }

    /// What to store now, or `None` if no shard has anything to say.
    fn begin_heartbeat(&mut self, now: Moment) -> Option<Heartbeat> {
        // The database was slow, the machine slept, or its clock was set forward.
        if !self.is_fresh(now) {
            self.stop_clocks();
        }
        let mut heartbeat = Heartbeat {
            now,
            served: mem::take(&mut self.ended),
            resumed: Vec::new(),
        };
        for (&shard, link) in &mut self.connected {
            if link.clocks == Clocks::Running {
                heartbeat.served.insert(shard, link.heard);
            } else {
                link.clocks = Clocks::Resuming;
                link.heard = link.heard.max(now);
                heartbeat.resumed.push(shard);
            }
        }
        (!heartbeat.served.is_empty() || !heartbeat.resumed.is_empty()).then_some(heartbeat)
    }

    /// A connection that was made meanwhile waits for the next heartbeat.
    fn note_stored(&mut self, at: Moment) {
        self.stored_at = at;
        for link in self.connected.values_mut() {
            if link.clocks == Clocks::Resuming {
                link.clocks = Clocks::Running;
            }
        }
    }

    fn stop_clocks(&mut self) {
        self.ended.clear();
        for link in self.connected.values_mut() {
            link.clocks = Clocks::Stopped;
        }
    }
}

/// Stores heartbeats until the tables close, and once more then.
pub(super) async fn keep(tables: Arc<Tables>) {
    let heartbeats = &tables.heartbeats;
    let mut next = Instant::now();
    while !tables.closing.is_cancelled() {
        tokio::select! {
            biased;
            () = tables.closing.cancelled() => {}
            () = heartbeats.new_connection.notified() => {}
            () = sleep_until(next) => {}
        }
        next = Instant::now() + INTERVAL;
        let Some(heartbeat) = heartbeats.state.lock().begin_heartbeat(tables.now()) else {
            continue;
        };
        let stored = store(&tables, &heartbeat).await;
        let mut state = heartbeats.state.lock();
        state.is_failing = stored.is_err();
        if let Err(error) = stored {
            tracing::error!(%error, "the database is failing, so the clocks are stopped");
            state.stop_clocks();
        }
    }
}

/// Stores a heartbeat, and brings into memory the tables that will be due before the next.
async fn store(tables: &Arc<Tables>, heartbeat: &Heartbeat) -> Result<(), Error> {
    let (store, heartbeats) = (&tables.store, &tables.heartbeats);
    store.record_heartbeat(heartbeat.clone()).await?;
    heartbeats.state.lock().note_stored(heartbeat.now);
    for venue in store.due_by(heartbeat.now + INTERVAL * 2).await? {
        if heartbeats.is_serving(venue, heartbeat.now) {
            tables.load(venue);
        }
    }
    for &shard in &heartbeat.resumed {
        tables.tell(Notice::ServedAgain(shard));
    }
    Ok(())
}
