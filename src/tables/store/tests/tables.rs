//! What the runner relies on.

use std::time::Duration;

use super::{Heartbeat, TableStore, game_in, put, resuming};
use crate::db::Error;
use crate::db::tests::{Scratch, on_both_databases};
use crate::game::rules::Mode;
use crate::id::{ChannelId, GameId, GuildId, Shard, Venue};
use crate::tables::table::tests::{START, begun, person};
use crate::tables::table::{Options, Person, SeededTable, StartOptions};

const CHANNEL: ChannelId = ChannelId(1);
const ONLY: Shard = Shard { id: 0, count: 1 };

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

fn channels(found: Result<Vec<Venue>, Error>) -> Vec<u64> {
    let mut channels: Vec<_> = found.unwrap().iter().map(|it| it.channel.0).collect();
    channels.sort_unstable();
    channels
}

on_both_databases!(a_table_is_read_back_replaced_and_removed);
async fn a_table_is_read_back_replaced_and_removed(scratch: &Scratch) {
    let store = &TableStore(scratch.open().await);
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
}

on_both_databases!(a_write_from_a_stale_table_is_refused_and_changes_nothing);
async fn a_write_from_a_stale_table_is_refused_and_changes_nothing(scratch: &Scratch) {
    let store = &TableStore(scratch.open().await);
    let first = game(1);
    let (mut second, stopped) = (first.clone(), first.stopped(START).unwrap());
    second.advance();
    put(store, &first).await;
    put(store, &second).await;
    assert!(store.holds(&second).await.unwrap() && !store.holds(&first).await.unwrap());
    for (before, after) in [
        (Some(&first), Some(&stopped)),
        (None, Some(&stopped)),
        (Some(&first), Some(&game(2))),
        (Some(&first), None),
    ] {
        assert!(matches!(
            store.commit(before, after).await,
            Err(Error::Conflict)
        ));
    }
    assert_eq!(store.load(CHANNEL).await.unwrap().unwrap(), second);
    assert_eq!(store.finished(CHANNEL, None).await.unwrap(), None);
}

on_both_databases!(a_game_is_archived_as_it_ends_and_only_for_its_channel);
async fn a_game_is_archived_as_it_ends_and_only_for_its_channel(scratch: &Scratch) {
    let store = &TableStore(scratch.open().await);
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
}

on_both_databases!(tables_are_found_by_deadline_and_server);
async fn tables_are_found_by_deadline_and_server(scratch: &Scratch) {
    let store = &TableStore(scratch.open().await);
    let tables = [1, 2, 3].map(game_on_shard);
    for table in &tables {
        put(store, table).await;
    }
    assert_eq!(channels(store.due_by(tables[0].wake_at()).await), [1, 2, 3]);
    assert_eq!(channels(store.due_by(tables[0].since).await), [0; 0]);
    assert_eq!(
        channels(store.in_server(tables[1].venue.guild.unwrap()).await),
        [2]
    );
}

on_both_databases!(downtime_is_given_back_once_even_across_a_change_of_shard_count);
async fn downtime_is_given_back_once_even_across_a_change_of_shard_count(scratch: &Scratch) {
    let store = &TableStore(scratch.open().await);
    let tables = [1, 2].map(game_on_shard);
    for table in &tables {
        put(store, table).await;
    }
    let at = |seconds| tables[0].since + Duration::from_secs(seconds);
    let served = Heartbeat {
        now: at(20),
        served: [(ONLY, at(10))].into(),
        resumed: Vec::new(),
    };
    store.record_heartbeat(served).await.unwrap();
    for (id, seconds) in [(1, 110), (1, 110), (0, 510)] {
        store
            .record_heartbeat(resuming(Shard { id, count: 2 }, at(seconds)))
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
    assert_eq!(channels(store.due_by(at(114)).await), [0; 0]);
    assert_eq!(channels(store.due_by(at(115)).await), [1]);
}

on_both_databases!(a_second_process_sees_everything_and_only_one_of_two_writes_wins);
async fn a_second_process_sees_everything_and_only_one_of_two_writes_wins(scratch: &Scratch) {
    let store = &TableStore(scratch.open().await);
    let (table, options) = (
        game_in(1),
        Options {
            rules: Mode::Master.rules(),
            ..Options::default()
        },
    );
    put(store, &table).await;
    store.save_defaults(GuildId(1), options).await.unwrap();
    let other = TableStore(scratch.open().await);
    assert_eq!(
        (
            other.defaults(GuildId(1)).await.unwrap(),
            other.count_live().await.unwrap()
        ),
        (options, 1)
    );
    let (paused, stopped) = (table.paused(START), table.stopped(START));
    let results = tokio::join!(
        store.commit(Some(&table), paused.as_ref()),
        other.commit(Some(&table), stopped.as_ref())
    );
    assert!(matches!(
        results,
        (Ok(_), Err(Error::Conflict)) | (Err(Error::Conflict), Ok(_))
    ));
}

on_both_databases!(an_unreadable_table_is_set_aside_and_the_others_load);
async fn an_unreadable_table_is_set_aside_and_the_others_load(scratch: &Scratch) {
    let store = &TableStore(scratch.open().await);
    put(store, &game_in(1)).await;
    put(store, &game_in(2)).await;
    scratch
        .run("UPDATE tables SET state = '{broken' WHERE channel = 1")
        .await;
    assert_eq!(store.load(ChannelId(1)).await.unwrap(), None);
    assert!(store.load(ChannelId(2)).await.unwrap().is_some());
    let kept: Vec<String> = scratch.column("SELECT state FROM unreadable_tables").await;
    assert_eq!(kept, ["{broken"]);
    put(store, &game_in(1)).await;
}

on_both_databases!(a_failing_write_is_rolled_back_whole_and_spares_its_batch);
async fn a_failing_write_is_rolled_back_whole_and_spares_its_batch(scratch: &Scratch) {
    let store = &TableStore(scratch.open().await);
    let (doomed, innocent) = (game_in(1), game_in(2));
    put(store, &doomed).await;
    scratch.run("DROP TABLE players").await;
    let stopped = doomed.stopped(START);
    let results = tokio::join!(
        store.commit(None, Some(&innocent)),
        store.commit(Some(&doomed), stopped.as_ref())
    );
    assert!(matches!(results, (Ok(_), Err(Error::Failed(_)))));
    assert_eq!(store.load(ChannelId(1)).await.unwrap().unwrap(), doomed);
    assert_eq!(store.load(ChannelId(2)).await.unwrap().unwrap(), innocent);
}

on_both_databases!(a_table_is_found_from_its_parent_until_another_game_takes_its_thread);
async fn a_table_is_found_from_its_parent_until_another_game_takes_its_thread(scratch: &Scratch) {
    let store = &TableStore(scratch.open().await);
    let (busy, mut in_thread) = (game_in(2), game(1));
    in_thread.parent = Some(busy.venue.channel);
    put(store, &busy).await;
    put(store, &in_thread).await;
    assert_eq!(channels(store.opened_from(busy.venue).await), [1]);
    put(store, &game(3)).await;
    assert_eq!(channels(store.opened_from(busy.venue).await), [0; 0]);
}
