//! Takes each of the gateway's events to whoever it concerns.

use std::sync::Arc;

use super::Dispatcher;
use crate::discord::api::{Call, GatewayEvent, Response};
use crate::discord::commands::{self, button, schedule};
use crate::discord::live::{Event, Place};
use crate::discord::retention::ServerNews;

impl Dispatcher {
    pub fn hear(self: &Arc<Self>, event: GatewayEvent) {
        let heartbeats = &self.tables.heartbeats;
        match event {
            GatewayEvent::Connected(shard, probe) => {
                tracing::info!(shard = shard.id, of = shard.count, "connected");
                heartbeats.note_connected(shard, probe);
                self.servers.tell(ServerNews::Connected(shard));
            }
            GatewayEvent::Disconnected(shard) => {
                tracing::info!(shard = shard.id, of = shard.count, "disconnected");
                heartbeats.note_disconnected(shard);
                self.servers.tell(ServerNews::Disconnected(shard));
            }
            GatewayEvent::Heard(shard) => heartbeats.note_heard(shard, self.tables.now()),
            GatewayEvent::Interaction(interaction, invocation) => {
                self.submit(*interaction, commands::parse(&invocation));
            }
            GatewayEvent::Typing(typing) => {
                let (client, now) = (self.client.clone(), self.tables.now());
                self.answering.spawn(async move {
                    let suggestions = schedule::suggestions(&typing, now);
                    client
                        .respond(&typing.token, Response::Suggest(&suggestions))
                        .await
                });
            }
            GatewayEvent::Posted(channel, message, controls) => {
                let game = controls.iter().find_map(|id| button::parse(id, &[]).game());
                let appeared = Event::Appeared(message, game.map(|game| game.0));
                self.live.tell(Place::of_table(channel), appeared);
            }
            GatewayEvent::Deleted(channel, message) => self.live.note_deleted(channel, message),
            GatewayEvent::Notice(channel, id) => {
                // It would push the channel's own messages up. Left there, it does no other harm.
                let client = self.client.clone();
                tokio::spawn(async move {
                    client.budget.spend_unhurried().await;
                    client.call_with_retries(Call::Delete { channel, id }).await
                });
            }
            GatewayEvent::Unseen(venue, unseen) => self.note_unseen(venue, unseen),
            GatewayEvent::Present(guild) => self.servers.tell(ServerNews::Present(guild)),
            GatewayEvent::Joined(arrival) => self.queries.club.welcome(arrival),
            GatewayEvent::Removed(guild) => self.close_server(guild),
        }
    }
}
