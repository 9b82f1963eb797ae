//! Opening a thread, which Discord gives no way to repeat safely, and removing one.

use serde_json::Value;

use super::{Call, Client, Failure};
use crate::id::{ChannelId, GuildId};

/// A thread to open, and how to know it if the answer is lost.
#[derive(Clone, Copy)]
pub struct NewThread<'a> {
    pub guild: GuildId,
    pub channel: ChannelId,
    pub name: &'a str,
    /// An id from before the first try. Ids grow with time.
    pub after: u64,
}

impl NewThread<'_> {
    /// Its id, if a list of the server's active threads has it and it is still empty.
    pub(super) fn find_in(self, active: &[u8], bot: Option<u64>) -> Option<u64> {
        let id = |thread: &Value, field| thread[field].as_str()?.parse::<u64>().ok();
        let active: Value = serde_json::from_slice(active).ok()?;
        let threads = active["threads"].as_array()?.iter();
        threads
            .filter(|thread| id(thread, "parent_id") == Some(self.channel.0))
            .filter(|thread| id(thread, "owner_id") == bot && thread["name"] == self.name)
            .filter(|thread| thread["message_count"].as_u64().unwrap_or(0) == 0)
            .filter_map(|thread| id(thread, "id"))
            .filter(|&thread| thread > self.after)
            .max()
    }
}

impl Client {
    /// After a lost answer the thread is looked for, not made again.
    pub async fn open_thread(&self, new: NewThread<'_>) -> Result<ChannelId, Failure> {
        let NewThread { channel, name, .. } = new;
        let opened = self.call_within_budget(Call::OpenThread { channel, name });
        match opened.await {
            Ok(Some(id)) => Ok(ChannelId(id)),
            Ok(None) | Err(Failure::Uncertain) => {
                let found = self.find_thread(new).await;
                found.ok().flatten().ok_or(Failure::Uncertain)
            }
            Err(failure) => Err(failure),
        }
    }

    pub async fn find_thread(&self, new: NewThread<'_>) -> Result<Option<ChannelId>, Failure> {
        self.budget.spend().await;
        let found = self.call_with_retries(Call::FindThread(new)).await?;
        Ok(found.map(ChannelId))
    }

    /// Deleting takes Manage Threads. Without that, archiving takes the thread off the channel list.
    pub async fn discard_thread(&self, thread: ChannelId) {
        for call in [Call::DeleteThread(thread), Call::ArchiveThread(thread)] {
            if self.call_within_budget(call).await.is_ok() {
                return;
            }
        }
        tracing::warn!(%thread, "cannot remove a thread that has no game");
    }
}
