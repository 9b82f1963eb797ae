//! What is said on a gateway connection, and what each way of ending one calls for.

use std::time::Duration;

use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};
use serenity::all::{GatewayIntents, UserId};
use tokio_tungstenite::tungstenite;

use crate::discord::api::ApiError;
use crate::id::Shard;

const INTENTS: GatewayIntents = GatewayIntents::GUILDS.union(GatewayIntents::GUILD_MESSAGES);

/// Something that Discord says.
pub enum Payload<'a> {
    /// An event. Its data is only marked out, and is read if the event is one that the bot uses.
    Dispatch {
        name: &'a str,
        sequence: u64,
        data: &'a RawValue,
    },
    HeartbeatRequest,
    Reconnect,
    InvalidSession {
        may_resume: bool,
    },
    Hello {
        heartbeat_interval: Duration,
    },
    HeartbeatAnswer,
}

impl<'a> Payload<'a> {
    /// `None` if it is malformed or unknown.
    pub fn parse(text: &'a str) -> Option<Self> {
        #[derive(Deserialize)]
        struct Envelope<'a> {
            op: u8,
            s: Option<u64>,
            t: Option<&'a str>,
            #[serde(borrow)]
            d: Option<&'a RawValue>,
        }

        let Envelope { op, s, t, d } = serde_json::from_str(text).ok()?;
        let data = d.unwrap_or(RawValue::NULL);
        Some(match op {
            0 => Self::Dispatch {
                name: t?,
                sequence: s?,
                data,
            },
            1 => Self::HeartbeatRequest,
            7 => Self::Reconnect,
            9 => Self::InvalidSession {
                may_resume: data.get() == "true",
            },
            10 => {
                let hello: Value = serde_json::from_str(data.get()).ok()?;
                let heartbeat_interval =
                    Duration::from_millis(hello["heartbeat_interval"].as_u64()?);
                Self::Hello { heartbeat_interval }
            }
            11 => Self::HeartbeatAnswer,
            _ => return None,
        })
    }
}

/// What READY gives, and it takes to resume.
#[derive(Deserialize)]
pub struct Session {
    session_id: String,
    #[serde(rename = "resume_gateway_url")]
    pub url: String,
    #[serde(rename = "user")]
    pub bot: Author,
    /// The number of the latest event.
    #[serde(skip)]
    pub sequence: u64,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
pub struct Author {
    pub id: UserId,
}

/// A gateway's address, with the version and the encoding that the bot speaks.
pub fn address(url: &str) -> String {
    reqwest::Url::parse(url).map_or_else(
        |_| url.to_owned(),
        |mut url| {
            url.set_query(Some("v=10&encoding=json"));
            url.into()
        },
    )
}

pub fn heartbeat(session: Option<&Session>) -> Value {
    json!({"op": 1, "d": session.map(|session| session.sequence)})
}

pub fn identify(token: &str, shard: Shard) -> Value {
    let name = env!("CARGO_PKG_NAME");
    json!({"op": 2, "d": {
        "token": token,
        "intents": INTENTS.bits(),
        "shard": [shard.id, shard.count],
        "properties": {"os": std::env::consts::OS, "browser": name, "device": name},
    }})
}

pub fn resume(token: &str, session: &Session) -> Value {
    json!({"op": 6, "d": {"token": token, "session_id": session.session_id, "seq": session.sequence}})
}

/// Why a connection is over.
#[derive(Debug, thiserror::Error)]
pub enum Disconnect {
    #[error("the gateway does not answer")]
    Silent,
    #[error("cannot reach the gateway: {0}")]
    Broken(#[from] tungstenite::Error),
    #[error("the gateway closed the connection with code {0}")]
    Closed(u16),
    #[error("the gateway asked for a new connection")]
    Reconnect,
    #[error(
        "the gateway ended the session, or refused the login as another process was making one"
    )]
    InvalidSession,
}

/// How a shard goes on after a [`Disconnect`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Remedy {
    Resume,
    /// After a longer pause than usual.
    ResumeLater,
    LogIn,
}

impl Disconnect {
    /// Fails if another attempt would only end the same way. `has_served` is whether Discord had
    /// accepted the connection's login or resume.
    pub fn remedy(&self, shard: Shard, has_served: bool) -> Result<Remedy, ApiError> {
        let incurable = |cure| Err(ApiError::Incurable(format!("{self}: {cure}")));
        match self {
            // Not authenticated: the session may be gone, and a resume finds out.
            Self::Closed(4003) if !has_served => Ok(Remedy::LogIn),
            Self::Closed(4004) => Err(ApiError::Token),
            // A wrong sequence number, and a session that timed out.
            Self::Closed(4007 | 4009) | Self::InvalidSession => Ok(Remedy::LogIn),
            // Too many payloads.
            Self::Closed(4008) => Ok(Remedy::ResumeLater),
            Self::Closed(4010) => incurable("an invalid shard. Check SHARD_IDS and SHARD_COUNT"),
            Self::Closed(4011) => Err(ApiError::too_few_shards(shard.count, "the bot's")),
            Self::Closed(4012..=4014) => incurable(
                "it no longer takes this release's API version or intents. Upgrade the bot",
            ),
            // These include an unknown error (4000) and a payload that was amiss (4001, 4002, 4005).
            Self::Closed(_) | Self::Silent | Self::Broken(_) | Self::Reconnect => {
                Ok(Remedy::Resume)
            }
        }
    }
}
