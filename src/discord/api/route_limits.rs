//! Follows Discord's rate-limit headers, so that a request that would get a 429 is not made.

use std::collections::HashMap;
use std::time::Duration;

use parking_lot::Mutex;
use reqwest::header::HeaderMap;
use tokio::time::Instant;

/// A bound on any wait that Discord asks for.
pub const LONGEST_WAIT: Duration = Duration::from_hours(1);

/// A route, and the channel, server or interaction for which Discord counts its requests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    route: &'static str,
    resource: u64,
}

impl Key {
    pub fn new(route: impl Into<&'static str>, resource: u64) -> Self {
        let route = route.into();
        Self { route, resource }
    }
}

#[derive(Default)]
pub struct RouteLimits(Mutex<Known>);

#[derive(Default)]
struct Known {
    /// The bucket that Discord last named for each route. Routes in one bucket share their limit.
    buckets: HashMap<&'static str, String>,
    /// When each bucket that has no requests left for a resource fills again.
    used_up: HashMap<(String, u64), Instant>,
}

impl Known {
    fn bucket(&self, key: Key) -> (String, u64) {
        let name = self.buckets.get(key.route).map_or(key.route, |name| name);
        (name.to_owned(), key.resource)
    }
}

impl RouteLimits {
    /// How long that request must wait, if at all.
    pub fn wait(&self, key: Key) -> Option<Duration> {
        let known = self.0.lock();
        let refill = *known.used_up.get(&known.bucket(key))?;
        Some(refill - Instant::now()).filter(|wait| !wait.is_zero())
    }

    /// Reads the headers of any answer, a refusal's too.
    pub fn note(&self, key: Key, headers: &HeaderMap) {
        let header = |name| headers.get(name)?.to_str().ok();
        let mut known = self.0.lock();
        if let Some(bucket) = header("x-ratelimit-bucket") {
            known.buckets.insert(key.route, bucket.to_owned());
        }
        let refill_after = header("x-ratelimit-reset-after")
            .and_then(|seconds| Duration::try_from_secs_f64(seconds.parse().ok()?).ok())
            .filter(|_| header("x-ratelimit-remaining") == Some("0"));
        if let Some(wait) = refill_after {
            let now = Instant::now();
            let bucket = known.bucket(key);
            known.used_up.retain(|_, refill| *refill > now);
            known.used_up.insert(bucket, now + wait.min(LONGEST_WAIT));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn headers(bucket: &str, remaining: &str, reset_after: &str) -> HeaderMap {
        let mut headers = HeaderMap::new();
        headers.insert("x-ratelimit-bucket", bucket.parse().unwrap());
        headers.insert("x-ratelimit-remaining", remaining.parse().unwrap());
        headers.insert("x-ratelimit-reset-after", reset_after.parse().unwrap());
        headers
    }

    #[tokio::test(start_paused = true)]
    async fn a_used_up_bucket_holds_only_its_own_routes_and_resource_until_it_refills() {
        let key = |route, resource| Key { route, resource };
        let limits = RouteLimits::default();
        limits.note(key("delete", 2), &headers("a", "4", "5"));
        limits.note(key("post", 1), &headers("b", "1", "5"));
        limits.note(key("edit", 1), &headers("a", "0", "2.5"));
        let wait = Some(Duration::from_millis(2500));
        assert_eq!(limits.wait(key("edit", 1)), wait);
        assert_eq!(limits.wait(key("delete", 1)), wait);
        assert_eq!(limits.wait(key("edit", 2)), None);
        assert_eq!(limits.wait(key("post", 1)), None);
        tokio::time::advance(Duration::from_millis(2500)).await;
        assert_eq!(limits.wait(key("edit", 1)), None);

        for (reset_after, wait) in [("-1", None), ("soon", None), ("1e9", Some(LONGEST_WAIT))] {
            limits.note(key("edit", 1), &headers("a", "0", reset_after));
            assert_eq!(limits.wait(key("edit", 1)), wait);
        }
    }
}
