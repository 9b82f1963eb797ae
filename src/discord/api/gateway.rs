//! The gateway connection, on a thread of its own so that drawing and thinking never delay it.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering};
use std::time::Duration;
use std::{io, thread};

use async_trait::async_trait;
use serenity::all::{
    self, ActionRowComponent, ButtonKind, ClientBuilder, ConnectionStage, Context, EventHandler,
    GatewayError, GatewayIntents, HttpBuilder, ShardId, ShardManager,
};
use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::SetupError;
use super::interaction::{translate, venue};
use super::rest::client_builder;
use crate::discord::api::Interaction;
use crate::discord::board_sync::Input;
use crate::discord::commands::button;
use crate::discord::commands::intent::Intent;
use crate::id::{ChannelId, GameId, GuildId, MessageId, Shard, Venue};
use crate::tables::Unseen;

/// serenity reports no event for some disconnections, so the shards are looked at instead.
const WATCH_INTERVAL: Duration = Duration::from_millis(100);
/// serenity would go on for ever, and after 1,000 logins in a day Discord resets the token.
const MOST_FAILED_LOGINS: u32 = 5;

/// Something from the gateway, in the order that it came.
pub enum GatewayEvent {
    Ready {
        application: u64,
    },
    Connection(Shard, bool),
    Interaction(Box<Interaction>, Intent),
    Messages(ChannelId, Input),
    Unseen(Venue, Unseen),
    Removed(GuildId),
    /// The connection is over for good.
    Failed(SetupError),
}

/// How to connect.
pub struct Gateway {
    pub token: String,
    pub origin: Option<String>,
    pub url: String,
    pub shards: RangeInclusive<u32>,
    pub shard_count: u32,
}

impl Gateway {
    /// Connects, and sends events until `stop`. The channel closes when the connection has.
    pub fn open(
        self,
        stop: CancellationToken,
    ) -> io::Result<mpsc::UnboundedReceiver<GatewayEvent>> {
        let (events, received) = mpsc::unbounded_channel();
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()?;
        thread::Builder::new()
            .name("gateway".to_owned())
            .spawn(move || {
                if let Err(error) = runtime.block_on(self.run(events.clone(), stop)) {
                    events.send(GatewayEvent::Failed(error)).ok();
                }
            })?;
        Ok(received)
    }

    async fn run(
        self,
        events: mpsc::UnboundedSender<GatewayEvent>,
        stop: CancellationToken,
    ) -> Result<(), SetupError> {
        let client = client_builder(self.origin.is_some())
            .timeout(Duration::from_secs(5))
            .build();
        let client = client.map_err(|error| SetupError::Unreachable(error.to_string()))?;
        // serenity ignores the origin unless its rate limiter is off.
        let http = HttpBuilder::new(&self.token)
            .ratelimiter_disabled(true)
            .client(client);
        let http = self.origin.iter().fold(http, HttpBuilder::proxy).build();
        let listener = Listener {
            events: events.clone(),
            bot_id: AtomicU64::new(0),
            failed_logins: AtomicU32::new(0),
        };
        let intents = GatewayIntents::GUILDS | GatewayIntents::GUILD_MESSAGES;
        let mut client = ClientBuilder::new_with_http(http, intents)
            .event_handler(listener)
            .await
            .map_err(explain)?;
        // If serenity's own request for the address failed, it has fallen back to Discord's.
        client.ws_url.lock().await.clone_from(&self.url);
        let manager = client.shard_manager.clone();
        // serenity counts the end of this range in.
        let shards = *self.shards.start()..*self.shards.end();
        tokio::select! {
            ended = client.start_shard_range(shards, self.shard_count) => return ended.map_err(explain),
            () = self.watch(&manager, &events) => {}
            () = stop.cancelled() => {}
        }
        timeout(Duration::from_secs(1), manager.shutdown_all())
            .await
            .ok();
        Ok(())
    }

    async fn watch(&self, manager: &ShardManager, events: &mpsc::UnboundedSender<GatewayEvent>) {
        let mut connected = BTreeSet::new();
        while !events.is_closed() {
            sleep(WATCH_INTERVAL).await;
            let runners = manager.runners.lock().await;
            for id in self.shards.clone() {
                let is_up = runners
                    .get(&ShardId(id))
                    .is_some_and(|runner| runner.stage == ConnectionStage::Connected);
                let changed = if is_up {
                    connected.insert(id)
                } else {
                    connected.remove(&id)
                };
                if changed {
                    events
                        .send(GatewayEvent::Connection(
                            Shard {
                                id,
                                count: self.shard_count,
                            },
                            is_up,
                        ))
                        .ok();
                }
            }
        }
    }
}

