//! Gateway sessions: who identified as which shard, which events they get, and what they missed.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::mpsc::UnboundedSender;

use super::clock::ID_TIME_SHIFT;
use super::model::{BOT, GuildId};
use super::world::World;
use super::{Standin, limits};

const GUILDS: u64 = 1 << 0;
const GUILD_MESSAGES: u64 = 1 << 9;
const DIRECT_MESSAGES: u64 = 1 << 12;
/// Members, presences and message content.
const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;
const KNOWN_INTENTS: u64 = 0x1_FFFF | 0b11 << 20 | 0b11 << 24;

/// A session can be resumed for this long, if it has missed no more than `BACKLOG` events.
const RESUME_WINDOW: Duration = Duration::from_secs(120);
const BACKLOG: usize = 1000;

#[derive(Clone, Copy, Debug)]
pub(super) enum Event {
    Ready,
    Resumed,
    InteractionCreate,
    MessageCreate,
    MessageUpdate,
    MessageDelete,
    ChannelCreate,
    ChannelDelete,
    ThreadCreate,
    ThreadUpdate,
    ThreadDelete,
    GuildCreate,
    GuildDelete,
}

impl Event {
    /// Its name, and the intents that a session needs to get it.
    fn describe(self, in_guild: bool) -> (&'static str, u64) {
        let messages = if in_guild {
            GUILD_MESSAGES
        } else {
            DIRECT_MESSAGES
        };
        match self {
            Self::Ready => ("READY", 0),
            Self::Resumed => ("RESUMED", 0),
            Self::InteractionCreate => ("INTERACTION_CREATE", 0),
            Self::MessageCreate => ("MESSAGE_CREATE", messages),
            Self::MessageUpdate => ("MESSAGE_UPDATE", messages),
            Self::MessageDelete => ("MESSAGE_DELETE", messages),
            Self::ChannelCreate => ("CHANNEL_CREATE", GUILDS),
            Self::ChannelDelete => ("CHANNEL_DELETE", GUILDS),
            Self::ThreadCreate => ("THREAD_CREATE", GUILDS),
            Self::ThreadUpdate => ("THREAD_UPDATE", GUILDS),
            Self::ThreadDelete => ("THREAD_DELETE", GUILDS),
            Self::GuildCreate => ("GUILD_CREATE", GUILDS),
            Self::GuildDelete => ("GUILD_DELETE", GUILDS),
        }
    }
}

/// Discord's reasons to close a gateway connection.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Close {
    UnknownOpcode = 4001,
    DecodeError = 4002,
    NotAuthenticated = 4003,
    AuthenticationFailed = 4004,
    AlreadyAuthenticated = 4005,
    InvalidSequence = 4007,
    RateLimited = 4008,
    TimedOut = 4009,
    InvalidShard = 4010,
    ShardingRequired = 4011,
    InvalidIntents = 4013,
    DisallowedIntents = 4014,
}

impl Close {
    /// Those after which a session cannot be resumed.
    const ENDING_A_SESSION: [Self; 2] = [Self::InvalidSequence, Self::TimedOut];
}

/// A way to break every gateway connection.
#[derive(Clone, Copy, Debug)]
pub enum Interruption {
    /// The connection is cut without a word. Its session can be resumed.
    Cut,
    /// Discord asks the bot to reconnect and resume.
    Reconnect,
    /// The session is gone, and the bot has to identify again.
    Invalidate,
    /// Discord calls the session invalid, and says that it can be resumed all the same.
    InvalidateResumably,
    /// The connection stays open, and nothing more is sent on it or heard from it.
    Silence,
    /// Discord closes the connection with this code. After 4007 or 4009, so is every resume.
    Close(u16),
}

/// What every new connection meets, for as long as the gateway is broken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GatewayFault {
    /// The socket is accepted, and its handshake is never answered.
    NoHandshake,
    /// Heartbeats are answered, but neither an identify nor a resume.
    NoSession,
    /// Every identify is counted, and gets op 9.
    RefuseLogins,
    /// READY comes this long after the identify. Heartbeats are answered meanwhile.
    SlowReady(Duration),
    /// Every identify and every resume is counted, and closed with this code.
    CloseWith(u16),
}

/// What bots have sent to the gateway.
#[derive(Clone, Copy, Debug, Default)]
pub struct GatewayCounts {
    pub connections: u32,
    pub identifies: u32,
    pub resumes: u32,
    pub heartbeats: u32,
}

/// What a connection is told to do.
pub(super) enum Outgoing {
    Frame(Arc<str>),
    Silence,
    Close(u16),
}

/// Takes frames to a connection. Dropping it cuts the connection.
pub(super) type Link = UnboundedSender<Outgoing>;

