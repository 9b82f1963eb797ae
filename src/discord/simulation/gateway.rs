//! A pretend gateway, which is heard only when it brings a press or answers a heartbeat.

use super::{Bot, SHARD, pass};
use crate::discord::api::{Arrival, GatewayEvent};
use crate::id::{ChannelId, GuildId};
use crate::time::Moment;

/// In seconds.
pub const HEARTBEAT_EVERY: f64 = 41.25;
const ANSWER_TAKES: f64 = 0.1;
const DOWN_AFTER: f64 = 5.0;

impl Bot {
    /// Brings the gateway back, or makes it fall silent, which only a heartbeat can show the bot.
    pub(super) fn set_connected(&self, connected: bool) {
        let was_connected = self.world.discord().is_reachable();
        self.world.discord().set_reachable(connected);
        if connected && !was_connected {
            self.reconnect();
        }
    }

    pub(super) fn reconnect(&self) {
        let connected = GatewayEvent::Connected(SHARD, self.probe.clone());
        self.dispatcher.hear(GatewayEvent::Disconnected(SHARD));
        self.dispatcher.hear(connected);
    }

    /// Says that the server added the bot at that moment, as Discord does then and at each login.
    pub(super) fn hear_of_joining(&self, joined_at: Moment, channel: u64) {
        let guild = GuildId(1);
        let restrictions = self.world.discord().channel(channel).restrictions;
        self.dispatcher.hear(GatewayEvent::Present(guild));
        self.dispatcher.hear(GatewayEvent::Joined(Arrival {
            guild,
            joined_at,
            locale: None,
            channel: (!restrictions.cannot_post).then_some(ChannelId(channel)),
            can_attach: !restrictions.cannot_attach,
        }));
    }

    pub(super) fn hear_if_reachable(&self) -> bool {
        let is_reachable = self.world.discord().is_reachable();
        if is_reachable {
            self.dispatcher.hear(GatewayEvent::Heard(SHARD));
        }
        is_reachable
    }

    pub(super) async fn send_heartbeats(self) {
        loop {
            tokio::select! {
                biased;
                () = self.probe.notified() => {}
                () = pass(HEARTBEAT_EVERY) => {}
            }
            pass(ANSWER_TAKES).await;
            if !self.hear_if_reachable() {
                pass(DOWN_AFTER).await;
                if !self.hear_if_reachable() {
                    self.dispatcher.hear(GatewayEvent::Disconnected(SHARD));
                }
            }
        }
    }
}
