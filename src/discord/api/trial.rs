//! The requests that `check` tries in a channel. Unlike a game's, they keep Discord's reasons.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serenity::all::{self, ChannelType};
use serenity::http::Route;

use super::requests::{self, id};
use super::{Call, Rest, SetupError};
use crate::id::ChannelId;

#[derive(Deserialize)]
pub struct Channel {
    pub name: Option<String>,
    pub guild_id: Option<all::GuildId>,
    #[serde(rename = "type")]
    pub kind: ChannelType,
}

/// The message or thread that a call made or changed.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Made {
    id: all::GenericId,
    attachments: Vec<IgnoredAny>,
}

impl Made {
    pub const fn id(&self) -> u64 {
        self.id.get()
    }

    pub const fn files(&self) -> usize {
        self.attachments.len()
    }
}

impl Rest {
    pub async fn channel(&self, channel: ChannelId) -> Result<Channel, SetupError> {
        let channel_id = id(channel.0);
        self.get(Route::Channel { channel_id }).await
    }

    pub async fn try_call(&self, call: Call<'_>) -> Result<Made, SetupError> {
        let request = requests::build(call).await;
        let made: Option<Made> = match call {
            // It has no nonce, so a second try could open a second thread.
            Call::OpenThread { .. } => self.ask_once(request).await?,
            _ => self.ask(request).await?,
        };
        Ok(made.unwrap_or_default())
    }
}
