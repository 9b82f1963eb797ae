//! When a connection sends its heartbeats, and since when it has waited for an answer.

use std::ops::RangeInclusive;
use std::time::Duration;

use tokio::time::Instant;

/// Discord asks for about 41 seconds. Nonsense must neither spin a core nor overflow a time.
const INTERVALS: RangeInclusive<Duration> = Duration::from_secs(1)..=Duration::from_mins(10);
/// An extra heartbeat waits for this much silence, since any event does as well as its answer. So
/// extra ones use at most a quarter of the 120 payloads that a connection may send in a minute.
const QUIET_AFTER: Duration = Duration::from_secs(2);

pub struct Pulse {
    pub interval: Duration,
    next_beat: Instant,
    heard_at: Instant,
    /// When the first heartbeat since then was sent.
    pub unanswered_since: Option<Instant>,
    /// Somebody is waiting for a sign of life.
    is_probed: bool,
}

impl Pulse {
    pub fn new(interval: Duration, now: Instant) -> Self {
        let interval = interval.clamp(*INTERVALS.start(), *INTERVALS.end());
        Self {
            interval,
            // Discord asks for this, so that those who connect together do not beat together.
            next_beat: now + interval.mul_f64(rand::random()),
            heard_at: now,
            unanswered_since: None,
            is_probed: false,
        }
    }

    pub fn next_beat(&self) -> Instant {
        if self.is_probed && self.unanswered_since.is_none() {
            self.next_beat.min(self.heard_at + QUIET_AFTER)
        } else {
            self.next_beat
        }
    }

    pub fn note_beat(&mut self, now: Instant) {
        self.next_beat = now + self.interval;
        self.unanswered_since.get_or_insert(now);
    }

    pub const fn note_heard(&mut self, now: Instant) {
        self.heard_at = now;
        self.unanswered_since = None;
        self.is_probed = false;
    }

    pub const fn note_probe(&mut self) {
        self.is_probed = true;
    }
}
