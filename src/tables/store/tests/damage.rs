//! No damaged row of any kind blocks anything else.

use super::{TableStore, finish, game_in, put, resuming};
use crate::db::Error;
use crate::db::tests::{Scratch, on_both_databases};
use crate::id::{ChannelId, GuildId, Shard, UserId};
use crate::tables::table::Options;
use crate::tables::table::tests::START;
use crate::time::Moment;

const GUILD: GuildId = GuildId(1);
const SHARD: Shard = Shard { id: 0, count: 1 };

async fn sources_set_aside(scratch: &Scratch) -> Vec<String> {
    scratch
        .column("SELECT source FROM damaged_rows ORDER BY source")
        .await
}

/// SQL for values that are not a row's JSON. Only SQLite can hold the last two as text.
fn bad_states(scratch: &Scratch) -> &'static [&'static str] {
    let all = &["'{broken'", "'7'", "x'00ff'", "CAST(x'7bff' AS TEXT)"];
    if scratch.is_sqlite() { all } else { &all[..2] }
}

on_both_databases!(a_damaged_game_or_standing_is_set_aside_by_whatever_meets_it);
async fn a_damaged_game_or_standing_is_set_aside_by_whatever_meets_it(scratch: &Scratch) {
    let store = &TableStore(scratch.open().await);
    for (channel, bad) in (10..).step_by(10).zip(bad_states(scratch)) {
        let damage = async |table: &str, row: &str| {
            scratch
                .run(&format!("UPDATE {table} SET state = {bad} WHERE {row}"))
                .await;
        };
        finish(store, channel).await;
        damage("standings", "person = 1").await;
        finish(store, channel + 1).await;
        let standing = store.league().standing(GUILD, UserId(1)).await.unwrap();
        assert_eq!(standing.unwrap().games(), 1, "{bad}");

        damage("standings", "person = 2").await;
        assert_eq!(
            store
                .league()
                .leaderboard(GUILD, UserId(2))
                .await
                .unwrap()
                .len(),
            1
        );

        damage("games", &format!("game = {channel}")).await;
        store.forget(UserId(1), START).await.unwrap();
        let spared = store.finished(ChannelId(channel + 1), None).await.unwrap();
        assert!(spared.unwrap().seats.of(UserId(1)).is_err());

        damage("games", &format!("game = {}", channel + 1)).await;
        let last = store.finished(ChannelId(channel + 1), None).await.unwrap();
        assert_eq!(last, None);
        // The other game and the other standing went with person 1.
        assert_eq!(sources_set_aside(scratch).await, ["games", "standings"]);
        scratch.run("DELETE FROM damaged_rows").await;
    }
}

on_both_databases!(a_damaged_leader_is_left_out_of_their_season);
async fn a_damaged_leader_is_left_out_of_their_season(scratch: &Scratch) {
    let store = &TableStore(scratch.open().await);
    scratch.run("INSERT INTO seasons VALUES (1, 1)").await;
    for (person, state) in (1..).zip(bad_states(scratch).iter().chain(&["'{}'"])) {
        scratch
            .run(&format!(
                "INSERT INTO season_leaders VALUES (1, 1, {person}, 1, {state})"
            ))
            .await;
    }
    let season = store.league().last_season(GUILD).await.unwrap().unwrap();
    assert_eq!(season.leaders.len(), 1);
    assert_eq!(
        sources_set_aside(scratch).await.len(),
        bad_states(scratch).len()
    );
}

on_both_databases!(damaged_defaults_give_way_to_the_usual_ones);
async fn damaged_defaults_give_way_to_the_usual_ones(scratch: &Scratch) {
    let store = &TableStore(scratch.open().await);
    let unplayable = [r#"'{"turn": 0}'"#, r#"'{"rules": {"start_out": 9}}'"#];
    for (count, bad) in (1..).zip(bad_states(scratch).iter().chain(&unplayable)) {
        scratch
            .run(&format!("INSERT INTO server_defaults VALUES (1, {bad})"))
            .await;
        assert_eq!(store.defaults(GUILD).await.unwrap(), Options::default());
        assert_eq!(sources_set_aside(scratch).await.len(), count, "{bad}");
    }
}

on_both_databases!(a_damaged_table_stops_neither_the_clocks_nor_its_channel);
async fn a_damaged_table_stops_neither_the_clocks_nor_its_channel(scratch: &Scratch) {
    let store = &TableStore(scratch.open().await);
    let mut changes = vec!["version = 99".to_owned(), "game = 99".to_owned()];
    changes.extend(
        bad_states(scratch)
            .iter()
            .map(|bad| format!("state = {bad}")),
    );
    if scratch.is_sqlite() {
        changes.extend(["since = 'x'", "guild = 'x'"].map(String::from));
        scratch
            .run("INSERT INTO heartbeats VALUES (2, 0, 'x')")
            .await;
    }
    put(store, &game_in(2)).await;
    scratch
        .run(&format!("UPDATE tables SET wake_at = {}", i64::MAX))
        .await;
    let later = Moment(START.0 * 2 + 1_000_000);
    for change in changes {
        put(store, &game_in(1)).await;
        scratch
            .run(&format!("UPDATE tables SET {change} WHERE channel = 1"))
            .await;
        store
            .record_heartbeat(resuming(SHARD, later))
            .await
            .unwrap();
        store.due_by(later).await.unwrap();
        store.forget(UserId(1), START).await.unwrap();
        assert_eq!(store.load(ChannelId(1)).await.unwrap(), None, "{change}");
    }
    assert!(store.load(ChannelId(2)).await.unwrap().is_some());
}

on_both_databases!(stray_rows_with_its_id_do_not_keep_a_game_from_ending);
async fn stray_rows_with_its_id_do_not_keep_a_game_from_ending(scratch: &Scratch) {
    let store = &TableStore(scratch.open().await);
    scratch
        .run("INSERT INTO games VALUES (1, 9, 0, 'stray', 1)")
        .await;
    scratch.run("INSERT INTO players VALUES (1, 1)").await;
    finish(store, 1).await;
    assert!(store.finished(ChannelId(1), None).await.unwrap().is_some());
    assert_eq!(sources_set_aside(scratch).await, ["games"]);
}

on_both_databases!(what_a_later_release_wrote_is_left_as_it_is);
async fn what_a_later_release_wrote_is_left_as_it_is(scratch: &Scratch) {
    let store = &TableStore(scratch.open().await);
    put(store, &game_in(1)).await;
    for (known, later) in [
        (r#""packing":3"#, r#""packing":99"#),
        (r#""phase":{"play""#, r#""phase":{"auction""#),
        (r#""rules":{"#, r#""rules":{"teleports":true"#),
    ] {
        let change =
            |from, to| format!("UPDATE tables SET state = replace(state, '{from}', '{to}')");
        scratch.run(&change(known, later)).await;
        let loaded = store.load(ChannelId(1)).await;
        assert!(matches!(loaded, Err(Error::Later)), "{later}: {loaded:?}");
        scratch.run(&change(later, known)).await;
        assert!(store.load(ChannelId(1)).await.unwrap().is_some());
    }
}
