//! What the runner relies on, held against the memory store and the SQL one alike.

use std::time::Duration;

use super::{on_each_database, put};
use crate::id::{ChannelId, GameId, GuildId, Shard, Venue};
use crate::tables::store::memory::MemoryStore;
use crate::tables::store::{Error, Store, Which};
use crate::tables::table::tests::{START, begun, person};
use crate::tables::table::{Options, Person, SeededTable, StartOptions};

const CHANNEL: ChannelId = ChannelId(1);
const ONLY: Shard = Shard { id: 0, count: 1 };

async fn on_each_store(test: impl AsyncFn(&dyn Store)) {
    test(&MemoryStore::default()).await;
    on_each_database(async |store, _| test(&store).await).await;
}

fn game(id: u64) -> SeededTable {
    begun(id, 2, StartOptions::default())
}

/// A game in a server of its own, on the shard that its id gives.
fn game_on_shard(id: u64) -> SeededTable {
    let mut table = game(id);
    table.venue = Venue {
        guild: Some(GuildId((1 << 62) + (id << 22))),
        channel: ChannelId(id),
    };
    table
}

async fn found(store: &dyn Store, which: Which) -> Vec<u64> {
    let mut channels: Vec<_> = store
        .find(which)
        .await
        .unwrap()
        .iter()
        .map(|venue| venue.channel.0)
        .collect();
    channels.sort_unstable();
    channels
}

#[tokio::test]
async fn a_table_is_read_back_replaced_and_removed() {
    on_each_store(async |store| {
        assert_eq!(store.load(CHANNEL).await.unwrap(), None);
        let mut table = game(1);
        table.seat_instead([Person {
            name: "'); DROP TABLE tables;\0 گھر".into(),
            ..person(1)
        }]);
        for _ in 0..3 {
            put(store, &table).await;
            assert_eq!(store.load(CHANNEL).await.unwrap(), Some(table.clone()));
            table.advance();
        }
        let stored = store.load(CHANNEL).await.unwrap().unwrap();
        store.commit(Some(&stored), None).await.unwrap();
        assert_eq!(store.load(CHANNEL).await.unwrap(), None);
        assert_eq!(
            store.defaults(GuildId(1)).await.unwrap(),
            Options::default()
        );
    })
    .await;
}

#[tokio::test]
async fn a_write_from_a_stale_table_is_refused_and_changes_nothing() {
    on_each_store(async |store| {
        let first = game(1);
        let (mut second, stopped) = (first.clone(), first.stopped(START).unwrap());
        second.advance();
        put(store, &first).await;
        put(store, &second).await;
        for (before, after) in [
            (Some(&first), Some(&stopped)),
            (None, Some(&stopped)),
            (Some(&first), None),
        ] {
            assert!(matches!(
                store.commit(before, after).await,
                Err(Error::Conflict)
            ));
        }
        assert_eq!(store.load(CHANNEL).await.unwrap().unwrap(), second);
        assert_eq!(store.finished(CHANNEL, None).await.unwrap(), None);
    })
    .await;
}

#[tokio::test]
async fn a_game_is_archived_as_it_ends_and_only_for_its_channel() {
    on_each_store(async |store| {
        let ended = [1, 2].map(|id| game(id).stopped(START + Duration::from_secs(id)).unwrap());
        for table in ended.iter().chain([&game(3)]) {
            put(store, table).await;
        }
        assert_eq!(
            store.finished(CHANNEL, None).await.unwrap(),
            ended[1].finished().cloned()
        );
        assert_eq!(
            store.finished(CHANNEL, Some(GameId(1))).await.unwrap(),
            ended[0].finished().cloned()
        );
        assert_eq!(
            store.finished(ChannelId(2), Some(GameId(1))).await.unwrap(),
            None
        );
    })
    .await;
}

#[tokio::test]
async fn tables_are_found_by_shard_deadline_and_server() {
    on_each_store(async |store| {
        let tables = [1, 2, 3].map(game_on_shard);
        for table in &tables {
            put(store, table).await;
        }
        let (odd, due) = (Shard { id: 1, count: 2 }, tables[0].wake_at());
        assert_eq!(found(store, Which::DueBy(odd, due)).await, [1, 3]);
        assert_eq!(
            found(store, Which::DueBy(odd, tables[0].since)).await,
            [0; 0]
        );
        assert_eq!(
            found(store, Which::In(tables[1].venue.guild.unwrap())).await,
            [2]
        );
    })
    .await;
}

#[tokio::test]
async fn downtime_is_given_back_once_even_across_a_change_of_shard_count() {
    on_each_store(async |store| {
        let tables = [1, 2].map(game_on_shard);
        for table in &tables {
            put(store, table).await;
        }
        let at = |seconds| tables[0].since + Duration::from_secs(seconds);
        store.record_heartbeat(ONLY, at(10), false).await.unwrap();
        for (id, seconds) in [(1, 110), (1, 110), (0, 510)] {
            store
                .record_heartbeat(Shard { id, count: 2 }, at(seconds), true)
                .await
                .unwrap();
        }
        for (table, lost) in tables.iter().zip([100, 500]) {
            assert_eq!(
                store
                    .load(table.venue.channel)
                    .await
                    .unwrap()
                    .unwrap()
                    .since,
                at(lost)
            );
            assert!(
                matches!(store.commit(Some(table), None).await, Err(Error::Conflict)),
                "a copy in memory is now stale"
            );
        }
        assert_eq!(found(store, Which::DueBy(ONLY, at(114))).await, [0; 0]);
        assert_eq!(found(store, Which::DueBy(ONLY, at(115))).await, [1]);
    })
    .await;
}
