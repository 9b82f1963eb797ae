//! Discord's clock, and the ids that are made from it.

use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

/// An id holds the milliseconds since the start of 2015, above this many other bits.
pub(super) const ID_TIME_SHIFT: u32 = 22;
pub(super) const ID_EPOCH: Duration = Duration::from_secs(1_420_070_400);
/// Sets a backdated id apart from those that were made in its millisecond.
const BACKDATED: u64 = 1 << (ID_TIME_SHIFT - 1);

/// Real time that can be moved ahead.
pub(super) struct Clock {
    started: Instant,
    /// What the clock read when it started, since the Unix epoch.
    origin: Duration,
    /// The pauses that scripted people have skipped. Only ids show them, so they age nothing.
    ids_ahead: Duration,
    last_id: u64,
    backdated_ids: u64,
}

impl Clock {
    pub fn new() -> Self {
        let origin = SystemTime::now()
            .duration_since(UNIX_EPOCH)
            .unwrap_or_default();
        Self {
            started: Instant::now(),
            origin: origin.max(ID_EPOCH),
            ids_ahead: Duration::ZERO,
            last_id: 0,
            backdated_ids: 0,
        }
    }

    /// The time since the Unix epoch.
    pub fn now(&self) -> Duration {
        self.origin + self.started.elapsed()
    }

    pub fn advance(&mut self, by: Duration) {
        self.origin += by;
    }

    pub fn next_id(&mut self) -> u64 {
        self.next_id_from(Duration::ZERO)
    }

    /// The next id, once the ids have skipped to that time if they had not reached it.
    pub fn next_id_from(&mut self, earliest: Duration) -> u64 {
        let now = self.now();
        self.ids_ahead = self.ids_ahead.max(earliest.saturating_sub(now));
        self.last_id = (self.last_id + 1).max(first_id_at(now + self.ids_ahead));
        self.last_id
    }

    /// A new id with exactly that time, even if it has passed.
    pub fn id_at(&mut self, time: Duration) -> u64 {
        self.next_id_from(time);
        self.backdated_ids += 1;
        first_id_at(time) | BACKDATED | (self.backdated_ids % BACKDATED)
    }
}

fn first_id_at(time: Duration) -> u64 {
    (time.saturating_sub(ID_EPOCH).as_millis() as u64) << ID_TIME_SHIFT
}

/// The time in an id, since the Unix epoch.
pub(super) fn created_at(id: u64) -> Duration {
    ID_EPOCH + Duration::from_millis(id >> ID_TIME_SHIFT)
}
