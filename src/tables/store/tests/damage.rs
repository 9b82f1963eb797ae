//! No damaged row of any kind blocks anything else.

use sqlx::AssertSqlSafe;

use super::{on_each_database, put};
use crate::id::{ChannelId, GuildId, Shard, UserId};
use crate::tables::store::{ServerStore, SqlStore, Store, Which, seasons};
use crate::tables::table::tests::{START, begun};
use crate::tables::table::{Options, SeededTable, StartOptions};
use crate::time::Moment;

const GUILD: GuildId = GuildId(1);
const SHARD: Shard = Shard { id: 0, count: 1 };

async fn run(store: &SqlStore, sql: String) {
    let statement = sqlx::query(AssertSqlSafe(sql));
    statement.execute(&store.pool()).await.unwrap();
}

async fn sources_set_aside(store: &SqlStore) -> Vec<String> {
    let select = sqlx::query_scalar("SELECT source FROM damaged_rows ORDER BY source");
    select.fetch_all(&store.pool()).await.unwrap()
}

fn game_in(channel: u64) -> SeededTable {
    let mut table = begun(channel, 2, StartOptions::default());
    table.venue.channel = ChannelId(channel);
    table
}

/// Stores a game between people 1 and 2, played to its end.
async fn finish(store: &SqlStore, channel: u64) {
    let mut table = game_in(channel);
    while !table.is_over() {
        table.advance();
    }
    put(store, &table).await;
}

/// SQL for values that are not a row's JSON. Only SQLite can hold the last two as text.
fn bad_states(url: &str) -> &'static [&'static str] {
    let all = &["'{broken'", "'7'", "x'00ff'", "CAST(x'7bff' AS TEXT)"];
    if url.starts_with("sqlite") {
        all
    } else {
        &all[..2]
    }
}

#[tokio::test]
async fn a_damaged_game_or_standing_is_set_aside_by_whatever_meets_it() {
    on_each_database(async |store, url| {
        for (channel, bad) in (10..).step_by(10).zip(bad_states(url)) {
            let damage = async |table: &str, row: &str| {
                run(
                    &store,
                    format!("UPDATE {table} SET state = {bad} WHERE {row}"),
                )
                .await;
            };
            finish(&store, channel).await;
            damage("standings", "person = 1").await;
            finish(&store, channel + 1).await;
            let standing = store.standing(GUILD, UserId(1)).await.unwrap();
            assert_eq!(standing.unwrap().games(), 1, "{bad}");

            damage("standings", "person = 2").await;
            assert_eq!(store.leaderboard(GUILD, UserId(2)).await.unwrap().len(), 1);

            damage("games", &format!("game = {channel}")).await;
            store.forget(UserId(1), START).await.unwrap();
            let spared = store.finished(ChannelId(channel + 1), None).await.unwrap();
            assert!(spared.unwrap().seats.of(UserId(1)).is_err());

            damage("games", &format!("game = {}", channel + 1)).await;
            let last = store.finished(ChannelId(channel + 1), None).await.unwrap();
            assert_eq!(last, None);
            assert_eq!(
                sources_set_aside(&store).await,
                ["games", "games", "standings", "standings"]
            );
            run(&store, "DELETE FROM damaged_rows".into()).await;
        }
    })
    .await;
}

#[tokio::test]
async fn a_damaged_leader_is_left_out_of_their_season() {
    on_each_database(async |store, url| {
        run(&store, "INSERT INTO seasons VALUES (1, 1)".into()).await;
        for (person, state) in (1..).zip(bad_states(url).iter().chain(&["'{}'"])) {
            run(
                &store,
                format!("INSERT INTO season_leaders VALUES (1, 1, {person}, 1, {state})"),
            )
            .await;
        }
        let season = seasons::last(&store, GUILD).await.unwrap().unwrap();
        assert_eq!(season.leaders.len(), 1);
        assert_eq!(sources_set_aside(&store).await.len(), bad_states(url).len());
    })
    .await;
}

#[tokio::test]
async fn damaged_defaults_give_way_to_the_usual_ones() {
    on_each_database(async |store, url| {
        let unplayable = [r#"'{"turn": 0}'"#, r#"'{"rules": {"start_out": 9}}'"#];
        for (count, bad) in (1..).zip(bad_states(url).iter().chain(&unplayable)) {
            run(
                &store,
                format!("INSERT INTO server_defaults VALUES (1, {bad})"),
            )
            .await;
            assert_eq!(store.defaults(GUILD).await.unwrap(), Options::default());
            assert_eq!(sources_set_aside(&store).await.len(), count, "{bad}");
        }
    })
    .await;
}

#[tokio::test]
async fn a_damaged_table_stops_neither_the_clocks_nor_its_channel() {
    on_each_database(async |store, url| {
        let mut changes = vec!["version = 99".to_owned(), "game = 99".to_owned()];
        changes.extend(bad_states(url).iter().map(|bad| format!("state = {bad}")));
        if url.starts_with("sqlite") {
            changes.extend(["since = 'x'", "guild = 'x'"].map(String::from));
            run(&store, "INSERT INTO heartbeats VALUES (2, 0, 'x')".into()).await;
        }
        put(&store, &game_in(2)).await;
        run(&store, format!("UPDATE tables SET wake_at = {}", i64::MAX)).await;
        let later = Moment(START.0 * 2 + 1_000_000);
        for change in changes {
            put(&store, &game_in(1)).await;
            run(
                &store,
                format!("UPDATE tables SET {change} WHERE channel = 1"),
            )
            .await;
            store.record_heartbeat(SHARD, later, true).await.unwrap();
            store.find(Which::DueBy(SHARD, later)).await.unwrap();
            store.forget(UserId(1), START).await.unwrap();
            assert_eq!(store.load(ChannelId(1)).await.unwrap(), None, "{change}");
        }
        assert!(store.load(ChannelId(2)).await.unwrap().is_some());
    })
    .await;
}

#[tokio::test]
async fn stray_rows_with_its_id_do_not_keep_a_game_from_ending() {
    on_each_database(async |store, _| {
        run(&store, "INSERT INTO games VALUES (1, 9, 0, 'stray')".into()).await;
        run(&store, "INSERT INTO players VALUES (1, 1)".into()).await;
        finish(&store, 1).await;
        assert!(store.finished(ChannelId(1), None).await.unwrap().is_some());
        assert_eq!(sources_set_aside(&store).await, ["games"]);
    })
    .await;
}
