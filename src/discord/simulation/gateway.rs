//! A pretend gateway, which is heard only when it brings a press or answers a heartbeat.

use super::{Bot, SHARD, pass};
use crate::discord::api::GatewayEvent;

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