fn explain(error: serenity::Error) -> SetupError {
    match error {
        serenity::Error::Gateway(GatewayError::InvalidAuthentication) => SetupError::Token,
        other => SetupError::Unreachable(other.to_string()),
    }
}

struct Listener {
    events: mpsc::UnboundedSender<GatewayEvent>,
    bot_id: AtomicU64,
    failed_logins: AtomicU32,
}

impl Listener {
    fn send(&self, event: GatewayEvent) {
        self.events.send(event).ok();
    }

    /// The game whose lobby or board a message of the bot's is.
    fn game_of(&self, message: &all::Message) -> Option<GameId> {
        let is_mine = message.author.id.get() == self.bot_id.load(Ordering::Relaxed);
        message
            .components
            .iter()
            .filter(|_| is_mine)
            .flat_map(|row| &row.components)
            .find_map(|component| match component {
                ActionRowComponent::Button(all::Button {
                    data: ButtonKind::NonLink { custom_id, .. },
                    ..
                }) => button::parse(custom_id, &[]).game(),
                _ => None,
            })
    }
}

#[async_trait]
impl EventHandler for Listener {
    async fn ready(&self, _: Context, ready: all::Ready) {
        self.bot_id.store(ready.user.id.get(), Ordering::Relaxed);
        self.failed_logins.store(0, Ordering::Relaxed);
        self.send(GatewayEvent::Ready {
            application: ready.application.id.get(),
        });
    }

    async fn shard_stage_update(&self, _: Context, update: all::ShardStageUpdateEvent) {
        if update.new == ConnectionStage::Identifying
            && self.failed_logins.fetch_add(1, Ordering::Relaxed) >= MOST_FAILED_LOGINS
        {
            self.send(GatewayEvent::Failed(SetupError::Unreachable(
                "the gateway refuses every login; is SHARD_COUNT too low?".to_owned(),
            )));
        }
    }

    async fn interaction_create(&self, _: Context, interaction: all::Interaction) {
        if let Some((interaction, intent)) = translate(&interaction) {
            self.send(GatewayEvent::Interaction(Box::new(interaction), intent));
        }
    }

    async fn message(&self, _: Context, message: all::Message) {
        if !message
            .flags
            .is_some_and(|flags| flags.contains(all::MessageFlags::EPHEMERAL))
        {
            self.send(GatewayEvent::Messages(
                ChannelId(message.channel_id.get()),
                Input::Appeared(MessageId(message.id.get()), self.game_of(&message)),
            ));
        }
    }

    async fn message_delete(
        &self,
        _: Context,
        channel: all::ChannelId,
        message: all::MessageId,
        _: Option<all::GuildId>,
    ) {
        self.send(GatewayEvent::Messages(
            ChannelId(channel.get()),
            Input::Deleted(MessageId(message.get())),
        ));
    }

    async fn message_delete_bulk(
        &self,
        context: Context,
        channel: all::ChannelId,
        messages: Vec<all::MessageId>,
        guild: Option<all::GuildId>,
    ) {
        for message in messages {
            self.message_delete(context.clone(), channel, message, guild)
                .await;
        }
    }

    async fn channel_delete(
        &self,
        _: Context,
        channel: all::GuildChannel,
        _: Option<Vec<all::Message>>,
    ) {
        self.send(GatewayEvent::Unseen(
            venue(Some(channel.guild_id), channel.id),
            Unseen::ForGood,
        ));
    }

    async fn thread_delete(
        &self,
        _: Context,
        thread: all::PartialGuildChannel,
        _: Option<all::GuildChannel>,
    ) {
        self.send(GatewayEvent::Unseen(
            venue(Some(thread.guild_id), thread.id),
            Unseen::ForGood,
        ));
    }

    async fn thread_update(
        &self,
        _: Context,
        _: Option<all::GuildChannel>,
        thread: all::GuildChannel,
    ) {
        if thread
            .thread_metadata
            .is_some_and(|metadata| metadata.archived || metadata.locked)
        {
            self.send(GatewayEvent::Unseen(
                venue(Some(thread.guild_id), thread.id),
                Unseen::ForNow,
            ));
        }
    }

    async fn guild_delete(&self, _: Context, guild: all::UnavailableGuild, _: Option<all::Guild>) {
        // With `unavailable` it is an outage, and the games are kept.
        if !guild.unavailable {
            self.send(GatewayEvent::Removed(GuildId(guild.id.get())));
        }
    }
}
