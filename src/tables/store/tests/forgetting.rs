//! Finding every row that names a person, and changing it beside other writers.

use super::{TableStore, finish, game_in, put};
use crate::contests::ContestStore;
use crate::contests::contest::tests::{ORGANISER, drawn};
use crate::db::tests::{Scratch, on_both_databases};
use crate::id::{ChannelId, GuildId, UserId};
use crate::tables::table::tests::{START, opened, person};
use crate::tables::table::{Action, StartOptions};

const DAMAGED: &str =
    "SELECT state FROM damaged_rows UNION ALL SELECT state FROM unreadable_tables";

async fn mentioned(scratch: &Scratch) -> Vec<i64> {
    scratch
        .column("SELECT person FROM mentions ORDER BY person")
        .await
}

on_both_databases!(a_table_mentions_whoever_sits_at_it_or_ends_it_for_as_long_as_it_is_stored);
async fn a_table_mentions_whoever_sits_at_it_or_ends_it_for_as_long_as_it_is_stored(
    scratch: &Scratch,
) {
    let store = &TableStore(scratch.open().await);
    let mut table = opened(1, StartOptions::default());
    let begin = Action::Begin {
        lucky: None,
        fast: false,
    };
    for (user, action, people) in [
        (2, Action::Join(None), &[1, 2][..]),
        (2, Action::Leave, &[1]),
        (3, Action::Join(None), &[1, 3]),
        (1, begin, &[1, 3]),
        (0, Action::Stop, &[0, 1, 3]),
    ] {
        table.ask(user, action).unwrap();
        put(store, &table).await;
        assert_eq!(mentioned(scratch).await, people);
    }
    store.forget(UserId(0), START).await.unwrap();
    let stored = store.load(ChannelId(1)).await.unwrap().unwrap();
    assert!(!stored.to_json().unwrap().contains("Player 0"));
    store.commit(Some(&stored), None).await.unwrap();
    assert_eq!(mentioned(scratch).await, [0; 0]);
}

on_both_databases!(damaged_rows_go_with_the_person_whom_they_name_and_with_nobody_else);
async fn damaged_rows_go_with_the_person_whom_they_name_and_with_nobody_else(scratch: &Scratch) {
    let store = &TableStore(scratch.open().await);
    let contests = ContestStore(store.0.clone());
    finish(store, 1).await;
    let contest = drawn(3);
    contests.commit(None, &contest).await.unwrap();
    for table in ["tables", "games", "contests", "standings"] {
        scratch
            .run(&format!("UPDATE {table} SET state = state || '!'"))
            .await;
    }
    store.load(ChannelId(1)).await.unwrap();
    store.finished(ChannelId(1), None).await.unwrap();
    contests.load(contest.id).await.unwrap();
    store
        .league()
        .leaderboard(GuildId(1), UserId(1))
        .await
        .unwrap();
    // The channel goes on being used.
    put(store, &opened(2, StartOptions::default())).await;

    store.forget(UserId(9), START).await.unwrap();
    assert_eq!(scratch.column::<String>(DAMAGED).await.len(), 5);
    store.forget(UserId(2), START).await.unwrap();
    let left = scratch.column::<String>(DAMAGED).await;
    assert!(
        matches!(&left[..], [standing] if !standing.contains("Player 2")),
        "{left:?}"
    );
    assert!(!mentioned(scratch).await.contains(&2));
}

on_both_databases!(the_rows_of_schema_5_are_found_whether_they_are_whole_or_damaged);
async fn the_rows_of_schema_5_are_found_whether_they_are_whole_or_damaged(scratch: &Scratch) {
    let mut table = game_in(7);
    table.seat_instead([11, 12].map(person));
    let (state, version) = (table.to_json().unwrap(), table.version);
    let contest = serde_json::to_string(&drawn(3)).unwrap();
    scratch.migrate_to(5).await;
    scratch
        .run(&format!(
            "INSERT INTO tables VALUES (7, 1, 7, {version}, 0, 0, 0, '{state}');
             INSERT INTO games VALUES (5, 7, 0, ''), (6, 8, 0, '');
             INSERT INTO unreadable_tables VALUES (8, 8, '{state}!');
             INSERT INTO damaged_rows VALUES ('games', 9, NULL, '{state}!'), ('contests', 1, 1, '{contest}!')"
        ))
        .await;
    let store = &TableStore(scratch.open().await);
    assert_eq!(
        scratch
            .column::<i64>("SELECT game FROM games WHERE guild = 1")
            .await,
        [5]
    );
    for (user, left) in [(12, 1), (ORGANISER, 0)] {
        store.forget(UserId(user), START).await.unwrap();
        assert_eq!(scratch.column::<String>(DAMAGED).await.len(), left);
    }
    let stored = store.load(ChannelId(7)).await.unwrap().unwrap();
    assert!(
        stored
            .play()
            .unwrap()
            .seats
            .of(UserId(12))
            .unwrap()
            .status
            .forgotten
    );
}

on_both_databases!(two_processes_that_forget_two_rivals_at_once_bring_back_neither);
async fn two_processes_that_forget_two_rivals_at_once_bring_back_neither(scratch: &Scratch) {
    let [one, other] = [scratch.open().await, scratch.open().await].map(TableStore);
    for game in 1..=70 {
        let mut next = game_in(game);
        next.ask(2, Action::Leave).unwrap();
        put(&one, &next).await;
    }
    scratch
        .run("DELETE FROM tables; DELETE FROM mentions")
        .await;
    tokio::try_join!(one.forget(UserId(1), START), other.forget(UserId(2), START)).unwrap();
    let games = scratch.column::<String>("SELECT state FROM games").await;
    assert_eq!(games.len(), 70);
    assert!(!games.concat().contains("Player"));
}

#[tokio::test]
async fn a_game_that_drops_a_forgotten_name_as_it_ends_calls_for_a_purge() {
    let scratch = Scratch::sqlite();
    let store = &TableStore(scratch.open().await);
    put(store, &game_in(1)).await;
    store.forget(UserId(2), START).await.unwrap();
    finish(store, 2).await;
    assert!(!store.0.take_dropped_name());
    let mut table = store.load(ChannelId(1)).await.unwrap().unwrap();
    while !table.is_over() {
        table.advance();
    }
    put(store, &table).await;
    assert!(store.0.take_dropped_name());
}
