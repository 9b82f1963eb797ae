//! The task that hears which servers have the bot, and deletes the data of those that no longer do.

use std::collections::BTreeSet;
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::{Instant, sleep, sleep_until};

use super::server_store::ServerStore;
use crate::db::{Database, Error};
use crate::id::{GuildId, Shard};
use crate::time::Clock;

const LOOK_EVERY: Duration = Duration::from_hours(24);
const RETRY: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
pub enum ServerNews {
    Present(GuildId),
    Removed(GuildId),
    Connected(Shard),
    Disconnected(Shard),
}

/// One task takes the news in order, so that a return cannot overtake its removal.
pub struct Servers(mpsc::UnboundedSender<ServerNews>);

struct Task {
    store: ServerStore,
    clock: Clock,
    /// Only these have said which of their servers have taken the bot back.
    connected: BTreeSet<Shard>,
    look_at: Instant,
}

impl Servers {
    pub fn start(database: Database, clock: Clock) -> Self {
        let (sender, inbox) = mpsc::unbounded_channel();
        let task = Task {
            store: ServerStore(database),
            clock,
            connected: BTreeSet::new(),
            look_at: Instant::now(),
        };
        tokio::spawn(task.run(inbox));
        Self(sender)
    }

    pub fn tell(&self, news: ServerNews) {
        self.0.send(news).ok();
    }
}

impl Task {
    async fn run(mut self, mut inbox: mpsc::UnboundedReceiver<ServerNews>) {
        loop {
            tokio::select! {
                biased;
                news = inbox.recv() => {
                    let Some(news) = news else { return };
                    while let Err(error) = self.take(news).await {
                        tracing::debug!(%error, "news of a server must wait for the database");
                        sleep(RETRY).await;
                    }
                }
                () = sleep_until(self.look_at) => {
                    let wait = self.delete_some().await.unwrap_or_else(|error| {
                        tracing::debug!(%error, "deleting a server must wait for the database");
                        RETRY
                    });
                    self.look_at = Instant::now() + wait;
                }
            }
        }
    }

    async fn take(&mut self, news: ServerNews) -> Result<(), Error> {
        match news {
            ServerNews::Present(guild) => self.store.note_present(guild).await?,
            ServerNews::Removed(guild) => self.store.note_removed(guild, self.clock.now()).await?,
            ServerNews::Connected(shard) => {
                self.connected.insert(shard);
                self.look_at = Instant::now();
            }
            ServerNews::Disconnected(shard) => drop(self.connected.remove(&shard)),
        }
        Ok(())
    }

    /// Says how long it can be left.
    async fn delete_some(&self) -> Result<Duration, Error> {
        for &shard in &self.connected {
            if self.store.delete_some(shard, self.clock.now()).await? {
                return Ok(Duration::ZERO);
            }
        }
        Ok(LOOK_EVERY)
    }
}
