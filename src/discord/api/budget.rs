//! Spaces out channel requests, so that all processes together stay under Discord's global limit.

use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::{Instant, sleep_until};

/// Discord allows 50. The rest is room for requests that bunch up on the way.
const REQUESTS_A_SECOND: f64 = 40.0;

/// First come, first served, and a waiter that gives up costs nothing. It is not a token bucket
/// from a crate, because a global 429 has to stop it, for those already waiting too.
pub struct Budget {
    gap: Duration,
    queue: tokio::sync::Mutex<()>,
    unhurried: tokio::sync::Mutex<()>,
    next: Mutex<Instant>,
}

impl Budget {
    /// `share` is this process's fraction of the shards.
    pub fn new(share: f64) -> Self {
        let gap = Duration::from_secs_f64(1.0 / (REQUESTS_A_SECOND * share.clamp(0.0001, 1.0)));
        Self {
            gap,
            queue: tokio::sync::Mutex::default(),
            unhurried: tokio::sync::Mutex::default(),
            next: Mutex::new(Instant::now()),
        }
    }

    /// Waits until one more request may be made.
    pub async fn spend(&self) {
        let _front = self.queue.lock().await;
        // A 429 can move the time while this waits.
        loop {
            let next = *self.next.lock();
            if next <= Instant::now() {
                break;
            }
            sleep_until(next).await;
        }
        self.postpone(self.gap);
    }

    /// The same for a request that nobody is waiting for. Only one of those queues at a time.
    pub async fn spend_unhurried(&self) {
        let _front = self.unhurried.lock().await;
        self.spend().await;
    }

    /// Allows no request for that long.
    pub fn postpone(&self, pause: Duration) {
        let mut next = self.next.lock();
        *next = (*next).max(Instant::now() + pause);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_process_gets_its_share_and_a_global_429_stops_everything() {
        let budget = Budget::new(0.25);
        let start = Instant::now();
        for _ in 0..=10 {
            budget.spend().await;
        }
        assert_eq!(start.elapsed(), Duration::from_secs(1));
        budget.postpone(Duration::from_secs(5));
        budget.spend().await;
        assert_eq!(start.elapsed(), Duration::from_secs(6));
    }
}