pub(super) const INVALID_SESSION: &str = r#"{"op":9,"d":false}"#;
const RESUMABLE_INVALID_SESSION: &str = r#"{"op":9,"d":true}"#;
const HEARTBEAT_REQUEST: &str = r#"{"op":1,"d":null}"#;
const RECONNECT: &str = r#"{"op":7,"d":null}"#;

#[derive(Deserialize)]
pub(super) struct Identify {
    token: String,
    intents: u64,
    shard: Option<[u64; 2]>,
}

#[derive(Deserialize)]
pub(super) struct Resume {
    token: String,
    session_id: String,
    seq: u64,
}

#[derive(Default)]
pub(super) struct Sessions {
    by_id: BTreeMap<u64, Session>,
    pub counts: GatewayCounts,
    pub fault: Option<GatewayFault>,
}

struct Session {
    shard: [u64; 2],
    intents: u64,
    sequence: u64,
    /// The latest events, the last of which has number `sequence`.
    backlog: VecDeque<Arc<str>>,
    link: Option<Link>,
    /// The last time that it was connected when an event was dispatched.
    seen: Duration,
    /// Why it can no longer be resumed.
    ended_by: Option<Close>,
}

impl Session {
    fn is_connected(&self) -> bool {
        self.link.as_ref().is_some_and(|link| !link.is_closed())
    }

    fn serves(&self, guild: Option<GuildId>) -> bool {
        is_on_shard(guild, self.shard)
    }

    fn send(&mut self, event: Event, data: &str) {
        self.sequence += 1;
        let name = event.describe(true).0;
        let sequence = self.sequence;
        let frame: Arc<str> =
            format!(r#"{{"op":0,"t":"{name}","s":{sequence},"d":{data}}}"#).into();
        if self.backlog.len() == BACKLOG {
            self.backlog.pop_front();
        }
        self.backlog.push_back(Arc::clone(&frame));
        self.forward(frame);
    }

    fn forward(&self, frame: Arc<str>) {
        self.tell(Outgoing::Frame(frame));
    }

    fn tell(&self, outgoing: Outgoing) {
        // If the connection is gone, the backlog keeps the frame for a resume.
        let _ = self.link.as_ref().map(|link| link.send(outgoing));
    }
}

fn is_on_shard(guild: Option<GuildId>, [shard, count]: [u64; 2]) -> bool {
    guild.map_or(0, |guild| (guild.0 >> ID_TIME_SHIFT) % count) == shard
}

impl World {
    /// Sends an event to every session that has its server's shard and its intent.
    pub fn dispatch(&mut self, event: Event, guild: Option<GuildId>, data: &Value) {
        let is_sent_from = |guild| {
            self.guilds.contains_key(&guild)
                || matches!(event, Event::InteractionCreate)
                    && self.guilds_without_bot.contains_key(&guild)
        };
        if !guild.is_none_or(is_sent_from) {
            return;
        }
        let now = self.clock.now();
        let data = data.to_string();
        let (_, intents) = event.describe(guild.is_some());
        self.sessions.by_id.retain(|_, session| {
            if session.is_connected() {
                session.seen = now;
            }
            if session.serves(guild) && session.intents & intents == intents {
                session.send(event, &data);
            }
            now - session.seen <= RESUME_WINDOW
        });
    }

    fn authenticate(&self, token: &str) -> Result<(), Close> {
        let is_ours = token.strip_prefix("Bot ").unwrap_or(token) == self.config.token;
        if is_ours {
            Ok(())
        } else {
            Err(Close::AuthenticationFailed)
        }
    }

    pub fn count_identify(&mut self) -> Result<(), Close> {
        if self.sessions.counts.identifies >= limits::IDENTIFIES_PER_DAY {
            return Err(Close::AuthenticationFailed);
        }
        self.sessions.counts.identifies += 1;
        Ok(())
    }

    /// Opens a session and returns its id.
    pub fn identify(&mut self, identify: &Identify, link: Link) -> Result<u64, Close> {
        self.authenticate(&identify.token)?;
        let intents = identify.intents;
        let shard = identify.shard.unwrap_or([0, 1]);
        if intents & !KNOWN_INTENTS != 0 {
            return Err(Close::InvalidIntents);
        }
        if intents & PRIVILEGED_INTENTS != 0 {
            return Err(Close::DisallowedIntents);
        }
        if shard[0] >= shard[1] {
            return Err(Close::InvalidShard);
        }
        let guilds = self
            .guilds
            .keys()
            .filter(|&&guild| is_on_shard(Some(guild), shard));
        let guilds: Vec<_> = guilds
            .map(|id| json!({"id": id, "unavailable": true}))
            .collect();
        if guilds.len() > limits::GUILDS_PER_SHARD {
            return Err(Close::ShardingRequired);
        }
        self.count_identify()?;

        let id = self.clock.next_id();
        let ready = json!({
            "v": 10,
            "user": self.user_json(BOT),
            "guilds": guilds,
            "session_id": id.to_string(),
            "resume_gateway_url": self.gateway_url,
            "shard": shard,
            "application": {"id": BOT, "flags": 0},
        });
        let backlog = VecDeque::new();
        let seen = self.clock.now();
        let mut session = Session {
            shard,
            intents,
            sequence: 0,
            backlog,
            link: Some(link),
            seen,
            ended_by: None,
        };
        session.send(Event::Ready, &ready.to_string());
        if intents & GUILDS != 0 {
            for server in self.guilds_created(|guild| is_on_shard(Some(guild), shard)) {
                session.send(Event::GuildCreate, &server.to_string());
            }
        }
        self.sessions.by_id.insert(id, session);
        Ok(id)
    }

