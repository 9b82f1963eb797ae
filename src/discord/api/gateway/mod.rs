//! The gateway: one connection for each shard, kept alive, and the events that come from them.

mod connection;
mod events;
mod logins;
mod supervisor;

use std::ops::RangeInclusive;
use std::sync::Arc;

use serenity::all::Http;
use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;

pub use self::events::GatewayEvent;
pub use self::logins::LoginLimit;
use self::logins::Logins;
use self::supervisor::Supervisor;
use super::Rest;
use crate::id::Shard;

/// What the shards of one process share.
pub struct Gateway {
    /// Holds the token for serenity, which sends no request with it.
    http: Arc<Http>,
    rest: Arc<Rest>,
    logins: Logins,
    events: mpsc::UnboundedSender<GatewayEvent>,
}

impl Gateway {
    /// Keeps those shards connected until `stop`. The channel closes when they all have.
    pub fn open(
        rest: Arc<Rest>,
        shards: RangeInclusive<u32>,
        count: u32,
        stop: &CancellationToken,
    ) -> mpsc::UnboundedReceiver<GatewayEvent> {
        let (events, received) = mpsc::unbounded_channel();
        let gateway = Arc::new(Self {
            http: Arc::new(Http::new(&rest.authorization)),
            logins: Logins::new(rest.clone()),
            rest,
            events,
        });
        for id in shards {
            let supervisor = Supervisor::new(gateway.clone(), Shard { id, count });
            tokio::spawn(supervisor.run(stop.clone()));
        }
        received
    }

    fn send(&self, event: GatewayEvent) {
        self.events.send(event).ok();
    }
}
