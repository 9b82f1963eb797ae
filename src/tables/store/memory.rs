//! A store in memory, for tests on paused time, which sqlx cannot run under.

use std::collections::BTreeMap;
use std::sync::Mutex;

use async_trait::async_trait;

use super::downtime::lost;
use super::{Board, Error, Store, Which, decided, stamp};
use crate::id::{ChannelId, GameId, GuildId, Shard};
use crate::tables::table::{Finished, Options, Table};
use crate::time::Moment;

#[derive(Default)]
pub struct MemoryStore {
    pub contents: Mutex<Contents>,
}

#[derive(Default)]
pub struct Contents {
    pub tables: BTreeMap<ChannelId, Table>,
    pub games: Vec<(ChannelId, Finished)>,
    pub defaults: Options,
    boards: BTreeMap<ChannelId, Board>,
    beats: BTreeMap<Shard, Moment>,
}

impl Contents {
    pub fn board(&self, table: &Table) -> Board {
        let saved = self
            .boards
            .get(&table.venue.channel)
            .filter(|board| board.game == table.id);
        saved.copied().unwrap_or(Board::unshown(table.id))
    }
}

#[async_trait]
impl Store for MemoryStore {
    async fn load(&self, channel: ChannelId) -> Result<Option<(Table, Board)>, Error> {
        let contents = self.contents.lock().unwrap();
        Ok(contents
            .tables
            .get(&channel)
            .map(|table| (table.clone(), contents.board(table))))
    }

    async fn commit(&self, before: Option<&Table>, after: Option<&Table>) -> Result<(), Error> {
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
            contents.boards.remove(&channel);
        }
        Ok(())
    }

    async fn save_board(&self, channel: ChannelId, board: Board) -> Result<(), Error> {
        self.contents.lock().unwrap().boards.insert(channel, board);
        Ok(())
    }

    async fn beat(&self, shard: Shard, now: Moment, after_outage: bool) -> Result<(), Error> {
        let mut contents = self.contents.lock().unwrap();
        if after_outage {
            let beats: Vec<_> = contents.beats.clone().into_iter().collect();
            for table in contents
                .tables
                .values_mut()
                .filter(|table| shard.serves(table.venue))
            {
                table.since = table.since + lost(&beats, table.venue, table.since, now);
            }
        }
        contents.beats.insert(shard, now);
        Ok(())
    }

    async fn find(&self, which: Which) -> Result<Vec<crate::id::Venue>, Error> {
        let contents = self.contents.lock().unwrap();
        let is_wanted = |table: &&Table| match which {
            Which::DueBy(shard, moment) => shard.serves(table.venue) && table.wake_at() <= moment,
            Which::Behind(shard) => {
                shard.serves(table.venue)
                    && (contents.board(table).shown < table.version
                        || contents.board(table).in_doubt)
            }
            Which::In(guild) => table.venue.guild == Some(guild),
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