    /// Replays what a session missed and returns its id, or nothing if it cannot be resumed.
    pub fn resume(&mut self, resume: &Resume, link: Link) -> Result<Option<u64>, Close> {
        self.authenticate(&resume.token)?;
        let id = resume.session_id.parse().unwrap_or_default();
        let Some(session) = self.sessions.by_id.get_mut(&id) else {
            return Ok(None);
        };
        session.ended_by.map_or(Ok(()), Err)?;
        let missed = session
            .sequence
            .checked_sub(resume.seq)
            .ok_or(Close::InvalidSequence)?;
        let Some(received) = session.backlog.len().checked_sub(missed as usize) else {
            return Ok(None);
        };
        session.link = Some(link);
        for frame in session.backlog.range(received..) {
            session.forward(Arc::clone(frame));
        }
        session.send(Event::Resumed, "{}");
        Ok(Some(id))
    }

    pub fn time_session_out(&mut self, id: u64) {
        if let Some(session) = self.sessions.by_id.get_mut(&id) {
            session.ended_by = Some(Close::TimedOut);
        }
    }

    pub fn end_session(&mut self, id: u64) {
        self.sessions.by_id.remove(&id);
    }
}

impl Standin {
    /// How many connected sessions get this server's events.
    pub fn connected_sessions(&self, guild: GuildId) -> usize {
        let world = self.shared.world();
        let sessions = world.sessions.by_id.values();
        sessions
            .filter(|session| session.is_connected() && session.serves(Some(guild)))
            .count()
    }

    /// How many logins have been spent. Resuming a session does not count.
    pub fn identifies(&self) -> u32 {
        self.shared.world().sessions.counts.identifies
    }

    pub fn gateway_counts(&self) -> GatewayCounts {
        self.shared.world().sessions.counts
    }

    /// Asks every connection for a heartbeat at once.
    pub fn request_heartbeats(&self) {
        for session in self.shared.world().sessions.by_id.values() {
            session.forward(HEARTBEAT_REQUEST.into());
        }
    }

    /// Uses up logins, as a crash loop earlier in the day would have.
    pub fn spend_identifies(&self, count: u32) {
        self.shared.change(|world| {
            let spent = &mut world.sessions.counts.identifies;
            *spent = spent.saturating_add(count).min(limits::IDENTIFIES_PER_DAY);
        });
    }

    /// Breaks the gateway for new connections, or mends it.
    pub fn set_gateway_fault(&self, fault: Option<GatewayFault>) {
        self.shared.change(|world| world.sessions.fault = fault);
    }

    pub fn interrupt_gateway(&self, how: Interruption) {
        self.interrupt(how, |_| true);
    }

    /// Interrupts only the connections that get this server's events.
    pub fn interrupt_shard(&self, guild: GuildId, how: Interruption) {
        self.interrupt(how, |session| session.serves(Some(guild)));
    }

    fn interrupt(&self, how: Interruption, is_affected: impl Fn(&Session) -> bool) {
        self.shared.change(|world| {
            world.sessions.by_id.retain(|_, session| {
                if !is_affected(session) {
                    return true;
                }
                match how {
                    Interruption::Silence => session.tell(Outgoing::Silence),
                    Interruption::Close(code) => {
                        let mut endings = Close::ENDING_A_SESSION.into_iter();
                        session.ended_by = endings.find(|&close| close as u16 == code);
                        session.tell(Outgoing::Close(code));
                    }
                    Interruption::InvalidateResumably => {
                        session.forward(RESUMABLE_INVALID_SESSION.into())
                    }
                    Interruption::Cut => {}
                    Interruption::Reconnect => session.forward(RECONNECT.into()),
                    Interruption::Invalidate => session.forward(INVALID_SESSION.into()),
                }
                session.link = None;
                !matches!(how, Interruption::Invalidate)
            });
        });
    }
}
