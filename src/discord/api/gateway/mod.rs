//! The gateway: a connection for each shard, kept alive, and the events that come from them.
//!
//! `supervisor` decides when to connect, `connection` serves one socket, `pulse` times its
//! heartbeats, `protocol` has what is said on it, and `events` reads what it brings.

mod arrival;
mod connection;
mod events;
mod incoming;
mod logins;
mod protocol;
mod pulse;
mod supervisor;
#[cfg(test)]
mod tests;
mod uplink;

use std::ops::RangeInclusive;
use std::sync::Arc;

use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

pub use self::arrival::Arrival;
pub use self::events::GatewayEvent;
pub use self::logins::LoginLimit;
use self::logins::Logins;
use self::supervisor::Supervisor;
use self::uplink::Uplink;
use super::ApiError;
use crate::id::Shard;

/// What the shards of one process share.
struct Gateway<U> {
    uplink: Arc<U>,
    logins: Logins,
    listener: Box<dyn Fn(GatewayEvent) + Send + Sync>,
}

/// Keeps those shards connected until `stop`, or until one meets an error that no reconnecting can
/// cure. The listener is called by each shard's own task, so it must not wait.
pub async fn run(
    uplink: Arc<impl Uplink>,
    shards: RangeInclusive<u32>,
    count: u32,
    stop: CancellationToken,
    listener: impl Fn(GatewayEvent) + Send + Sync + 'static,
) -> Result<(), ApiError> {
    let gateway = Arc::new(Gateway {
        uplink,
        logins: Logins::default(),
        listener: Box::new(listener),
    });
    let mut supervisors: JoinSet<_> = shards
        .map(|id| Supervisor::new(gateway.clone(), Shard { id, count }).run(stop.clone()))
        .collect();
    let mut ended = Ok(());
    while let Some(joined) = supervisors.join_next().await {
        stop.cancel();
        let lost = |error| Err(ApiError::Incurable(format!("a shard failed: {error}")));
        ended = ended.and(joined.unwrap_or_else(lost));
    }
    ended
}
