//! The rows of tables, games and the league, on both databases.

mod damage;
mod forgetting;
mod league;
mod old_rows;
mod released;
mod rivalries;
mod tables;

use super::{Heartbeat, TableStore};
use crate::id::{ChannelId, Shard};
use crate::tables::table::tests::begun;
use crate::tables::table::{SeededTable, StartOptions};
use crate::time::Moment;

/// Stores a table in place of whatever its channel has.
pub async fn put(store: &TableStore, table: &SeededTable) {
    let before = store.load(table.venue.channel).await.unwrap();
    store.commit(before.as_ref(), Some(table)).await.unwrap();
}

/// A game between people 1 and 2, with its channel's id.
pub fn game_in(channel: u64) -> SeededTable {
    let mut table = begun(channel, 2, StartOptions::default());
    table.venue.channel = ChannelId(channel);
    table
}

/// Stores such a game, played to its end.
pub async fn finish(store: &TableStore, channel: u64) {
    let mut table = game_in(channel);
    while !table.is_over() {
        table.advance();
    }
    put(store, &table).await;
}

fn resuming(shard: Shard, now: Moment) -> Heartbeat {
    Heartbeat {
        now,
        served: [].into(),
        resumed: vec![shard],
    }
}
