//! Renames the threads that are named after somebody removed, or after a cancelled contest.

use std::sync::Arc;
use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBuilder};
use tokio::time::sleep;

use super::Live;
use crate::discord::api::{Call, Failure};
use crate::id::{GuildId, Shard, Venue};
use crate::tables::store::Rename;

/// About three hours in all. What is left is tried again when the shard next connects.
const BACKOFF: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_secs(2))
    .with_max_delay(Duration::from_mins(10))
    .with_max_times(24);

impl Live {
    /// Takes up what the last process left undone.
    pub(super) async fn rename_threads_on(self: &Arc<Self>, shard: Shard) {
        let servers = self.retry(|| self.renames.servers(shard)).await;
        for guild in servers.unwrap_or_default() {
            self.rename_threads_in(guild);
        }
    }

    /// Nothing waits for this when the bot closes, since what is left to do is stored.
    pub(super) fn rename_threads_in(self: &Arc<Self>, guild: GuildId) {
        let place = self.renaming.line_up(guild);
        // One is at work, and another will look again after it.
        if place.queue_length() > 2 {
            return;
        }
        let live = self.clone();
        tokio::spawn(async move {
            let _alone = place.lock().await;
            let renames = live.retry(|| live.renames.in_server(guild)).await;
            for rename in renames.unwrap_or_default() {
                if live.rename(rename).await {
                    live.retry(|| live.renames.finish(rename)).await;
                }
            }
        });
    }

    /// Renaming opens a thread, so one that has no game is archived again. Says whether it is done.
    async fn rename(&self, rename: Rename) -> bool {
        let Rename { guild, thread, .. } = rename;
        let name = rename.new_name();
        if !self.insist(Call::RenameThread(thread, &name)).await {
            return false;
        }
        let venue = Venue {
            guild: Some(guild),
            channel: thread,
        };
        match self.retry(|| self.tables.peek(venue)).await {
            Some(None) => self.insist(Call::ArchiveThread(thread)).await,
            in_use => in_use.is_some(),
        }
    }

    /// Says whether Discord has done it, or has refused for good.
    async fn insist(&self, call: Call<'_>) -> bool {
        for wait in BACKOFF.build().take_while(|_| !self.tasks.is_closed()) {
            match self.client.call_within_budget(call).await {
                Err(Failure::RateLimited { retry_after, .. }) => sleep(wait.max(retry_after)).await,
                Err(Failure::Uncertain) => sleep(wait).await,
                Err(Failure::Unauthorised) => return false,
                _ => return true,
            }
        }
        false
    }
}
