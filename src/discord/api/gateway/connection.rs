//! One attempt to serve a shard: serenity's `Shard` and `ShardRunner`, on a thread of their own.
//!
//! serenity's manager has no time limits and logs in without counting, so it is not started. Only
//! the runner can read a `Shard`'s socket, and after some close codes it loops without yielding.
//! With its own thread it delays no other shard, and drawing and thinking never delay it.

use std::sync::{Arc, OnceLock};
use std::time::Duration;
use std::{io, thread};

use async_trait::async_trait;
use parking_lot::Mutex;
use serde_json::json;
use serenity::all::{
    self, ConnectionStage, Context, Event, GatewayIntents, RawEventHandler, ReadyEvent, ShardId,
    ShardInfo, ShardManager, ShardManagerOptions, ShardMessenger, ShardRunner, ShardRunnerInfo,
    ShardRunnerMessage, ShardRunnerOptions,
};
use tokio::sync::oneshot;
use tokio_util::sync::CancellationToken;
use tracing::subscriber::{NoSubscriber, with_default};

use super::{Gateway, events};
use crate::id::Shard;

const INTENTS: GatewayIntents = GatewayIntents::GUILDS.union(GatewayIntents::GUILD_MESSAGES);
/// Discord's usual interval. A resuming `Shard` ignores the one in the new connection's greeting.
const HEARTBEAT_MILLISECONDS: u64 = 41_250;
/// The close code that ends a session, so that the bot shows as offline at once.
const NORMAL_CLOSURE: u16 = 1000;

/// What it takes to resume.
#[derive(Clone)]
pub struct Session {
    ready: ReadyEvent,
    url: String,
    /// The runner hides each event's number, but events are numbered from 1, so they are counted.
    sequence: u64,
}

pub enum Start {
    Login { url: String },
    Resume(Box<Session>),
}

/// Dropping it abandons the socket, and leaves the session to be resumed.
pub struct Connection {
    shared: Arc<Shared>,
    ended: oneshot::Receiver<serenity::Result<()>>,
}

struct Shared {
    gateway: Arc<Gateway>,
    info: ShardInfo,
    /// Where the runner goes when it resumes by itself.
    url: Arc<tokio::sync::Mutex<String>>,
    session: Mutex<Option<Session>>,
    /// Set once the socket is open. The runner reports its stage to the manager.
    controls: OnceLock<(Arc<ShardManager>, ShardMessenger)>,
    abandoned: CancellationToken,
}

impl Connection {
    pub fn open(gateway: Arc<Gateway>, shard: Shard, start: Start) -> io::Result<Self> {
        let (url, session) = match start {
            Start::Login { url } => (url, None),
            Start::Resume(session) => (session.url.clone(), Some(*session)),
        };
        let shared = Arc::new(Shared {
            gateway,
            info: ShardInfo {
                id: ShardId(shard.id),
                total: shard.count,
            },
            url: Arc::new(url.into()),
            session: Mutex::new(session),
            controls: OnceLock::new(),
            abandoned: CancellationToken::new(),
        });
        let (report, ended) = oneshot::channel();
        let running = shared.clone();
        let run = move || {
            let runtime = tokio::runtime::Builder::new_current_thread()
                .enable_all()
                .build()?;
            let work = running.abandoned.run_until_cancelled(running.clone().run());
            runtime.block_on(work).unwrap_or(Ok(()))
        };
        thread::Builder::new()
            .name(format!("shard-{}", shard.id))
            .spawn(move || report.send(run()).ok())?;
        Ok(Self { shared, ended })
    }

    /// Waits until the runner gives up. Once it has, this must not be called again.
    pub async fn ended(&mut self) -> serenity::Result<()> {
        (&mut self.ended).await.unwrap_or(Ok(()))
    }

    /// Whether the socket was opened, so that a login may have been spent.
    pub fn was_opened(&self) -> bool {
        self.shared.controls.get().is_some()
    }

    pub fn session(&self) -> Option<Session> {
        self.shared.session.lock().clone()
    }

    /// While the session is live, a value that changes with each heartbeat that Discord answers:
    /// the time from the runner's own last heartbeat to the latest answer.
    pub async fn last_answer(&self) -> Option<Duration> {
        let (manager, _) = self.shared.controls.get()?;
        let runners = manager.runners.lock().await;
        let runner = runners.get(&self.shared.info.id)?;
        (runner.stage == ConnectionStage::Connected).then(|| runner.latency.unwrap_or_default())
    }

