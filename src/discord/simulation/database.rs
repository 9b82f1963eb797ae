//! A pretend database: the memory store, with delays and faults, that watches every commit.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use async_trait::async_trait;
use rand::RngExt;
use tokio::time::sleep;

use super::discord::Discord;
use crate::discord::commands::button;
use crate::discord::commands::intent::Intent;
use crate::id::{ChannelId, GameId, GuildId, Shard, Venue};
use crate::tables::store::memory::MemoryStore;
use crate::tables::store::{Board, Error, Store, Which};
use crate::tables::table::{Action, Finished, Options, Table};
use crate::time::Moment;

pub struct Database {
    pub memory: MemoryStore,
    pub is_down: AtomicBool,
    discord: Arc<Mutex<Discord>>,
}

impl Database {
    pub fn new(discord: Arc<Mutex<Discord>>) -> Self {
        Self {
            memory: MemoryStore::default(),
            is_down: AtomicBool::new(false),
            discord,
        }
    }

    fn is_unlucky(&self) -> bool {
        let mut discord = self.discord.lock().unwrap();
        let chance = discord.fault_rate / 4.0;
        discord.rng.random_bool(chance)
    }

    /// Runs an operation, which may be slow, may fail, or may succeed and be reported as failed.
    async fn run<T>(&self, operation: impl Future<Output = Result<T, Error>>) -> Result<T, Error> {
        let failure = || Err(Error::Database("injected".into()));
        sleep(Duration::from_millis(if self.is_unlucky() {
            2500
        } else {
            2
        }))
        .await;
        if self.is_down.load(Ordering::Relaxed) || self.is_unlucky() {
            return failure();
        }
        let result = operation.await;
        if self.is_unlucky() { failure() } else { result }
    }

    /// Every event must have a cause of its own: a deadline, or an interaction not seen before
    /// whose button, if any, was drawn for exactly this step.
    fn audit(&self, before: Option<&Table>, after: &Table) {
        let mut discord = self.discord.lock().unwrap();
        let (now, Some(play)) = (discord.now(), after.play()) else {
            return;
        };
        let channel = discord.channel(after.venue.channel.0);
        channel.committed.insert(*play.game.state());
        let Some((before, was)) = before
            .filter(|before| before.id == after.id)
            .and_then(|before| Some((before, before.play()?)))
        else {
            return;
        };
        let cause = channel
            .interactions
            .iter()
            .rev()
            .take(200)
            .copied()
            .find(|&id| after.has_handled(id) && !before.has_handled(id));
        let pressed = cause
            .and_then(|id| discord.interactions[&id].click.as_ref())
            .map(|click| button::parse(&click.control, &[]));
        let is_justified = match pressed {
            _ if play.game.step() == was.game.step() || play.game.was_stopped() => true,
            Some(Intent::Act(_, Action::Roll { step } | Action::Move { step, .. })) => {
                step == Some(was.game.step())
            }
            _ => cause.is_some() || before.wake_at() <= now,
        };
        if !is_justified {
            discord.violations.push(format!(
                "an action happened twice at step {} of game {}",
                was.game.step(),
                after.id
            ));
        }
        if !play.game.events().starts_with(was.game.events()) {
            discord.violations.push(format!(
                "game {} lost or changed a committed event",
                after.id
            ));
        }
    }
}

#[async_trait]
impl Store for Database {
    async fn load(&self, channel: ChannelId) -> Result<Option<(Table, Board)>, Error> {
        self.run(self.memory.load(channel)).await
    }

    async fn commit(&self, before: Option<&Table>, after: Option<&Table>) -> Result<(), Error> {
        self.run(async {
            let stored = after.and_then(|after| {
                self.memory
                    .contents
                    .lock()
                    .unwrap()
                    .tables
                    .get(&after.venue.channel)
                    .cloned()
            });
            self.memory.commit(before, after).await?;
            after.inspect(|after| self.audit(stored.as_ref(), after));
            Ok(())
        })
        .await
    }

    async fn save_board(&self, channel: ChannelId, board: Board) -> Result<(), Error> {
        self.run(self.memory.save_board(channel, board)).await
    }

    async fn beat(&self, shard: Shard, now: Moment, after_outage: bool) -> Result<(), Error> {
        self.run(self.memory.beat(shard, now, after_outage)).await
    }

    async fn find(&self, which: Which) -> Result<Vec<Venue>, Error> {
        self.run(self.memory.find(which)).await
    }

    async fn finished(
        &self,
        channel: ChannelId,
        game: Option<GameId>,
    ) -> Result<Option<Finished>, Error> {
        self.run(self.memory.finished(channel, game)).await
    }

    async fn defaults(&self, guild: GuildId) -> Result<Options, Error> {
        self.run(self.memory.defaults(guild)).await
    }
}
