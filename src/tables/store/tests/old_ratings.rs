//! Ratings that were stored before schema 6.

use sqlx::{query, query_scalar};

use super::{on_each_database, open_a_copy, put, released_database};
use crate::game::rules::Mode;
use crate::id::{GuildId, UserId};
use crate::tables::league::{Leaderboard, LeagueChange};
use crate::tables::store::{ServerStore, SqlStore};
use crate::tables::table::StartOptions;
use crate::tables::table::tests::begun;

const GUILD: GuildId = GuildId(1);

fn points(board: &Leaderboard) -> Vec<i64> {
    let rated = board.iter().map(|(_, standing)| standing.points());
    rated.map(Option::unwrap).collect()
}

async fn leaders(store: &SqlStore) -> Leaderboard {
    store.leaderboard(GUILD, UserId(9)).await.unwrap()
}

async fn last_podium(store: &SqlStore, guild: GuildId) -> Vec<i64> {
    points(&store.last_season(guild).await.unwrap().unwrap().leaders)
}

#[tokio::test]
async fn released_databases_show_the_points_that_they_showed() {
    let (store, _folder) = released_database().await;
    assert_eq!(points(&leaders(&store).await), [1276, 1065]);
    let (store, _folder) =
        open_a_copy(include_bytes!("../../../../tests/fixtures/schema-3.sqlite")).await;
    let guild = GuildId(1_209_167_511_552_000_000);
    assert_eq!(last_podium(&store, guild).await, [1138, 927]);
}

/// Takes a new database back to schema 5, with two people's standings and a past season's leader.
async fn write_schema_5(store: &SqlStore) {
    for statement in [
        "DELETE FROM _sqlx_migrations WHERE version = 6",
        r#"INSERT INTO standings VALUES
           (1, 1, 1720, '{"rating":{"mean":27.0,"uncertainty":3.0,"games":200}}'),
           (2, 1, 927, '{"rating":{"mean":22.36476861652635,"uncertainty":8.065506316323548,"games":1}}')"#,
        "INSERT INTO seasons VALUES (1, 1)",
        r#"INSERT INTO season_leaders VALUES
           (1, 1, 3, 1, '{"rating":{"mean":32.9,"uncertainty":7.5,"games":1}}')"#,
    ] {
        query(statement).execute(&store.pool()).await.unwrap();
    }
}

#[tokio::test]
async fn ratings_of_schema_5_keep_their_points_and_go_on_from_them() {
    on_each_database(async |old, url| {
        write_schema_5(&old).await;
        let store = SqlStore::open(url).await.unwrap();
        let applied = query("SELECT version FROM _sqlx_migrations WHERE version = 6");
        applied.fetch_one(&store.pool()).await.unwrap();
        assert_eq!(points(&leaders(&store).await), [1720, 927]);
        assert_eq!(last_podium(&store, GUILD).await, [1416]);

        let options = StartOptions {
            mode: Some(Mode::Quick),
            ..StartOptions::default()
        };
        let mut table = begun(1, 2, options);
        table.advance_until(|table| table.is_over());
        put(&store, &table).await;
        let board = leaders(&store).await;
        let after = points(&board);
        let gain = after[0] - 1720;
        assert!((1..30).contains(&gain.abs()), "{after:?}");
        assert_eq!(after[1], 927 - gain);
        assert_eq!(board[0].1.rating.unwrap().games, 201);
        let ranked_by = query_scalar("SELECT points FROM standings ORDER BY person");
        let ranked_by: Vec<i64> = ranked_by.fetch_all(&store.pool()).await.unwrap();
        assert_eq!(ranked_by, after);

        let end = LeagueChange::EndSeason(2);
        store.change_league(GUILD, end).await.unwrap();
        assert_eq!(last_podium(&store, GUILD).await, after);
        store.close().await;
    })
    .await;
}
