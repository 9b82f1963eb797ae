//! A local Discord on loopback, for the demo, the end-to-end tests and the load benchmark.
//!
//! A bot reaches it as it reaches Discord, through REST and a gateway, and is held to the same
//! limits. Through [`Standin`], the caller acts as users and moderators, moves the clock and
//! injects faults. It knows nothing of Ludo.

mod application;
mod clock;
mod commands;
mod components;
mod draft;
mod error;
mod events;
mod faults;
mod gateway;
mod installs;
mod interactions;
mod joining;
mod limits;
mod mentions;
mod messages;
mod model;
mod page;
mod people;
mod rest;
mod roles;
mod route;
mod route_limits;
mod servers;
mod sessions;
#[cfg(test)]
mod tests;
mod threads;
mod typing;
mod wire;
mod world;

use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::middleware;
use axum::serve::ListenerExt;
use tokio::net::TcpListener;
use tokio::sync::watch;
use tokio_util::sync::{CancellationToken, DropGuard};

pub use components::{Component, MenuOption};
pub use error::Refused;
pub use events::ScheduledEvent;
pub use faults::{Effect, Fault};
pub use interactions::{INTERACTION_TOKEN_PREFIX, Reply, ReplyKind, Suggestion};
pub use limits::RESPONSE_WINDOW;
pub use model::{
    Attachment, ChannelId, GuildId, Message, MessageId, Notice, Permissions, RoleId, User, UserId,
};
pub use people::Interaction;
pub use rest::Request;
pub use roles::Role;
pub use route::Endpoint;
pub use sessions::{GatewayCounts, GatewayFault, Interruption};
use world::World;

/// How a stand-in is set up.
#[derive(Clone, Debug)]
pub struct Config {
    /// The one bot token that is accepted.
    pub token: String,
    /// The port for REST, or 0 for any free one.
    pub port: u16,
    /// The number of shards that `GET /gateway/bot` recommends.
    pub shards: u32,
    pub heartbeat_interval: Duration,
    /// The bytes that one file may have.
    pub attachment_size_limit: usize,
    /// Whether to keep the bytes of files.
    pub keep_files: bool,
    /// Whether to keep every message, rather than the last few of each channel.
    pub keep_history: bool,
    /// Whether to keep a log of requests.
    pub keep_requests: bool,
    /// Commands that the chat page offers as a way to begin.
    pub examples: Vec<String>,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            token: format!(
                "standin.{:016x}.{:016x}",
                rand::random::<u64>(),
                rand::random::<u64>()
            ),
            port: 0,
            shards: 1,
            heartbeat_interval: limits::HEARTBEAT_INTERVAL,
            attachment_size_limit: limits::ATTACHMENT_BYTES,
            keep_files: true,
            keep_history: true,
            keep_requests: true,
            examples: Vec::new(),
        }
    }
}

/// A running stand-in. It stops when its last clone is dropped.
#[derive(Clone)]
pub struct Standin {
    shared: Arc<Shared>,
    address: SocketAddr,
    _running: Arc<DropGuard>,
}

/// The state shared by the REST server, the gateway and every [`Standin`] handle.
struct Shared {
    world: Mutex<World>,
    /// Counts changes to the world, to wake whoever waits for one.
    changes: watch::Sender<u64>,
    stopped: CancellationToken,
}

impl Shared {
    fn world(&self) -> MutexGuard<'_, World> {
        self.world.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn change<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        let result = change(&mut self.world());
        self.changes.send_modify(|count| *count += 1);
        result
    }
}

impl Standin {
    /// Starts REST and the gateway, each on a port of 127.0.0.1.
    pub async fn start(config: Config) -> io::Result<Self> {
        let http = TcpListener::bind((Ipv4Addr::LOCALHOST, config.port)).await?;
        let websocket = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
        let address = http.local_addr()?;
        let stopped = CancellationToken::new();
        let shared = Arc::new(Shared {
            world: Mutex::new(World::new(config, address, websocket.local_addr()?)),
            changes: watch::Sender::new(0),
            stopped: stopped.clone(),
        });

        // Nagle's algorithm would only add delay, so a failure to turn it off is harmless.
        let http = http.tap_io(|stream| drop(stream.set_nodelay(true)));
        let app = page::router()
            .merge(rest::router())
            .layer(middleware::from_fn(page::refuse_other_sites))
            .with_state(Arc::clone(&shared));
        let until_stopped = stopped.clone().cancelled_owned();
        tokio::spawn(
            axum::serve(http, app)
                .with_graceful_shutdown(until_stopped)
                .into_future(),
        );
        tokio::spawn(gateway::serve(websocket, Arc::clone(&shared)));

        Ok(Self {
            shared,
            address,
            _running: Arc::new(stopped.drop_guard()),
        })
    }

    /// The chat page's address, and the origin to give a bot as `DISCORD_API_URL`.
    pub fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    /// The token to give a bot as `DISCORD_TOKEN`.
    pub fn token(&self) -> String {
        self.shared.world().config.token.clone()
    }

    /// Discord's time, since the Unix epoch.
    pub fn now(&self) -> Duration {
        self.shared.world().clock.now()
    }

    /// Moves Discord's clock ahead, which ages interactions and ends rate limits.
    pub fn advance(&self, by: Duration) {
        self.shared.change(|world| world.clock.advance(by));
    }

    /// Calls `find` after every change until it returns a value.
    pub async fn wait_for<T>(&self, mut find: impl FnMut(&Self) -> Option<T>) -> T {
        let mut changes = self.shared.changes.subscribe();
        loop {
            if let Some(found) = find(self) {
                return found;
            }
            // Cannot fail: `self` holds the sender.
            let _ = changes.changed().await;
        }
    }
}
