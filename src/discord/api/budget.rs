//! Spaces out channel requests, so that all processes together stay under Discord's global limit.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use tokio::time::{Instant, sleep_until};

/// Discord allows 50. The rest is room for requests that bunch up on the way.
const REQUESTS_A_SECOND: f64 = 40.0;

/// First come, first served, and a waiter that gives up costs nothing. It runs on tokio's clock
/// so that the simulation tests the real thing, which a limiter with its own clock would not allow.
pub struct Budget {
    gap: Duration,
    queue: tokio::sync::Mutex<()>,
    next: Mutex<Instant>,
}

impl Budget {
    /// `share` is this process's fraction of the shards.
    pub fn new(share: f64) -> Self {
        let gap = Duration::from_secs_f64(1.0 / (REQUESTS_A_SECOND * share.clamp(0.0001, 1.0)));
        Self {
            gap,
            queue: tokio::sync::Mutex::default(),
            next: Mutex::new(Instant::now()),
        }
    }

    /// Waits for leave to make one request.
    pub async fn spend(&self) {
        let _front = self.queue.lock().await;
        while let Some(later) =
            Some(self.postpone(Duration::ZERO)).filter(|&next| next > Instant::now())
        {
            sleep_until(later).await;
        }
        self.postpone(self.gap);
    }

    /// Allows no request for that long, and says when the next may go.
    pub fn postpone(&self, pause: Duration) -> Instant {
        let mut next = self.next.lock().unwrap_or_else(PoisonError::into_inner);
        *next = (*next).max(Instant::now() + pause);
        *next
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_process_gets_its_share_and_a_global_429_stops_everything() {
        let (budget, start) = (Budget::new(0.25), Instant::now());
        for _ in 0..=10 {
            budget.spend().await;
        }
        assert_eq!(start.elapsed(), Duration::from_secs(1));
        budget.postpone(Duration::from_secs(5));
        budget.spend().await;
        assert_eq!(start.elapsed(), Duration::from_secs(6));
    }
}
