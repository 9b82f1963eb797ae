//! Reopening, damage, batches, and data from every released version.

use super::{on_each_database, open_a_copy, put, released_database};
use crate::game::rules::Mode;
use crate::id::{ChannelId, GuildId, UserId};
use crate::tables::store::{Error, ServerStore, SqlStore, Store};
use crate::tables::table::tests::{START, begun};
use crate::tables::table::{Options, SeededTable, StartOptions};

fn game_in(channel: u64) -> SeededTable {
    let mut table = begun(channel, 2, StartOptions::default());
    table.venue.channel = ChannelId(channel);
    table
}

#[tokio::test]
async fn a_second_process_sees_everything_and_only_one_of_two_writes_wins() {
    on_each_database(async |store, url| {
        let (table, options) = (
            game_in(1),
            Options {
                rules: Mode::Master.rules(),
                ..Options::default()
            },
        );
        put(&store, &table).await;
        store.save_defaults(GuildId(1), options).await.unwrap();
        let other = SqlStore::open(url).await.unwrap();
        assert_eq!(
            (
                other.defaults(GuildId(1)).await.unwrap(),
                other.live_tables().await.unwrap()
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
            (Ok(()), Err(Error::Conflict)) | (Err(Error::Conflict), Ok(()))
        ));
        other.close().await;
    })
    .await;
}

#[tokio::test]
async fn an_unreadable_table_is_set_aside_and_the_others_load() {
    on_each_database(async |store, _| {
        put(&store, &game_in(1)).await;
        put(&store, &game_in(2)).await;
        sqlx::query("UPDATE tables SET state = '{broken' WHERE channel = 1")
            .execute(&store.pool())
            .await
            .unwrap();
        assert_eq!(store.load(ChannelId(1)).await.unwrap(), None);
        assert!(store.load(ChannelId(2)).await.unwrap().is_some());
        let kept: String = sqlx::query_scalar("SELECT state FROM unreadable_tables")
            .fetch_one(&store.pool())
            .await
            .unwrap();
        assert_eq!(kept, "{broken");
        put(&store, &game_in(1)).await;
    })
    .await;
}

#[tokio::test]
async fn a_failing_write_is_rolled_back_whole_and_spares_its_batch() {
    on_each_database(async |store, _| {
        let (doomed, innocent) = (game_in(1), game_in(2));
        put(&store, &doomed).await;
        sqlx::query("DROP TABLE players")
            .execute(&store.pool())
            .await
            .unwrap();
        let stopped = doomed.stopped(START);
        let results = tokio::join!(
            store.commit(None, Some(&innocent)),
            store.commit(Some(&doomed), stopped.as_ref())
        );
        assert!(matches!(results, (Ok(()), Err(Error::Database(_)))));
        assert_eq!(store.load(ChannelId(1)).await.unwrap().unwrap(), doomed);
        assert_eq!(store.load(ChannelId(2)).await.unwrap().unwrap(), innocent);
    })
    .await;
}

/// The fixture is the database as version 0.1.0 wrote it. It never changes.
#[tokio::test]
async fn a_database_of_schema_1_opens_whole_and_its_games_go_on() {
    let (store, _folder) = released_database().await;
    let lobby = store.load(ChannelId(2)).await.unwrap().unwrap();
    assert_eq!(lobby.lobby().unwrap().seats.len(), 2);
    let mut table = store.load(ChannelId(3)).await.unwrap().unwrap();
    assert_eq!(table.played().rules(), Mode::Master.rules());
    while !table.is_over() {
        table.advance();
    }
    put(&store, &table).await;
    for channel in [1, 3] {
        let record = store
            .finished(ChannelId(channel), None)
            .await
            .unwrap()
            .unwrap()
            .record();
        assert!(record.verify().unwrap().state().is_over());
    }
    assert_eq!(
        store
            .standing(GuildId(1), UserId(1))
            .await
            .unwrap()
            .unwrap()
            .rating
            .unwrap()
            .games,
        2
    );
    assert_eq!(
        store.defaults(GuildId(1)).await.unwrap().rules,
        Mode::Modern.rules()
    );
}

/// The fixture is a demo's database: a sprint that ended a season, one in play, and a lobby in a thread.
#[tokio::test]
async fn a_database_of_schema_3_opens_whole_and_its_games_go_on() {
    let (store, _folder) =
        open_a_copy(include_bytes!("../../../../tests/fixtures/schema-3.sqlite")).await;
    let guild = GuildId(1_209_167_511_552_000_000);
    let channel = ChannelId(1_586_090_479_420_702_720);
    let last = store.finished(channel, None).await.unwrap().unwrap();
    assert_eq!(
        last.record().verify().unwrap().rules(),
        Mode::Sprint.rules()
    );
    let season = store.last_season(guild).await.unwrap().unwrap();
    let leaders: Vec<_> = season
        .leaders
        .iter()
        .map(|(rank, standing)| (*rank, standing.username.as_str()))
        .collect();
    assert_eq!(leaders, [(1, "ayesha"), (2, "ben")]);
    let in_thread = store
        .load(ChannelId(1_586_090_644_835_663_872))
        .await
        .unwrap()
        .unwrap();
    assert_eq!(
        (in_thread.parent, in_thread.lobby().unwrap().seats.len()),
        (Some(channel), 1)
    );

    let mut table = store.load(channel).await.unwrap().unwrap();
    table.advance_until(|table| table.is_over());
    put(&store, &table).await;
    let ranked = store.leaderboard(guild, UserId(1)).await.unwrap();
    let games: Vec<_> = ranked
        .iter()
        .map(|(_, standing)| (standing.games(), standing.rating.unwrap().games))
        .collect();
    assert_eq!(games, [(2, 1); 2]);
}
