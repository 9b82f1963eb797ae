//! How long to wait after a failed request, and when to stop trying.

use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBuilder};
use tokio::time::Instant;

use crate::discord::api::Failure;

const PAUSES: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(500))
    .with_max_delay(Duration::from_mins(1))
    .without_max_times();
/// About an hour of failures, after which only a change, a deadline or an interaction is worth
/// another try. A lone player's board and a last board have no deadline to wait for.
const MOST_FAILURES: u32 = 70;

#[derive(Clone, Copy)]
pub struct Backoff {
    failures: u32,
    until: Instant,
    /// Messages that failed together should not all be tried again together.
    jitter: Duration,
}

impl Backoff {
    pub const fn new(subject: u64, now: Instant) -> Self {
        Self {
            failures: 0,
            until: now,
            jitter: Duration::from_millis(subject % 251),
        }
    }

    /// When the next request may be made, unless too many have failed.
    pub fn next_try(self) -> Option<Instant> {
        (self.failures < MOST_FAILURES).then_some(self.until)
    }

    pub fn fail(&mut self, failure: Failure, now: Instant) {
        let pause = match failure {
            Failure::RateLimited { retry_after, .. } => retry_after,
            Failure::Uncertain | Failure::TooOld => {
                let doubled = PAUSES.build().nth(self.failures as usize);
                doubled.unwrap_or_default() + self.jitter
            }
            _ => Duration::ZERO,
        };
        self.until = self.until.max(now + pause);
        self.failures += 1;
    }

    /// Forgets the failures. A pause that has begun still holds.
    pub const fn reset(&mut self) {
        self.failures = 0;
    }

    pub fn allow_one_more(&mut self) {
        self.failures = self.failures.min(MOST_FAILURES - 1);
    }
}
