//! Wall-clock time that can be stored, and a clock that tests can replace.

use std::ops::{Add, Sub};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};
use tokio::time::Instant;

/// Milliseconds since the Unix epoch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Moment(pub u64);

impl Moment {
    /// Unlike a [`Clock`]'s time, it can go back.
    pub fn by_system_clock() -> Self {
        Self(0) + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
    }

    /// `None` after the calendar's end.
    pub fn timestamp(self) -> Option<jiff::Timestamp> {
        jiff::Timestamp::from_millisecond(self.0.try_into().ok()?).ok()
    }

    pub const fn unix_seconds(self) -> u64 {
        self.0 / 1000
    }
}

impl Add<Duration> for Moment {
    type Output = Self;

    fn add(self, span: Duration) -> Self {
        Self(
            self.0
                .saturating_add(span.as_millis().try_into().unwrap_or(u64::MAX)),
        )
    }
}

impl Sub<Duration> for Moment {
    type Output = Self;

    /// No earlier than the epoch.
    fn sub(self, span: Duration) -> Self {
        Self(0) + (self - (Self(0) + span))
    }
}

impl Sub for Moment {
    type Output = Duration;

    /// Zero if the other moment is the later one.
    fn sub(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0))
    }
}

/// A system clock that is this far ahead has been set, or the machine has slept.
const LEAST_JUMP: Duration = Duration::from_secs(10);

/// Tells the time. It never goes back, so a wait is never longer than it should be.
#[derive(Clone)]
pub struct Clock(Arc<dyn Fn() -> Moment + Send + Sync>);

impl Clock {
    pub fn system() -> Self {
        Self::following(Moment::by_system_clock)
    }

    /// Starts at the wall clock's time and runs on monotonic time. It follows a jump forward, so
    /// that players' countdowns stay true; the tables take that for downtime, and give it back.
    pub fn following(wall: impl Fn() -> Moment + Send + Sync + 'static) -> Self {
        let origin = Instant::now();
        let start = AtomicU64::new(wall().0);
        Self(Arc::new(move || {
            let wall = wall();
            let known_start = start.load(Ordering::Relaxed);
            let now = Moment(known_start) + origin.elapsed();
            if wall - now < LEAST_JUMP {
                return now;
            }
            start.fetch_max(known_start + (wall.0 - now.0), Ordering::Relaxed);
            wall
        }))
    }

    /// A clock that follows tokio's, which tests pause.
    #[cfg(test)]
    pub fn starting_at(start: Moment) -> Self {
        let origin = Instant::now();
        Self(Arc::new(move || start + origin.elapsed()))
    }

    pub fn now(&self) -> Moment {
        self.0()
    }
}
