//! One WebSocket: it logs in or resumes, sends heartbeats, and passes events on until it ends.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde_json::Value;
use serde_json::value::RawValue;
use tokio::sync::Notify;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::{self, Message as Frame, Utf8Bytes};

use super::protocol::{self, Disconnect, Payload, Session};
use super::pulse::Pulse;
use super::{Gateway, GatewayEvent, Uplink, events};
use crate::id::Shard;

/// The wait for a heartbeat's answer after which the shard counts as disconnected.
const DOWN_AFTER: Duration = Duration::from_secs(5);
/// The wait for a greeting, a resume or a heartbeat's answer after which the socket is given up.
const ABANDON_AFTER: Duration = Duration::from_secs(10);
/// A large shard's READY is slow, and in an outage it comes when Discord has recovered. Giving up
/// costs another of the day's logins.
const READY_WITHIN: Duration = Duration::from_mins(5);

/// Dropping it cuts the socket, and leaves the session to be resumed.
pub struct Connection<U: Uplink> {
    gateway: Arc<Gateway<U>>,
    shard: Shard,
    url: String,
    socket: WebSocketStream<U::Stream>,
    pulse: Pulse,
    probe: Arc<Notify>,
    readiness: Readiness,
    pub session: Option<Session>,
    /// When Discord accepted the login or the resume.
    pub served_since: Option<Instant>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Readiness {
    LoggingIn {
        since: Instant,
    },
    /// Each event that is replayed begins the wait again.
    Resuming {
        since: Instant,
    },
    Up,
    /// A heartbeat's answer is late.
    Down,
}

impl<U: Uplink> Connection<U> {
    /// Connects, and waits for Discord's greeting.
    pub async fn open(
        gateway: Arc<Gateway<U>>,
        shard: Shard,
        url: String,
    ) -> Result<Self, Disconnect> {
        let greeted = timeout(ABANDON_AFTER, async {
            let mut socket = gateway.uplink.connect(&protocol::address(&url)).await?;
            loop {
                let text = Self::receive(&mut socket).await?;
                if let Some(Payload::Hello { heartbeat_interval }) = Payload::parse(&text) {
                    return Ok((socket, heartbeat_interval));
                }
            }
        });
        let (socket, interval) = greeted.await.unwrap_or(Err(Disconnect::Silent))?;
        let now = Instant::now();
        Ok(Self {
            gateway,
            shard,
            url,
            socket,
            pulse: Pulse::new(interval, now),
            probe: Arc::default(),
            readiness: Readiness::LoggingIn { since: now },
            session: None,
            served_since: None,
        })
    }

    /// Resumes that session or else logs in, and serves the shard for as long as it can.
    pub async fn serve(&mut self, session: Option<Session>) -> Disconnect {
        self.session = session;
        let Err(disconnect) = self.converse().await;
        self.go_down();
        disconnect
    }

    /// Ends the session, so that the bot shows as offline at once.
    pub async fn close(mut self) {
        let farewell = CloseFrame {
            code: CloseCode::Normal,
            reason: Utf8Bytes::default(),
        };
        self.socket.close(Some(farewell)).await.ok();
        // A socket that is dropped with events unread is reset, which can lose the farewell.
        while Self::receive(&mut self.socket).await.is_ok() {}
    }

    async fn converse(&mut self) -> Result<Infallible, Disconnect> {
        let token = self.gateway.uplink.token();
        let opening = match &self.session {
            Some(session) => {
                let since = Instant::now();
                self.readiness = Readiness::Resuming { since };
                protocol::resume(token, session)
            }
            None => protocol::identify(token, self.shard),
        };
        self.send(&opening).await?;
        loop {
            let next_beat = self.pulse.next_beat();
            let limit = self.time_limit().filter(|&limit| limit <= next_beat);
            // The socket comes first: an answer that is waiting to be read is not late.
            tokio::select! {
                biased;
                text = Self::receive(&mut self.socket) => self.take(&text?).await?,
                () = self.probe.notified() => self.pulse.note_probe(),
                () = sleep_until(limit.unwrap_or(next_beat)) => match (limit, self.readiness) {
                    (None, _) => {}
                    (Some(_), Readiness::Up) => self.go_down(),
                    (Some(_), _) => return Err(Disconnect::Silent),
                },
            }
            if self.pulse.next_beat() <= Instant::now() {
                self.beat().await?;
            }
        }
    }

