//! Limits on single routes, and the headers that tell a bot of them. Discord documents no figures,
//! so a route has none until it is given one.

use std::collections::HashMap;
use std::time::Duration;

use axum::http::HeaderMap;

use super::Standin;
use super::error::{ApiError, ApiResult};
use super::route::{Endpoint, Route};

#[derive(Default)]
pub(super) struct RouteLimits(Vec<Limit>);

struct Limit {
    endpoint: Endpoint,
    requests: u32,
    window: Duration,
    /// For each channel or interaction, when its window closes and the requests left in it.
    windows: HashMap<u64, (Duration, u32)>,
}

impl Standin {
    /// Allows that many requests in each window, for each channel or interaction.
    pub fn limit_route(&self, endpoint: Endpoint, requests: u32, window: Duration) {
        self.shared.world().route_limits.0.push(Limit {
            endpoint,
            requests,
            window,
            windows: HashMap::new(),
        });
    }
}

impl RouteLimits {
    pub fn admit(&mut self, route: Route, now: Duration) -> ApiResult<()> {
        let Some(limit) = self.0.iter_mut().find(|it| it.endpoint == route.endpoint) else {
            return Ok(());
        };
        let window = limit.windows.entry(resource(route)).or_default();
        if now >= window.0 {
            *window = (now + limit.window, limit.requests);
        }
        let (closes, left) = window;
        *left = left.checked_sub(1).ok_or(ApiError::RateLimited {
            retry_after: *closes - now,
            global: false,
        })?;
        Ok(())
    }

    pub fn headers(&self, route: Route, now: Duration) -> Option<HeaderMap> {
        let limit = self.0.iter().find(|it| it.endpoint == route.endpoint)?;
        let &(closes, left) = limit.windows.get(&resource(route))?;
        let millis = closes.saturating_sub(now).as_millis() + 1;
        let mut headers = HeaderMap::new();
        for (name, value) in [
            ("x-ratelimit-bucket", format!("{:?}", route.endpoint)),
            ("x-ratelimit-limit", limit.requests.to_string()),
            ("x-ratelimit-remaining", left.to_string()),
            (
                "x-ratelimit-reset-after",
                format!("{}.{:03}", millis / 1000, millis % 1000),
            ),
        ] {
            headers.insert(name, value.parse().ok()?);
        }
        Some(headers)
    }
}

fn resource(route: Route) -> u64 {
    let interaction = route.interaction.map(|id| id.0);
    route.channel.map(|id| id.0).or(interaction).unwrap_or(0)
}
