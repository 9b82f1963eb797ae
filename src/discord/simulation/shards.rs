//! One process with a hundred shards, a lobby on each, and a slow disk.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use super::gateway::HEARTBEAT_EVERY;
use super::scenarios::scenario;
use super::{Bot, SHARD, pass};
use crate::discord::api::GatewayEvent;
use crate::discord::commands::intent::Intent;
use crate::id::{GuildId, Shard, TIME_SHIFT};
use crate::tables::table::StartOptions;
use crate::time::Moment;

const COUNT: u32 = 100;

fn shards() -> impl Iterator<Item = Shard> {
    (0..COUNT).map(|id| Shard { id, count: COUNT })
}

fn channel_on(shard: Shard) -> u64 {
    u64::from(shard.id) + 1
}

impl Bot {
    async fn open_a_lobby_on_every_shard(&self) {
        self.dispatcher.hear(GatewayEvent::Disconnected(SHARD));
        for shard in shards() {
            self.dispatcher
                .hear(GatewayEvent::Connected(shard, Arc::default()));
        }
        pass(1.0).await;
        for shard in shards() {
            let channel = channel_on(shard);
            let mut interaction = self.interaction(channel * 10, channel, None);
            interaction.venue.guild = Some(GuildId(u64::from(shard.id) << TIME_SHIFT | 1));
            self.send(interaction, Intent::Open(StartOptions::default()));
        }
        pass(30.0).await;
        let database = &self.world.database;
        database.has_a_slow_disk.store(true, Ordering::Relaxed);
        database.commits.store(0, Ordering::Relaxed);
    }

    fn deadlines(&self) -> Vec<Moment> {
        shards()
            .map(|shard| self.stored(channel_on(shard)).deadline())
            .collect()
    }

    /// Nothing comes but the answers to heartbeats, each shard's at a time of its own.
    async fn idle_for_an_interval(&self) {
        for shard in shards() {
            pass(HEARTBEAT_EVERY / f64::from(COUNT)).await;
            self.dispatcher.hear(GatewayEvent::Heard(shard));
        }
    }
}

#[test]
fn a_hundred_shards_idle_for_ten_minutes_with_no_time_given_back() {
    scenario(async |bot| {
        bot.open_a_lobby_on_every_shard().await;
        let (start, deadlines) = (bot.now(), bot.deadlines());
        while bot.now() - start < Duration::from_mins(10) {
            bot.idle_for_an_interval().await;
        }
        assert!(bot.deadlines() == deadlines, "time was given back");
        let commits = bot.world.database.commits.load(Ordering::Relaxed);
        let heartbeats = (bot.now() - start).as_secs() / 3;
        assert!(u64::from(commits).abs_diff(heartbeats) <= 1, "{commits}");
    });
}

#[test]
fn only_the_shard_that_was_lost_gets_time_back() {
    scenario(async |bot| {
        bot.open_a_lobby_on_every_shard().await;
        let mut deadlines = bot.deadlines();
        let lost = Shard {
            id: 7,
            count: COUNT,
        };
        bot.dispatcher.hear(GatewayEvent::Heard(lost));
        bot.dispatcher.hear(GatewayEvent::Disconnected(lost));
        let since = bot.now();
        bot.idle_for_an_interval().await;
        bot.dispatcher
            .hear(GatewayEvent::Connected(lost, Arc::default()));
        deadlines[7] = deadlines[7] + (bot.now() - since);
        pass(1.0).await;
        assert_eq!(bot.deadlines(), deadlines);
    });
}
