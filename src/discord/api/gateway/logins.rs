//! Rations logins. Discord resets the token of a bot that uses up a day's, and counts them across
//! processes and restarts, so its count is asked for before each one.

use std::collections::HashMap;
use std::time::Duration;

use serde::Deserialize;
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep, sleep_until};

use super::Uplink;
use crate::discord::api::ApiError;
use crate::id::Shard;

/// Discord takes one login from each bucket in five seconds. The rest is for uneven connecting.
const BUCKET_INTERVAL: Duration = Duration::from_millis(5250);

/// What is left of the day's logins.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct LoginLimit {
    pub total: u32,
    pub remaining: u32,
    /// In milliseconds.
    reset_after: u64,
    max_concurrency: u32,
}

impl LoginLimit {
    /// The wait before the next login. The last fifth is spread over the rest of the day, and the
    /// reserve is never used.
    pub fn wait(self) -> Duration {
        if self.remaining > self.total / 5 {
            Duration::ZERO
        } else {
            Duration::from_millis(self.reset_after.max(1000)) / (self.spare() + 1)
        }
    }

    /// Those above the reserve, which covers processes that ask at the same moment.
    fn spare(self) -> u32 {
        self.remaining.saturating_sub(self.total / 20)
    }
}

#[derive(Default)]
pub struct Logins {
    /// When each bucket is free. It is held through a rationed wait, so that shards take turns.
    buckets: Mutex<HashMap<u32, Instant>>,
}

impl Logins {
    /// Waits until the shard may log in, and gives the gateway's address.
    pub async fn wait_for_turn(
        &self,
        uplink: &impl Uplink,
        shard: Shard,
    ) -> Result<String, ApiError> {
        let mut buckets = self.buckets.lock().await;
        let advice = loop {
            let advice = uplink.advice().await?;
            let wait = advice.logins.wait();
            if !wait.is_zero() {
                tracing::error!(
                    shard = shard.id,
                    "only {} of today's logins are left, so the next waits {} seconds",
                    advice.logins.remaining,
                    wait.as_secs()
                );
                sleep(wait).await;
            }
            if advice.logins.spare() > 0 {
                break advice;
            }
        };
        let now = Instant::now();
        let bucket = shard.id % advice.logins.max_concurrency.max(1);
        let turn = buckets.get(&bucket).map_or(now, |&free| free.max(now));
        buckets.insert(bucket, turn + BUCKET_INTERVAL);
        // Waiting under the lock keeps the count that the next shard gets up to date.
        sleep_until(turn).await;
        Ok(advice.url)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_restart_every_second_never_reaches_the_reserve_nor_waits_ten_minutes() {
        let mut limit = LoginLimit {
            total: 1000,
            remaining: 1000,
            reset_after: 86_400_000,
            max_concurrency: 1,
        };
        while let Some(left) = limit
            .reset_after
            .checked_sub(limit.wait().as_millis() as u64 + 1000)
        {
            assert!(limit.wait() < Duration::from_mins(10));
            limit.remaining -= 1;
            limit.reset_after = left;
        }
        assert!((50..60).contains(&limit.remaining), "{limit:?}");
    }
}