    /// On a closed socket this fails, which ends the runner.
    pub fn send_heartbeat(&self) {
        let sequence = self
            .shared
            .session
            .lock()
            .as_ref()
            .map(|session| session.sequence);
        let heartbeat = json!({"op": 1, "d": sequence}).to_string();
        self.tell_runner(ShardRunnerMessage::Message(heartbeat.into()));
    }

    /// Ends the session.
    pub async fn close(mut self) {
        if self.was_opened() {
            let id = self.shared.info.id;
            self.tell_runner(ShardRunnerMessage::Shutdown(id, NORMAL_CLOSURE));
            self.ended().await.ok();
        }
    }

    fn tell_runner(&self, message: ShardRunnerMessage) {
        if let Some((_, messenger)) = self.shared.controls.get() {
            // serenity warns if the runner has ended, which is no fault here.
            with_default(NoSubscriber::new(), || messenger.send_to_shard(message));
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.shared.abandoned.cancel();
        // A runner that does not yield would never see the cancellation.
        self.send_heartbeat();
    }
}

impl Shared {
    async fn run(self: Arc<Self>) -> serenity::Result<()> {
        let http = &self.gateway.http;
        let mut shard =
            all::Shard::new(self.url.clone(), http.token(), self.info, INTENTS, None).await?;
        let session = self.session.lock().clone();
        if let Some(session) = session {
            restore(&mut shard, session);
            shard.resume().await?;
        }
        let manager = self.idle_manager();
        let mut runner = ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: vec![self.clone()],
            manager: manager.clone(),
            shard,
            http: http.clone(),
        });
        let messenger = ShardMessenger::new(&runner);
        let status = ShardRunnerInfo {
            latency: None,
            runner_tx: messenger.clone(),
            stage: ConnectionStage::Handshake,
        };
        manager.runners.lock().await.insert(self.info.id, status);
        self.controls.set((manager, messenger)).ok();
        runner.run().await
    }

    /// The manager that a runner must have. It is given no address, so it can start nothing.
    fn idle_manager(&self) -> Arc<ShardManager> {
        let (manager, _) = ShardManager::new(ShardManagerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            shard_index: self.info.id.0,
            shard_init: 0,
            shard_total: self.info.total,
            ws_url: Arc::default(),
            http: self.gateway.http.clone(),
            intents: INTENTS,
            presence: None,
        });
        // A runner that asks for a restart would otherwise wait five seconds for its own end.
        manager.shutdown_finished(self.info.id);
        manager
    }

    async fn begin_session(&self, ready: &ReadyEvent) {
        let mut url = self.url.lock().await;
        // With `DISCORD_API_URL`, nothing may go to Discord's own hosts.
        let advised = &ready.ready.resume_gateway_url;
        if !(self.gateway.rest.origin.is_some() && is_discords(advised)) {
            url.clone_from(advised);
        }
        *self.session.lock() = Some(Session {
            ready: ready.clone(),
            url: url.clone(),
            sequence: 0,
        });
    }
}

#[async_trait]
impl RawEventHandler for Shared {
    async fn raw_event(&self, _: Context, event: Event) {
        if let Event::Ready(ready) = &event {
            self.begin_session(ready).await;
        }
        let bot = self.session.lock().as_mut().map(|session| {
            session.sequence += 1;
            session.ready.ready.user.id
        });
        for event in events::translate(&event, bot) {
            self.gateway.send(event);
        }
    }
}

/// A `Shard` has no other way to take over a session than to hear again how it began.
fn restore(shard: &mut all::Shard, session: Session) {
    let beginning = [
        all::GatewayEvent::Hello(HEARTBEAT_MILLISECONDS),
        all::GatewayEvent::Dispatch(session.sequence, Event::Ready(session.ready)),
    ];
    for event in beginning {
        // It would warn of the gap in the numbers.
        with_default(NoSubscriber::new(), || shard.handle_event(&Ok(event)).ok());
    }
}

fn is_discords(url: &str) -> bool {
    let url = reqwest::Url::parse(url).ok();
    let host = url.as_ref().and_then(reqwest::Url::host_str);
    host.is_some_and(|host| host.ends_with("discord.gg") || host.ends_with("discord.com"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn discords_own_resume_address_is_told_from_a_stand_ins() {
        assert!(is_discords("wss://gateway-us-east1-b.discord.gg"));
        assert!(!is_discords("ws://127.0.0.1:3000"));
    }
}