    /// When the connection has waited too long for Discord, if it is waiting.
    fn time_limit(&self) -> Option<Instant> {
        let unanswered_for = |wait| self.pulse.unanswered_since.map(|since| since + wait);
        match self.readiness {
            // Nobody's clock is running, so an answer has as long as Discord's own rule gives it.
            Readiness::LoggingIn { since } => {
                let silent = unanswered_for(self.pulse.interval.max(ABANDON_AFTER));
                silent.into_iter().chain([since + READY_WITHIN]).min()
            }
            Readiness::Resuming { since } => Some(since + ABANDON_AFTER),
            Readiness::Up => unanswered_for(DOWN_AFTER),
            Readiness::Down => unanswered_for(ABANDON_AFTER),
        }
    }

    async fn take(&mut self, text: &str) -> Result<(), Disconnect> {
        let now = Instant::now();
        let payload = Payload::parse(text);
        match payload {
            Some(Payload::Dispatch {
                name,
                sequence,
                data,
            }) => self.dispatch(name, sequence, data, now),
            Some(Payload::InvalidSession { may_resume: true }) => {
                return Err(Disconnect::Reconnect);
            }
            Some(Payload::InvalidSession { may_resume: false }) => {
                return Err(Disconnect::InvalidSession);
            }
            _ => {}
        }
        self.pulse.note_heard(now);
        // After the event has been passed on, since it may be a press that a deadline waits for.
        match self.readiness {
            Readiness::Up => (self.gateway.listener)(GatewayEvent::Heard(self.shard)),
            Readiness::Down => self.go_up(now),
            Readiness::LoggingIn { .. } | Readiness::Resuming { .. } => {}
        }
        match payload {
            Some(Payload::HeartbeatRequest) => self.beat().await,
            Some(Payload::Reconnect) => Err(Disconnect::Reconnect),
            _ => Ok(()),
        }
    }

    fn dispatch(&mut self, name: &str, sequence: u64, data: &RawValue, now: Instant) {
        if name == "READY" {
            self.session = events::read(name, data);
        }
        let Some(session) = &mut self.session else {
            return;
        };
        session.sequence = sequence;
        events::translate(name, data, session.bot, &self.gateway.listener);
        match (name, &mut self.readiness) {
            ("READY" | "RESUMED", _) => {
                if !self.gateway.uplink.allows(&session.url) {
                    session.url.clone_from(&self.url);
                }
                self.go_up(now);
            }
            (_, Readiness::Resuming { since }) => *since = now,
            _ => {}
        }
    }

    fn go_up(&mut self, now: Instant) {
        self.readiness = Readiness::Up;
        self.served_since.get_or_insert(now);
        (self.gateway.listener)(GatewayEvent::Connected(self.shard, self.probe.clone()));
    }

    fn go_down(&mut self) {
        if std::mem::replace(&mut self.readiness, Readiness::Down) == Readiness::Up {
            (self.gateway.listener)(GatewayEvent::Disconnected(self.shard));
        }
    }

    async fn beat(&mut self) -> Result<(), Disconnect> {
        self.pulse.note_beat(Instant::now());
        self.send(&protocol::heartbeat(self.session.as_ref())).await
    }

    async fn send(&mut self, payload: &Value) -> Result<(), Disconnect> {
        let sent = timeout(
            ABANDON_AFTER,
            self.socket.send(Frame::text(payload.to_string())),
        );
        Ok(sent.await.map_err(|_| Disconnect::Silent)??)
    }

    async fn receive(socket: &mut WebSocketStream<U::Stream>) -> Result<Utf8Bytes, Disconnect> {
        loop {
            match socket
                .next()
                .await
                .ok_or(tungstenite::Error::ConnectionClosed)??
            {
                Frame::Text(text) => return Ok(text),
                Frame::Close(frame) => {
                    let code = frame.map_or(CloseCode::Status, |frame| frame.code);
                    return Err(Disconnect::Closed(code.into()));
                }
                // The library answers pings, and no compression was asked for.
                _ => {}
            }
        }
    }
}
