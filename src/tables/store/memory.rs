//! A store in memory, for tests on paused time, which sqlx cannot run under.

use std::collections::BTreeMap;
use std::sync::Mutex;

use async_trait::async_trait;

use super::downtime::resumed;
use super::{Error, Store, Which, decided, stamp};
use crate::id::{ChannelId, GameId, GuildId, Shard};
use crate::tables::table::{Finished, Options, SeededTable};
use crate::time::Moment;

#[derive(Default)]
pub struct MemoryStore {
    pub contents: Mutex<Contents>,
}

#[derive(Default)]
pub struct Contents {
    pub tables: BTreeMap<ChannelId, SeededTable>,
    pub games: Vec<(ChannelId, Finished)>,
    pub defaults: Options,
    heartbeats: BTreeMap<Shard, Moment>,
}

#[async_trait]
impl Store for MemoryStore {
    async fn load(&self, channel: ChannelId) -> Result<Option<SeededTable>, Error> {
        Ok(self.contents.lock().unwrap().tables.get(&channel).cloned())
    }

    async fn commit(
        &self,
        before: Option<&SeededTable>,
        after: Option<&SeededTable>,
    ) -> Result<(), Error> {
        let mut contents = self.contents.lock().unwrap();
        let Some(channel) = after.or(before).map(|table| table.venue.channel) else {
            return Ok(());
        };
        if contents.tables.get(&channel).map(stamp) != before.map(stamp) {
            return Err(Error::Conflict);
        }
        if let Some(after) = after {
            contents
                .games
                .extend(decided(before, after).1.map(|finished| (channel, finished)));
            contents.tables.insert(channel, after.clone());
        } else {
            contents.tables.remove(&channel);
        }
        Ok(())
    }

    async fn record_heartbeat(
        &self,
        shard: Shard,
        now: Moment,
        after_outage: bool,
    ) -> Result<(), Error> {
        let mut contents = self.contents.lock().unwrap();
        if after_outage {
            let heartbeats: Vec<_> = contents.heartbeats.clone().into_iter().collect();
            for table in contents
                .tables
                .values_mut()
                .filter(|table| shard.serves(table.venue))
            {
                table.since = resumed(&heartbeats, table.venue, table.since, now);
            }
        }
        contents.heartbeats.insert(shard, now);
        Ok(())
    }

    async fn find(&self, which: Which) -> Result<Vec<crate::id::Venue>, Error> {
        let contents = self.contents.lock().unwrap();
        let is_wanted = |table: &&SeededTable| match which {
            Which::DueBy(shard, moment) => shard.serves(table.venue) && table.wake_at() <= moment,
            Which::In(guild) => table.venue.guild == Some(guild),
            Which::OpenedFrom(venue) => table.parent == Some(venue.channel),
        };
        Ok(contents
            .tables
            .values()
            .filter(is_wanted)
            .map(|table| table.venue)
            .collect())
    }

    async fn finished(
        &self,
        channel: ChannelId,
        game: Option<GameId>,
    ) -> Result<Option<Finished>, Error> {
        let contents = self.contents.lock().unwrap();
        let found = contents
            .games
            .iter()
            .rfind(|(at, finished)| *at == channel && game.is_none_or(|game| game == finished.id));
        Ok(found.map(|(_, finished)| finished.clone()))
    }

    async fn defaults(&self, _: GuildId) -> Result<Options, Error> {
        Ok(self.contents.lock().unwrap().defaults)
    }
}
