//! Takes each of the gateway's events to whoever it concerns.

use std::sync::Arc;

use super::Dispatcher;
use crate::discord::api::GatewayEvent;
use crate::discord::board_sync::Input;
use crate::discord::commands::{self, button};

impl Dispatcher {
    pub fn hear(self: &Arc<Self>, event: GatewayEvent) {
        let heartbeats = &self.tables.heartbeats;
        match event {
            GatewayEvent::Connected(shard, probe) => {
                tracing::info!(shard = shard.id, of = shard.count, "connected");
                heartbeats.note_connected(shard, probe);
            }
            GatewayEvent::Disconnected(shard) => {
                tracing::info!(shard = shard.id, of = shard.count, "disconnected");
                heartbeats.note_disconnected(shard);
            }
            GatewayEvent::Heard(shard) => heartbeats.note_heard(shard, self.tables.now()),
            GatewayEvent::Interaction(interaction, invocation) => {
                self.submit(*interaction, commands::parse(&invocation));
            }
            GatewayEvent::Posted(channel, message, controls) => {
                let game = controls.iter().find_map(|id| button::parse(id, &[]).game());
                self.note_message(channel, Input::Appeared(message, game));
            }
            GatewayEvent::Deleted(channel, message) => {
                self.note_message(channel, Input::Deleted(message));
            }
            GatewayEvent::Unseen(venue, unseen) => self.note_unseen(venue, unseen),
            GatewayEvent::Removed(guild) => self.close_server(guild),
        }
    }
}
