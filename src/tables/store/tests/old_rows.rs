//! Rows that schema 7 brings into today's form.

use super::{TableStore, game_in, put};
use crate::db::tests::{Scratch, on_both_databases};
use crate::game::rules::Mode;
use crate::id::{ChannelId, GuildId, UserId};
use crate::tables::league::{Leaderboard, LeagueChange};
use crate::tables::table::StartOptions;
use crate::tables::table::tests::{START, begun};

const GUILD: GuildId = GuildId(1);

fn points(board: &Leaderboard) -> Vec<i64> {
    let rated = board.iter().map(|(_, standing)| standing.points());
    rated.map(Option::unwrap).collect()
}

async fn leaders(store: &TableStore) -> Leaderboard {
    store.league().leaderboard(GUILD, UserId(9)).await.unwrap()
}

async fn last_podium(store: &TableStore, guild: GuildId) -> Vec<i64> {
    points(
        &store
            .league()
            .last_season(guild)
            .await
            .unwrap()
            .unwrap()
            .leaders,
    )
}

#[tokio::test]
async fn released_databases_show_the_points_that_they_showed() {
    let scratch = Scratch::released(1);
    let store = &TableStore(scratch.open().await);
    assert_eq!(points(&leaders(store).await), [1276, 1065]);
    let scratch = Scratch::released(3);
    let store = &TableStore(scratch.open().await);
    let guild = GuildId(1_209_167_511_552_000_000);
    assert_eq!(last_podium(store, guild).await, [1138, 927]);
}

/// Two people's standings and a past season's leader, beside rows that are damaged.
const RATINGS_OF_SCHEMA_5: &str = r#"
    INSERT INTO standings VALUES
        (1, 1, 1720, '{"rating":{"mean":27.0,"uncertainty":3.0,"games":200}}'),
        (2, 1, 927, '{"rating":{"mean":22.36476861652635,"uncertainty":8.065506316323548,"games":1}}'),
        (1, 2, NULL, '{broken'), (2, 2, NULL, '7'), (3, 2, NULL, '{"rating":{"mean":"x"}}');
    INSERT INTO seasons VALUES (1, 1);
    INSERT INTO season_leaders VALUES
        (1, 1, 3, 1, '{"rating":{"mean":32.9,"uncertainty":7.5,"games":1}}')"#;

on_both_databases!(ratings_of_schema_5_keep_their_points_and_go_on_from_them);
async fn ratings_of_schema_5_keep_their_points_and_go_on_from_them(scratch: &Scratch) {
    scratch.migrate_to(5).await;
    scratch.run(RATINGS_OF_SCHEMA_5).await;
    let store = &TableStore(scratch.open().await);
    assert_eq!(points(&leaders(store).await), [1720, 927]);
    assert_eq!(last_podium(store, GUILD).await, [1416]);

    let options = StartOptions {
        mode: Some(Mode::Quick),
        ..StartOptions::default()
    };
    let mut table = begun(1, 2, options);
    table.advance_until(|table| table.is_over());
    put(store, &table).await;
    let board = leaders(store).await;
    let after = points(&board);
    let gain = after[0] - 1720;
    assert!((1..30).contains(&gain.abs()), "{after:?}");
    assert_eq!(after[1], 927 - gain);
    assert_eq!(board[0].1.rating.unwrap().games, 201);
    let ranked_by = "SELECT points FROM standings WHERE guild = 1 ORDER BY person";
    let ranked_by: Vec<i64> = scratch.column(ranked_by).await;
    assert_eq!(ranked_by, after);

    let end = LeagueChange::EndSeason(2);
    store.league().change(GUILD, end).await.unwrap();
    assert_eq!(last_podium(store, GUILD).await, after);
}

on_both_databases!(tables_of_schema_1_keep_their_parents_and_whom_they_were_to_forget);
async fn tables_of_schema_1_keep_their_parents_and_whom_they_were_to_forget(scratch: &Scratch) {
    let (busy, mut in_thread) = (game_in(1), game_in(2));
    in_thread.parent = Some(busy.venue.channel);
    scratch.migrate_to(1).await;
    for table in [&busy, &in_thread] {
        let (id, version, state) = (table.id, table.version, table.to_json().unwrap());
        let row = format!("({id}, 1, {id}, {version}, 0, 0, 0, '{state}')");
        scratch
            .run(&format!("INSERT INTO tables VALUES {row}"))
            .await;
    }
    let damaged = r#"INSERT INTO tables VALUES
        (3, 1, 3, 1, 0, 0, 0, '{broken'), (4, 1, 4, 1, 0, 0, 0, '{"seats":["x"]}')"#;
    scratch.run(damaged).await;
    scratch
        .run("INSERT INTO to_forget VALUES (2, 2), (3, 2), (4, 2)")
        .await;

    let store = &TableStore(scratch.open().await);
    assert_eq!(
        store.opened_from(busy.venue).await.unwrap(),
        [in_thread.venue]
    );
    for (channel, named) in [(1, [1, 2].as_slice()), (2, &[1])] {
        let table = store.load(ChannelId(channel)).await.unwrap().unwrap();
        let ended = table.stopped(START).unwrap();
        let people: Vec<_> = ended.players().people().map(|(_, it)| it.id.0).collect();
        assert_eq!(people, named);
    }
}
